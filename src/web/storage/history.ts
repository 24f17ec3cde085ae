import { entryOf, historyOf } from '../../session/entry.ts';
import { parseRecord } from '../../session/record.ts';
import type { Round } from '../../session/round.ts';
import { type Database, recordIn, withDatabase } from './database.ts';
import { readLedger } from './ledger.ts';
import type { StoredEntry } from './ledger-page.ts';
import { recentRounds } from './recent.ts';

/** Every round that was finished or left, oldest first. One still in progress is neither. */
export function loadHistory(): Promise<readonly StoredEntry[]> {
  return withDatabase(async (database) => {
    // In this order, a round that moves to the history meanwhile is seen twice, and never missed.
    const left = (await recentRounds(database, false)).filter(({ unfinished, current }) => unfinished && !current);
    return historyOf<StoredEntry>((await readLedger(database)).concat(left.map(({ round }) => entryOf(round))));
  });
}

async function findRound(database: Database, { id, key }: StoredEntry): Promise<Round | undefined> {
  if (key !== undefined) return parseRecord(recordIn(await database.get('history', key)));
  return (await recentRounds(database)).find(({ round }) => round.id === id)?.round;
}

export function loadRound(entry: StoredEntry): Promise<Round | undefined> {
  return withDatabase((database) => findRound(database, entry));
}

export function eraseHistory(): Promise<void> {
  return withDatabase(async (database) => {
    const stores = [...database.objectStoreNames];
    const transaction = database.transaction(stores, 'readwrite');
    await Promise.all([...stores.map((name) => transaction.objectStore(name).clear()), transaction.done]);
  });
}
