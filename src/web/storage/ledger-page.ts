// A page of the ledger. A few long columns are read several times faster than the objects, or JSON, they stand for.
import type { Entry } from '../../session/entry.ts';
import type { Notes } from '../../session/round.ts';

export interface StoredEntry extends Entry {
  /** Where the record is in the history. A recent round that has no result is not there yet. */
  readonly key?: number;
}

/** What many entries have in common. */
type Kind = Pick<Entry, 'game' | 'mode' | 'origin' | 'helped' | 'outcome' | 'score'>;

interface Page {
  readonly edition: number;
  /** A line for each entry's id, and one for its deal. */
  readonly names: string;
  /** For each entry: its kind, notes, key, startedAt, elapsed, moves and left. */
  readonly numbers: Float64Array;
  /** Each different kind, and each different set of notes, as JSON. Together they would seldom repeat. */
  readonly shared: readonly string[];
}

/** Raise this when entries change: the ledger is then made again from the history. */
const EDITION = 4;
const NUMBERS = 7;

export function makePage(entries: readonly Required<StoredEntry>[]): Page {
  const shared: string[] = [];
  function placeOf(value: Kind | Notes): number {
    const json = JSON.stringify(value);
    return shared.includes(json) ? shared.indexOf(json) : shared.push(json) - 1;
  }
  const numbers = entries.flatMap(({ id: _id, deal: _deal, notes, key, startedAt, elapsed, moves, left, ...kind }) => [
    placeOf(kind satisfies Kind),
    placeOf(notes),
    ...[key, startedAt, elapsed, moves, left],
  ]);
  const names = entries.map(({ id, deal }) => `${id}\n${deal}\n`).join('');
  return { edition: EDITION, names, numbers: Float64Array.from(numbers), shared };
}

/** Throws for a page that is damaged, or of another edition. */
export function parsePage(value: unknown): StoredEntry[] {
  const page = value as Page;
  const names = page.names.split('\n');
  const shared = page.shared.map((json): unknown => JSON.parse(json));
  const size = (names.length - 1) / 2;
  if (page.edition !== EDITION || page.numbers.length !== size * NUMBERS)
    throw new RangeError('Unreadable ledger page');
  const entries: StoredEntry[] = [];
  for (let row = 0, next = 0; row < size; row++) {
    const { game, mode, origin, helped, outcome, score } = shared[page.numbers[next++] as number] as Kind;
    const notes = shared[page.numbers[next++] as number] as Notes;
    entries.push({
      id: names[2 * row] as string,
      deal: names[2 * row + 1] as string,
      key: page.numbers[next++] as number,
      startedAt: page.numbers[next++] as number,
      elapsed: page.numbers[next++] as number,
      moves: page.numbers[next++] as number,
      left: page.numbers[next++] as number,
      game,
      mode,
      origin,
      helped,
      outcome,
      score,
      notes,
    });
  }
  return entries;
}
