// The levels, the days and the endless puzzles.
import { at } from '../../cards/card.ts';
import { type Deal, makeDay, numberedDeal } from '../../cards/deal.ts';
import { GameError } from '../../engine/rules.ts';
import { solutionsOf } from '../clock/gold.ts';
import { GRADES, hasGrade } from './grades.ts';
import { unbrokenLoops } from './loops.ts';
import { trailOf } from './proofs.ts';
import { waitsOf } from './rules.ts';

export interface Puzzle {
  readonly deal: Deal;
  /** The hours that show two cards, in rising order. */
  readonly forks: readonly number[];
  /** As many as it needs. */
  readonly kings: number;
  /** From 1 to 7, or 0 for a lesson. */
  readonly grade: number;
  /** How many hours must be traced to be sure of the solution. A puzzle with several solutions has none. */
  readonly trail?: number;
}

const LESSON_DEALS = [
  // An hour that waits for itself.
  { deal: 325, forks: [] },
  // A loop of three, any of which will do.
  { deal: 2436, forks: [] },
  // A fork, which stays dark when only one of its cards is gold.
  { deal: 45724, forks: [4] },
  // Two loops that cross, and one King for both.
  { deal: 15829, forks: [2, 4] },
];

export const LAST_GRADE: number = GRADES.length;
export const LAST_LEVEL = 60;
/** Levels and days start their searches this far apart. */
const STRIDE = 1_000_000;

const isFromOneTo = (last: number, number: number) => Number.isInteger(number) && number >= 1 && number <= last;

/** 0 for a lesson. */
export function gradeOfLevel(level: number): number {
  if (!isFromOneTo(LAST_LEVEL, level)) throw new GameError({ kind: 'bad-level', level: String(level) });
  return GRADES.findLastIndex(({ firstLevel }) => firstLevel <= level) + 1;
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

const DAY = 86_400_000;
const FIRST_NUMBERED_DAY = Date.UTC(2026, 0, 1);

/** The puzzle of 1 January 2026 is number 1. Earlier days have none. */
export function numberOfDay(day: number): number | undefined {
  const number = (Date.parse(makeDay(day)) - FIRST_NUMBERED_DAY) / DAY + 1;
  return number >= 1 ? number : undefined;
}

function puzzleOf(number: number, forks: readonly number[], grade: number): Puzzle {
  const deal = numberedDeal(number);
  const waits = waitsOf(deal.deck, forks);
  const solutions = solutionsOf(waits);
  const solution = at(solutions, 0);
  const puzzle = { deal, forks: [...forks], kings: solution.length, grade };
  return solutions.length > 1 ? puzzle : { ...puzzle, trail: trailOf(unbrokenLoops(waits), solution) };
}

/** Where to look for a puzzle: the first numbered deal of this grade, from this one on. */
export interface Start {
  readonly grade: number;
  readonly from: number;
}

export function startOfLevel(level: number): Start {
  return { grade: gradeOfLevel(level), from: level * STRIDE };
}

/** `day` is YYYYMMDD. */
export function startOfDay(day: number): Start {
  return { grade: gradeOfDay(day), from: day * STRIDE };
}

/** The first puzzle of a grade among so many deals, if there is one. */
export function searchDeals({ grade, from }: Start, deals: number): Puzzle | undefined {
  if (!isFromOneTo(LAST_GRADE, grade)) throw new GameError({ kind: 'bad-grade', grade: String(grade) });
  const wanted = at(GRADES, grade - 1);
  for (let deal = from; deal - from < deals; deal++)
    if (hasGrade(deal, wanted)) return puzzleOf(deal, wanted.forks, grade);
  return undefined;
}

/** The first of a grade from this deal on. A random start gives the puzzles that follow the last level. */
export function gradePuzzle(grade: number, from: number): Puzzle {
  return searchDeals({ grade, from }, STRIDE) ?? gradePuzzle(grade, from + STRIDE);
}

export function levelPuzzle(level: number): Puzzle {
  const { grade, from } = startOfLevel(level);
  if (grade > 0) return gradePuzzle(grade, from);
  const { deal, forks } = at(LESSON_DEALS, level - 1);
  return puzzleOf(deal, forks, grade);
}

export function dayPuzzle(day: number): Puzzle {
  const { grade, from } = startOfDay(day);
  return gradePuzzle(grade, from);
}
