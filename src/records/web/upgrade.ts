// Moves what databases 1 and 2 hold into today's stores. If any step fails, the old database stays as it was.
import { exportSettings } from '../../web/page/settings.ts';
import type { StoredDocument } from '../documents.ts';
import { migrateDump } from '../migrations/database.ts';
import { createStores, type Migration, rowOf, send } from './stores.ts';

export const migrateDatabase: Migration = async (database, transaction) => {
  const names = [...database.objectStoreNames];
  const valuesIn = async (name: string) => (names.includes(name) ? transaction.objectStore(name).getAll() : []);
  try {
    const { rounds, documents, setAside } = migrateDump({
      settings: exportSettings(),
      rounds: await valuesIn('rounds'),
      history: await valuesIn('history'),
      places: await transaction.objectStore('current').getAllKeys(),
      marks: await valuesIn('current'),
      papers: (await valuesIn('papers')) as StoredDocument[],
      aside: await valuesIn('aside'),
    });
    for (const name of names) database.deleteObjectStore(name);
    createStores(database);
    for (const { record } of rounds) send(transaction.objectStore('games').add(rowOf(record)));
    for (const document of documents) send(transaction.objectStore('documents').put(document));
    for (const value of setAside) send(transaction.objectStore('aside').add(value));
  } catch {
    transaction.abort();
  }
};
