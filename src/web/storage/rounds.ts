// Saving and resuming. Play never depends on either: they do not reject, and do not keep the table waiting for long.
import { unwrap } from 'idb';
import type { GameId } from '../../games/list.ts';
import { makeRecord, parseRecord, type RoundRecord } from '../../session/record.ts';
import type { Mode, Round } from '../../session/round.ts';
import { outcomeOf } from '../../session/session.ts';
import { type Database, keyOf, type RoundKey, setAside, withDatabase } from './database.ts';
import { patiently } from './patience.ts';

/** With more recent rounds than this, the oldest are tidied away. */
const CROWD = 250;
/** With so many writes under way, only the latest further move waits its turn, so an ending never joins a long queue. */
const BACKLOG = 3;

let writing = 0;
let held: RoundRecord | undefined;
let askedToPersist = false;

/** Reads nothing, and so can commit before it returns: a page closed the next instant keeps the write. */
function write(database: Database, record: RoundRecord, asResult: boolean): Promise<void> {
  const durability = asResult ? 'strict' : 'relaxed';
  const transaction = database.transaction(['rounds', 'current', 'history'], 'readwrite', { durability });
  // Bare requests, since only the transaction's fate matters.
  const bare = unwrap(transaction) as IDBTransaction;
  bare.objectStore('rounds').put(record, keyOf(record));
  bare.objectStore('current').put(keyOf(record), [record.mode, record.game]);
  if (asResult) bare.objectStore('history').add({ resultOf: record.id, record });
  bare.commit();
  return transaction.done;
}

async function writeEnding(database: Database, record: RoundRecord): Promise<void> {
  // If the round has its result already the first is refused whole, and the second still saves the move.
  const [result, move] = await Promise.allSettled([write(database, record, true), write(database, record, false)]);
  if (result.status === 'rejected') {
    if (move.status === 'rejected' || !(await database.getKeyFromIndex('history', 'resultOf', record.id)))
      throw result.reason;
  } else if (!askedToPersist) {
    askedToPersist = true;
    navigator.storage?.persist?.().catch(() => {});
  }
}

async function tidyIfCrowded(database: Database): Promise<void> {
  if ((await database.count('rounds')) > CROWD) await (await import('./recent.ts')).tidy(database);
}

async function send(record: RoundRecord, ended: boolean): Promise<void> {
  writing++;
  await patiently((database) => (ended ? writeEnding(database, record) : write(database, record, false)));
  writing--;
  sendHeld();
}

function sendHeld(): void {
  const record = held;
  held = undefined;
  if (record) send(record, false);
}

addEventListener('pagehide', sendHeld);

/** For an ending, resolves when it is stored, or when the player has been told that it cannot be. */
export async function saveRound(round: Round): Promise<void> {
  const record = makeRecord(round);
  const ended = record.cursor > 0 && outcomeOf(round.session) !== 'playing';
  if (held?.id !== record.id) sendHeld();
  held = writing >= BACKLOG && !ended ? record : undefined;
  if (!held) await send(record, ended);
  // What fails to be tidied at this deal is tidied at the next.
  if (record.moves === '') withDatabase(tidyIfCrowded).catch(() => {});
}

async function find(database: Database, mode: Mode, game: GameId, deal?: string): Promise<RoundKey | undefined> {
  const keys = await database.getAllKeys('rounds', IDBKeyRange.bound([mode, game], [mode, game, []]));
  const current = String(await database.get('current', [mode, game]));
  const atLink = keys.filter((key) => deal === undefined || key[2] === deal);
  return atLink.find((key) => String(key) === current) ?? (deal === undefined ? undefined : atLink.at(-1));
}

/** With a deal's name, the latest round at that link, even if it is over. Without, the round in progress. */
export function resumeRound(mode: Mode, game: GameId, dealName?: string): Promise<Round | undefined> {
  sendHeld();
  return patiently(async (database) => {
    const key = await find(database, mode, game, dealName);
    if (!key) return undefined;
    const value = await database.get('rounds', key);
    try {
      const round = parseRecord(value);
      return dealName !== undefined || outcomeOf(round.session) === 'playing' ? round : undefined;
    } catch {
      await setAside(database, 'rounds', key);
      return undefined;
    }
  });
}
