// A page of the ledger. A few long columns are read several times faster than the objects, or JSON, they stand for.
import type { Notes } from '../../engine/round.ts';
import type { Entry } from '../entry.ts';

export interface StoredEntry extends Entry {
  /** Where the round was stored when it was summed up. One that is still unsent has no key. */
  readonly key?: number;
}

/** What many entries have in common. */
type Kind = Pick<Entry, 'game' | 'mode' | 'origin' | 'helped' | 'status' | 'outcome' | 'score'>;

interface Page {
  readonly edition: number;
  /** The page covers the keys after this one, up to its own. */
  readonly after: number;
  /** A line for each entry's id, and one for its deal. */
  readonly names: string;
  /** For each entry: its kind, notes, playedOn, key, startedAt, shownAt, elapsed, moves and left. */
  readonly numbers: Float64Array;
  /** Each different kind, set of notes and list of dates, as JSON. The first three numbers are places in it. */
  readonly shared: string;
}

/** Raise this when entries change: the ledger is then made again from the games. */
const EDITION = 5;
const NUMBERS = 9;

export function makePage(after: number, entries: readonly Required<StoredEntry>[]): Page {
  const shared = new Map<string, number>();
  function placeOf(value: Kind | Notes | Entry['playedOn']): number {
    const json = JSON.stringify(value);
    const place = shared.get(json) ?? shared.size;
    shared.set(json, place);
    return place;
  }
  const numbers = entries.flatMap((entry) => {
    const { game, mode, origin, helped, status, outcome, score, notes, playedOn } = entry;
    const places = [{ game, mode, origin, helped, status, outcome, score }, notes, playedOn].map(placeOf);
    return [...places, entry.key, entry.startedAt, entry.shownAt, entry.elapsed, entry.moves, entry.left];
  });
  return {
    edition: EDITION,
    after,
    names: entries.map(({ id, deal }) => `${id}\n${deal}\n`).join(''),
    numbers: Float64Array.from(numbers),
    shared: `[${[...shared.keys()].join()}]`,
  };
}

/** Throws for a page that is damaged, or of another edition. */
export function parsePage(value: unknown): { readonly after: number; readonly entries: Required<StoredEntry>[] } {
  const page = value as Page;
  const names = page.names.split('\n');
  const shared: unknown[] = JSON.parse(page.shared);
  const size = (names.length - 1) / 2;
  if (page.edition !== EDITION || page.numbers.length !== size * NUMBERS)
    throw new RangeError('Unreadable ledger page');
  const entries: Required<StoredEntry>[] = [];
  let place = 0;
  const next = () => page.numbers[place++] as number;
  for (let row = 0; row < size; row++) {
    const { game, mode, origin, helped, status, outcome, score } = shared[next()] as Kind;
    entries.push({
      id: names[2 * row] as string,
      deal: names[2 * row + 1] as string,
      notes: shared[next()] as Notes,
      playedOn: shared[next()] as Entry['playedOn'],
      key: next(),
      startedAt: next(),
      shownAt: next(),
      elapsed: next(),
      moves: next(),
      left: next(),
      game,
      mode,
      origin,
      helped,
      status,
      outcome,
      score,
    });
  }
  return { after: page.after, entries };
}
