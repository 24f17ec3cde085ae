// Grades go by how much reasoning a puzzle takes. They decide which deal each level and each day is.
import { at, KING } from '../../cards/card.ts';
import { numberedPlaces } from '../../cards/shuffle.ts';
import { HOURS } from '../../engine/table.ts';
import { solutionsOf, type Waits } from '../clock/gold.ts';
import { tightLoops, unbrokenLoops } from './loops.ts';
import { trailOf } from './proofs.ts';

type Range = readonly [least: number, most: number];

export interface Grade {
  readonly firstLevel: number;
  readonly forks: readonly number[];
  readonly kings: Range;
  readonly trail: Range;
  /** The most loops of two hours that it may have, since anyone sees those at once. */
  readonly pairs: number;
}

const SIX = [2, 4, 6, 8, 10, 12];
const EIGHT = [1, 2, 4, 5, 7, 8, 10, 11];
const ANY = Number.POSITIVE_INFINITY;

/** Grades 1 to 7, which are Monday's to Sunday's. */
export const GRADES: readonly Grade[] = [
  { firstLevel: 5, forks: SIX, kings: [1, 1], trail: [7, 9], pairs: 0 },
  { firstLevel: 9, forks: EIGHT, kings: [2, 2], trail: [11, 13], pairs: 1 },
  { firstLevel: 15, forks: EIGHT, kings: [2, 2], trail: [14, 16], pairs: 0 },
  { firstLevel: 23, forks: HOURS, kings: [2, 2], trail: [18, 21], pairs: 0 },
  { firstLevel: 31, forks: HOURS, kings: [3, 3], trail: [22, 24], pairs: 1 },
  { firstLevel: 41, forks: HOURS, kings: [3, 4], trail: [25, 27], pairs: ANY },
  { firstLevel: 51, forks: HOURS, kings: [3, 4], trail: [28, ANY], pairs: ANY },
];

/** Two rounds of the hours, and the Kings that may come among them. */
const CARDS_THAT_SHOW = 2 * HOURS.length + 4;

const isWithin = ([least, most]: Range, number: number) => number >= least && number <= most;

/** Nothing if an hour shows its own rank. It deals only the cards that show, since thousands of deals are tried. */
function waitsToGrade(deal: number, forks: readonly number[]): Waits | undefined {
  const ranks = numberedPlaces(deal, CARDS_THAT_SHOW)
    .map((place) => (place >> 2) + 1)
    .filter((rank) => rank !== KING);
  const bottom = (hour: number) => at(ranks, hour - 1);
  const second = (hour: number) => at(ranks, HOURS.length + hour - 1);
  if (HOURS.some((hour) => bottom(hour) === hour) || forks.some((hour) => second(hour) === hour)) return undefined;
  return HOURS.map((hour) => (forks.includes(hour) ? [bottom(hour), second(hour)] : [bottom(hour)]));
}

function countPairs(waits: Waits): number {
  const isPair = (hour: number, other: number) => other > hour && at(waits, other - 1).includes(hour);
  return HOURS.flatMap((hour) => [...new Set(at(waits, hour - 1))].filter((other) => isPair(hour, other))).length;
}

/** Whether a numbered deal has one solution, no hour showing its own rank, and this grade. The cheap tests come first. */
export function hasGrade(deal: number, { forks, kings, trail, pairs }: Grade): boolean {
  const waits = waitsToGrade(deal, forks);
  if (!waits) return false;
  const [solution, another] = solutionsOf(waits, kings[1]);
  if (!solution || another || !isWithin(kings, solution.length) || countPairs(waits) > pairs) return false;
  return isWithin(trail, trailOf(tightLoops(unbrokenLoops(waits)), solution));
}
