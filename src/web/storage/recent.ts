// The rounds that can still be resumed.

import type { RoundKey } from '../../session/controller/store.ts';
import { makeRecord, parseRecord } from '../../session/record.ts';
import type { Round } from '../../session/round.ts';
import { type Database, setAside } from './database.ts';
import { updateLedger } from './ledger.ts';

export interface RecentRound {
  readonly key: RoundKey;
  readonly round: Round;
  readonly current: boolean;
  /** It has moves, and no result. */
  readonly unfinished: boolean;
}

/** So many unfinished rounds stay at their links, and as many others. */
const KEPT = 100;

/** Latest first. Leaving out those that have a result saves replaying them. */
export async function recentRounds(database: Database, withResults = true): Promise<RecentRound[]> {
  const transaction = database.transaction(['rounds', 'current', 'history']);
  const rounds = transaction.objectStore('rounds');
  const [keys, values, current] = await Promise.all([
    rounds.getAllKeys(),
    rounds.getAll(),
    transaction.objectStore('current').getAll(),
  ]);
  const results = transaction.objectStore('history').index('resultOf');
  const [ended] = await Promise.all([Promise.all(keys.map((key) => results.getKey(String(key[4])))), transaction.done]);
  const atTable = new Set(current.map(String));
  const recent: RecentRound[] = [];
  for (const [i, key] of keys.entries()) {
    if (!withResults && ended[i] !== undefined) continue;
    try {
      const round = parseRecord(values[i]);
      const unfinished = round.session.moves.length > 0 && ended[i] === undefined;
      recent.push({ key, round, current: atTable.has(String(key)), unfinished });
    } catch {
      await setAside(database, 'rounds', key);
    }
  }
  return recent.sort((a, b) => b.round.startedAt - a.round.startedAt);
}

/** Lets the oldest rounds go. One that was left unfinished moves to the history. */
export async function tidy(database: Database): Promise<void> {
  const recent = (await recentRounds(database)).filter(({ current }) => !current);
  const old = [true, false].flatMap((kind) => recent.filter(({ unfinished }) => unfinished === kind).slice(KEPT));
  const transaction = database.transaction(['rounds', 'history'], 'readwrite');
  const letGo = async ({ key, round, unfinished }: RecentRound) => {
    const found = await transaction.objectStore('rounds').openCursor(key);
    const record = makeRecord(round);
    // Another tab may have played on, or tidied, since it was read.
    if (!found || JSON.stringify(found.value) !== JSON.stringify(record)) return;
    await Promise.all([found.delete(), unfinished && transaction.objectStore('history').add({ record })]);
  };
  await Promise.all([...old.map(letGo), transaction.done]);
  await updateLedger(database);
}
