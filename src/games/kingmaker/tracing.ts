// A path from hour to hour along the cards, which becomes a loop when it comes back to itself.
import { at } from '../../cards/card.ts';
import type { Loop } from '../clock/loops.ts';
import { fromLowest } from './marks.ts';
import type { PuzzleState } from './standing.ts';

export type Path = readonly number[];

/** The dark hours that this one waits for. */
export function waysFrom({ waits, dark }: PuzzleState, hour: number): number[] {
  return dark.includes(hour) ? [...new Set(at(waits, hour - 1))].filter((other) => dark.includes(other)) : [];
}

/** The other dark hours that wait for this one. */
export function waysTo(puzzle: PuzzleState, hour: number): number[] {
  return puzzle.dark.filter((other) => other !== hour && waysFrom(puzzle, other).includes(hour));
}

export function leadsTo(puzzle: PuzzleState, path: Path, hour: number): boolean {
  const end = path.at(-1);
  return end !== undefined && waysFrom(puzzle, end).includes(hour);
}

/**
 * What a press on a dark hour does to the path. It goes on if the path's end waits for that hour. Otherwise a press on
 * the end takes one step back, a press on an earlier hour goes back to there, and any other starts afresh.
 */
export function traceTo(puzzle: PuzzleState, path: Path, hour: number): { readonly path: Path; readonly loop?: Loop } {
  const place = path.indexOf(hour);
  if (leadsTo(puzzle, path, hour))
    return place < 0 ? { path: [...path, hour] } : { path: [], loop: fromLowest(path.slice(place)) };
  if (place < 0) return { path: [hour] };
  return { path: path.slice(0, hour === path.at(-1) ? place : place + 1) };
}
