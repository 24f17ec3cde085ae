// Grades decide which deal each level and day is, so they are the same for ever.
import { at, KING } from '../../cards/card.ts';
import { numberedPlaces } from '../../cards/shuffle.ts';
import { goldHours, solutionsOf, type Waits } from '../../games/gold.ts';
import { HOURS } from '../../games/table.ts';

export interface Grade {
  readonly forks: readonly number[];
  readonly kings: number;
  /** Whether putting each King in turn where it makes most hours gold fails. */
  readonly trap: boolean;
}

const SIX = [2, 4, 6, 8, 10, 12];
const EIGHT = [1, 2, 4, 5, 7, 8, 10, 11];

/** Grades 1 to 7, which are Monday's to Sunday's. */
export const GRADES: readonly Grade[] = [
  { forks: SIX, kings: 2, trap: false },
  { forks: EIGHT, kings: 2, trap: false },
  { forks: EIGHT, kings: 2, trap: true },
  { forks: HOURS, kings: 2, trap: true },
  { forks: HOURS, kings: 3, trap: false },
  { forks: HOURS, kings: 3, trap: true },
  { forks: HOURS, kings: 4, trap: true },
];

/** Two rounds of the hours, and the Kings that may come among them. */
const CARDS_THAT_SHOW = 2 * HOURS.length + 4;

function isTrap(waits: Waits, kings: number): boolean {
  const crowned: number[] = [];
  while (crowned.length < kings) {
    const worths = HOURS.map((hour) => goldHours(waits, [...crowned, hour]).length);
    crowned.push(worths.indexOf(Math.max(...worths)) + 1);
  }
  return goldHours(waits, crowned).length < HOURS.length;
}

/** It deals only the cards that show, since Sunday's puzzle is one deal in several thousand. */
function hasGrade(deal: number, { forks, kings, trap }: Grade): boolean {
  const ranks = numberedPlaces(deal, CARDS_THAT_SHOW)
    .map((place) => (place >> 2) + 1)
    .filter((rank) => rank !== KING);
  const showsOwn = (hour: number) => ranks[hour - 1] === hour || (ranks[hour + 11] === hour && forks.includes(hour));
  if (HOURS.some(showsOwn)) return false;
  const waits = HOURS.map((hour) => [at(ranks, hour - 1), ...(forks.includes(hour) ? [at(ranks, hour + 11)] : [])]);
  const solutions = solutionsOf(waits, kings);
  return solutions.length === 1 && solutions[0]?.length === kings && isTrap(waits, kings) === trap;
}

/** The first numbered deal from this one on that has one solution, no hour showing its own rank, and this grade. */
export function firstOfGrade(grade: Grade, from: number): number {
  let deal = from;
  while (!hasGrade(deal, grade)) deal++;
  return deal;
}
