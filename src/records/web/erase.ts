import { withDatabase } from './database.ts';
import { documentQueue } from './documents.ts';
import { saves } from './saves.ts';
import { tellAllTabs } from './tabs.ts';
import { dropAllUnsent } from './unsent.ts';

/** Erases every round and document, with those that could not be stored yet. */
export async function eraseRecords(): Promise<void> {
  await Promise.all([saves.flush(), documentQueue.flush()]);
  await withDatabase(async (database) => {
    const stores = [...database.objectStoreNames];
    const transaction = database.transaction(stores, 'readwrite');
    await Promise.all([...stores.map((name) => transaction.objectStore(name).clear()), transaction.done]);
  });
  dropAllUnsent();
  tellAllTabs('erased');
}
