// How two copies of one round become one. Tabs, devices and backups all meet here.
import { HELP_COUNTS, withHelpOf } from './help.ts';
import type { RoundRecord } from './record.ts';
import { hasEnded, ORIGINS, type Origin } from './round.ts';

/** Compared from the left. The greater is preferred. */
export type Rank = readonly (number | string)[];

export function outranks(a: Rank, b: Rank): boolean {
  const place = a.findIndex((part, i) => part !== b[i]);
  return place >= 0 && (a[place] ?? 0) > (b[place] ?? 0);
}

/**
 * A deal's first ending comes before its replays. Two devices can each have a first, and their clocks cannot be trusted
 * to say which was earlier. The better one is then taken, so that nothing earned on either is lost.
 */
export function rankOfEnding(origin: Origin, won: boolean, helped: boolean, moves: number): Rank {
  return [Number(origin !== 'replay'), Number(won), Number(!helped), -ORIGINS.indexOf(origin), -moves];
}

/** It leaves out whatever a merge adds together, or the order of merging would matter. */
function rankOf(record: RoundRecord): Rank {
  const { origin, status, helped, moves, cursor, revision, elapsed, notes, replaces } = record;
  if (hasEnded(record)) {
    const ending = rankOfEnding(origin, status === 'won', helped, moves.split(' ').length);
    return [1, ...ending, moves, revision, cursor, elapsed, JSON.stringify(notes)];
  }
  const otherNotes = Object.entries(notes).filter(([name]) => !HELP_COUNTS.some((count) => count === name));
  return [0, revision, cursor, moves, elapsed, origin, JSON.stringify([otherNotes, replaces])];
}

/**
 * An ending comes before a round that has none, and otherwise the further copy is taken. No day of play is dropped,
 * and no help taken before the ending. It is commutative, associative and idempotent.
 */
export function mergeRecords(a: RoundRecord, b: RoundRecord): RoundRecord {
  const [kept, other] = outranks(rankOf(b), rankOf(a)) ? [b, a] : [a, b];
  const shownAt = Math.max(a.shownAt, b.shownAt);
  const merged = { ...kept, shownAt, playedOn: [...new Set([...a.playedOn, ...b.playedOn])].sort() };
  if (hasEnded(kept)) return merged;
  const playing = [a, b].some((copy) => copy.shownAt === shownAt && copy.status === 'playing');
  return { ...withHelpOf(merged, [other]), status: playing ? 'playing' : 'abandoned' };
}

/**
 * What is stored when a table writes its round, given the stored rounds of the same deal. An ending is the deal's
 * result if it has none yet, and then takes with it all the help that was taken on the deal.
 */
export function mergeWrite(written: RoundRecord, rounds: readonly RoundRecord[]): RoundRecord {
  const stored = rounds.find(({ id }) => id === written.id);
  if (stored && hasEnded(stored)) {
    // The ending stands. Only a step back through the same moves, or a note, can still change.
    const { origin, helped, status } = stored;
    const later =
      written.moves === stored.moves
        ? { ...withHelpOf(written, [stored]), origin, helped, status }
        : { ...stored, shownAt: written.shownAt, playedOn: written.playedOn };
    return mergeRecords(stored, later);
  }
  let record = written;
  if (hasEnded(written)) {
    record = rounds.some(hasEnded) ? { ...written, origin: 'replay' } : withHelpOf(written, rounds);
    if (stored) record = withHelpOf(record, [stored]);
  }
  return stored ? mergeRecords(stored, record) : record;
}
