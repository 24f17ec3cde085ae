// The controller's store, in IndexedDB.
import type { IDBPTransaction, StoreNames } from 'idb';
import { keyOf, type RoundKey, type Store, type Transaction } from '../../session/controller/store.ts';
import { type Database, inTime, type Stores, withDatabase } from './database.ts';
import { raise } from './notices.ts';

/** With more recent rounds than this, the oldest are tidied away. */
const CROWD = 250;

let askedToPersist = false;

/** A refused request aborts its transaction, and is reported there. */
const send = (request: Promise<unknown>) => void request.catch(() => {});

export function transactionOf(raw: IDBPTransaction<Stores, StoreNames<Stores>[], 'readwrite'>): Transaction {
  const rounds = raw.objectStore('rounds');
  const marks = raw.objectStore('current');
  return {
    keysAt: (...link) => rounds.getAllKeys(IDBKeyRange.bound(link, [...link, []])),
    record: (key) => rounds.get(key),
    put(record) {
      send(rounds.put(record, keyOf(record)));
      // What fails to be tidied at this deal is tidied at the next.
      if (record.moves === '') raw.done.then(() => withDatabase(tidyIfCrowded)).catch(() => {});
    },
    setAside(key, value) {
      raise('set-aside');
      send(raw.objectStore('aside').add(value));
      send(rounds.delete(key));
    },
    marked: (place) => marks.get(place).then((key) => (Array.isArray(key) ? (key as RoundKey) : undefined)),
    mark: (place, key) => send(marks.put(key, place)),
    hasResult: async (id) => (await raw.objectStore('history').index('resultOf').getKey(id)) !== undefined,
    addResult(record) {
      send(raw.objectStore('history').add({ resultOf: record.id, record }));
      // Firefox asks the player, which would break into a lesson, and end Calm's full screen.
      if (askedToPersist || record.mode !== 'play') return;
      askedToPersist = true;
      navigator.storage?.persist?.().catch(() => {});
    },
  };
}

async function tidyIfCrowded(database: Database): Promise<void> {
  if ((await database.count('rounds')) > CROWD) await (await import('./recent.ts')).tidy(database);
}

export const databaseStore: Store = (job, durable) =>
  inTime(
    withDatabase(async (database) => {
      const durability = durable ? 'strict' : 'relaxed';
      const raw = database.transaction(['rounds', 'current', 'history', 'aside'], 'readwrite', { durability });
      return (await Promise.all([job(transactionOf(raw)), raw.done]))[0];
    }),
  );
