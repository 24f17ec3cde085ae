// The levels, the days and the endless puzzles. These functions are pure, and take and give plain data, so that a
// web worker can run them.
import { at } from '../../cards/card.ts';
import { type Deal, makeDay, numberedDeal } from '../../cards/deal.ts';
import { GameError } from '../../games/game.ts';
import { firstOfGrade, GRADES } from './grades.ts';

export interface Puzzle {
  readonly deal: Deal;
  /** The hours that show two cards, in rising order. */
  readonly forks: readonly number[];
  /** As many as it needs. */
  readonly kings: number;
  /** From 1 to 7, or 0 for a lesson. */
  readonly grade: number;
}

const LESSON_DEALS = [
  // An hour that waits for itself.
  { deal: 325, forks: [], kings: 1 },
  // A loop of three, any of which will do.
  { deal: 2436, forks: [], kings: 1 },
  // A fork, which stays dark when only one of its cards is gold.
  { deal: 45724, forks: [4], kings: 2 },
  // Two loops that cross, and one King for both.
  { deal: 15829, forks: [2, 4], kings: 1 },
];

const LESSONS: number = LESSON_DEALS.length;
const LEVELS_A_GRADE = 8;
export const LAST_GRADE: number = GRADES.length;
export const LAST_LEVEL: number = LESSONS + LEVELS_A_GRADE * LAST_GRADE;
/** Levels and days start their searches this far apart. */
const STRIDE = 1_000_000;

const isFromOneTo = (last: number, number: number) => Number.isInteger(number) && number >= 1 && number <= last;

/** 0 for a lesson. */
export function gradeOfLevel(level: number): number {
  if (!isFromOneTo(LAST_LEVEL, level)) throw new GameError({ kind: 'bad-level', level: String(level) });
  return Math.max(0, Math.ceil((level - LESSONS) / LEVELS_A_GRADE));
}

/** 20270131 for `2027-01-31`: a day as it is kept in a round's options. */
export function parseDay(date: string): number {
  const time = /^[1-9]\d{3}-\d\d-\d\d$/.test(date) ? Date.parse(date) : Number.NaN;
  // Some engines read 30 February as a day in March.
  if (Number.isNaN(time) || !new Date(time).toISOString().startsWith(date))
    throw new GameError({ kind: 'bad-day', day: date.slice(0, 60) });
  return Number(date.replaceAll('-', ''));
}

/** Monday's is 1, and Sunday's 7. */
export function gradeOfDay(day: number): number {
  return new Date(makeDay(parseDay(makeDay(day)))).getUTCDay() || LAST_GRADE;
}

/** The first of a grade from this deal on. A random start gives the puzzles that follow the last level. */
export function gradePuzzle(grade: number, from: number): Puzzle {
  if (!isFromOneTo(LAST_GRADE, grade)) throw new GameError({ kind: 'bad-grade', grade: String(grade) });
  const wanted = at(GRADES, grade - 1);
  return { deal: numberedDeal(firstOfGrade(wanted, from)), forks: [...wanted.forks], kings: wanted.kings, grade };
}

export function levelPuzzle(level: number): Puzzle {
  const grade = gradeOfLevel(level);
  if (grade > 0) return gradePuzzle(grade, level * STRIDE);
  const { deal, forks, kings } = at(LESSON_DEALS, level - 1);
  return { deal: numberedDeal(deal), forks: [...forks], kings, grade };
}

/** `day` is YYYYMMDD. */
export function dayPuzzle(day: number): Puzzle {
  return gradePuzzle(gradeOfDay(day), day * STRIDE);
}
