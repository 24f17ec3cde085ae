// The controller's store, in IndexedDB.
import type { Store, Transaction } from '../../engine/controller/store.ts';
import { checkRecord, type RoundRecord } from '../../engine/record.ts';
import { inTime, withDatabase } from './database.ts';
import { raise } from './notices.ts';
import { type RoundRow, rowOf, send, type WriteTransaction } from './stores.ts';

/** So many deals are kept that nobody has moved in, so that going back to one finds it as it was dealt. */
const UNTOUCHED_KEPT = 50;

export function setRowAside(transaction: WriteTransaction, { key = 0, record }: RoundRow): void {
  raise('set-aside');
  const games = transaction.objectStore('games');
  // Two readers can meet the same row, and only the first still finds it.
  send(games.count(key).then((found) => found && transaction.objectStore('aside').add(record)));
  send(games.delete(key));
}

export function transactionOf(raw: WriteTransaction): Transaction {
  const games = raw.objectStore('games');
  /** The rows that have been read, by the id of their round. */
  const read = new Map<string, RoundRow>();

  function recordsIn(rows: readonly RoundRow[]): RoundRecord[] {
    return rows.flatMap((row) => {
      try {
        const record = checkRecord(row.record);
        read.set(record.id, row);
        return record;
      } catch {
        setRowAside(raw, row);
        return [];
      }
    });
  }

  async function dropOldUntouched(): Promise<void> {
    const keys = await games.index('state').getAllKeys('untouched');
    for (const key of keys.slice(0, -UNTOUCHED_KEPT)) send(games.delete(key));
  }

  return {
    roundsOf: ({ deal, game, mode }) => games.index('deal').getAll([deal, game, mode]).then(recordsIn),
    inProgress: () => games.index('state').getAll('in-progress').then(recordsIn),
    put(record) {
      const [row, oldKey] = [rowOf(record), read.get(record.id)?.key];
      if (oldKey !== undefined) send(games.delete(oldKey));
      send(games.add(row));
      if (row.state === 'untouched') send(dropOldUntouched());
    },
    setAside(record) {
      const row = read.get(record.id);
      if (row) setRowAside(raw, row);
    },
  };
}

export const databaseStore: Store = (job, durable) =>
  inTime(
    withDatabase(async (database) => {
      const raw = database.transaction(['games', 'aside'], 'readwrite', { durability: durable ? 'strict' : 'relaxed' });
      const [value] = await Promise.all([job(transactionOf(raw)), raw.done]);
      return value;
    }),
  );
