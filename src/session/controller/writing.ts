// What one write does to the store. It never loses a move that another tab has stored.
import type { Move } from '../../games/game.ts';
import { makeRecord, parseRecord, type RoundRecord } from '../record.ts';
import type { Round } from '../round.ts';
import { legalMoves, play, type Session } from '../session.ts';
import { keyOf, placeOf, type RoundKey, type Transaction } from './store.ts';

/** A round as the store has it. */
export interface Saved {
  readonly round: Round;
  /** Whether it has its result, which is then never changed. */
  readonly decided: boolean;
}

/** Plain JSON, so that it can outlive a page that closes before it is sent. */
export interface Write {
  readonly record: RoundRecord;
  /** What this tab last saw of the round in the store. */
  readonly known?: RoundRecord | undefined;
  /** The round at its first ending. */
  readonly result?: RoundRecord | undefined;
  /** The player has seen that ending, so it counts even if another tab has played on. */
  readonly seen?: boolean | undefined;
  /** She has reopened the round, or has moved in it. Merely dealing it claims nothing. */
  readonly claim?: 'reopened' | 'moved' | undefined;
  /** This game's way of giving up, for a dead end that she is moving on from. */
  readonly resign?: Move | undefined;
}

export async function readRound(transaction: Transaction, key: RoundKey | undefined): Promise<Saved | undefined> {
  const value = key && (await transaction.record(key));
  if (!key || value === undefined) return undefined;
  const decided = await transaction.hasResult(key[4]);
  try {
    return { round: parseRecord(value), decided };
  } catch {
    transaction.setAside(key, value);
    return undefined;
  }
}

export function atSameMove(a: RoundRecord | undefined, b: RoundRecord | undefined): boolean {
  return a?.moves === b?.moves && a?.cursor === b?.cursor;
}

function carriesOn(later: RoundRecord, earlier: RoundRecord): boolean {
  return earlier.moves === '' || later.moves.startsWith(`${earlier.moves} `);
}

/** Another tab may have spent time, or taken a hint, without moving. */
function merged(record: RoundRecord, stored: RoundRecord, known: RoundRecord | undefined): RoundRecord {
  return {
    ...record,
    elapsed: stored.elapsed === known?.elapsed ? record.elapsed : Math.max(record.elapsed, stored.elapsed || 0),
    helped: record.helped || stored.helped === true,
    ...(stored.notes && { notes: { ...stored.notes, ...record.notes } }),
  };
}

/** A dead end that the rules already call lost needs no move to end it. */
export function givenUp(session: Session, resign: Move | undefined): Session {
  return resign && legalMoves(session).includes(resign) ? play(session, resign) : session;
}

async function forfeit(transaction: Transaction, key: RoundKey, resign: Move | undefined): Promise<void> {
  const left = await readRound(transaction, key);
  if (!left?.round.stuck || left.decided || left.round.session.cursor === 0) return;
  const ended = givenUp(left.round.session, resign);
  const record = makeRecord({ ...left.round, session: ended, stuck: false });
  transaction.put(record);
  transaction.addResult(record);
}

/** Gives the record as it is now stored. If another tab was `ahead`, that one stays, and is to be taken up. */
export async function write(
  transaction: Transaction,
  { record, known, result, seen, claim, resign }: Write,
): Promise<{ readonly stored: RoundRecord; readonly ahead?: Saved }> {
  const key = keyOf(record);
  const [before, displaced, decided] = await Promise.all([
    transaction.record(key) as Promise<RoundRecord | undefined>,
    claim === 'moved' ? transaction.marked(placeOf(record)) : undefined,
    result && transaction.hasResult(record.id),
  ]);
  const behind =
    before && !atSameMove(before, record) && (decided || !(atSameMove(before, known) || carriesOn(record, before)));
  const ahead = behind ? await readRound(transaction, key) : undefined;
  const counts = result && !decided && (!ahead || seen);
  if (counts) transaction.addResult(result);
  if (claim) transaction.mark([record.mode, record.game, 'last'], key);
  if (claim === 'moved' && displaced?.[4] !== record.id) {
    if (displaced) await forfeit(transaction, displaced, resign);
    transaction.mark(placeOf(record), key);
  }
  if (ahead) return { stored: makeRecord(ahead.round), ahead: counts ? { ...ahead, decided: true } : ahead };
  const stored = before ? merged(record, before, known) : record;
  transaction.put(stored);
  return { stored };
}
