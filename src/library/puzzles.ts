import { dayPuzzle, gradePuzzle, levelPuzzle, parseDay } from '../games/kingmaker/puzzles.ts';
import { checkOptions } from './arguments.ts';
import { getDeal } from './deals.ts';
import { worded } from './refusal.ts';

/** A Kingmaker puzzle, without its solution. It serves as its own options for `startGame` and `solve`. */
export interface Puzzle {
  /** The deal's name. */
  readonly deal: string;
  /** The hours that show two cards, in rising order. */
  readonly forks: readonly number[];
  /** As many as it needs. */
  readonly kings: number;
  /** From 1 to 7, or 0 for a lesson. */
  readonly grade: number;
  /** How many hours must be traced to be sure of the solution. A puzzle with several solutions has none. */
  readonly trail?: number;
}

/** A level, the day with this YYYY-MM-DD date, or the first deal of a grade from the deal `from` on (1 unless told). */
type Wanted =
  | { readonly level: number }
  | { readonly day: string }
  | { readonly grade: number; readonly from?: number | undefined };

function find(wanted: Wanted) {
  const { level, day, grade, from = 1 }: Record<string, unknown> = wanted;
  if ([level, day, grade].filter((given) => given !== undefined).length === 1) {
    if (typeof level === 'number') return levelPuzzle(level);
    if (typeof day === 'string') return dayPuzzle(parseDay(day));
    if (typeof grade === 'number' && typeof from === 'number') return gradePuzzle(grade, Number(getDeal(from).name));
  }
  throw new TypeError("A puzzle must be one of { level: 12 }, { day: '2027-01-31' } or { grade: 3, from: 1000 }.");
}

export function getPuzzle(wanted: Wanted): Puzzle {
  checkOptions(wanted, '{ level: 12 }');
  const puzzle = worded(() => find(wanted));
  return { ...puzzle, deal: puzzle.deal.name };
}
