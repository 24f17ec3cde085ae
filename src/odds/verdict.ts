// The one test behind every verdict, on the web, on the command line and in the library: the exact two-sided binomial
// test at 5%. The band of usual results and the interval for the chance come from it, so the three always agree.
import { chanceOfAtLeast, chanceOfAtMost } from './binomial.ts';

export type Interval = readonly [low: number, high: number];
export type Verdict = 'few' | 'usual' | 'many';

/** A count is unusual if it lies in a tail with less than this chance. */
const TAIL = 0.025;

function isTooFew(wins: number, games: number, chance: number): boolean {
  return wins < games * chance && chanceOfAtMost(wins, games, chance) < TAIL;
}

function isTooMany(wins: number, games: number, chance: number): boolean {
  return wins > games * chance && chanceOfAtLeast(wins, games, chance) < TAIL;
}

export function verdictOf(wins: number, games: number, chance: number): Verdict {
  if (isTooFew(wins, games, chance)) return 'few';
  return isTooMany(wins, games, chance) ? 'many' : 'usual';
}

/** Halves the gap between a usual value and an unusual one until nothing lies between. Returns the last usual value. */
function lastUsual(
  usual: number,
  unusual: number,
  isUsual: (value: number) => boolean,
  round: (value: number) => number = (value) => value,
): number {
  for (;;) {
    const middle = round(usual + (unusual - usual) / 2);
    const isBetween = Math.min(usual, unusual) < middle && middle < Math.max(usual, unusual);
    if (!isBetween) return usual;
    if (isUsual(middle)) usual = middle;
    else unusual = middle;
  }
}

/** The fewest and the most wins that are usual. */
export function usualWins(games: number, chance: number): Interval {
  const mean = games * chance;
  return [
    lastUsual(Math.ceil(mean), -1, (wins) => !isTooFew(wins, games, chance), Math.floor),
    lastUsual(Math.floor(mean), games + 1, (wins) => !isTooMany(wins, games, chance), Math.floor),
  ];
}

/** The usual counts, as shares of the games. */
export function usualRates(games: number, chance: number): Interval {
  const [fewest, most] = usualWins(games, chance);
  return [fewest / games, most / games];
}

/** The chances under which these wins are usual: Clopper and Pearson's 95% interval. */
export function likelyChances(wins: number, games: number): Interval {
  if (games === 0) return [0, 1];
  const rate = wins / games;
  const isUsual = (chance: number) => verdictOf(wins, games, chance) === 'usual';
  return [lastUsual(rate, 0, isUsual), lastUsual(rate, 1, isUsual)];
}

/** Decimal places of a percentage that show how wide an interval is. */
export function decimalsFor([low, high]: Interval): number {
  return Math.max(1, Math.min(8, 1 - Math.floor(Math.log10((high - low) * 100))));
}
