// What a count of wins says about the chance behind it.

export type Interval = readonly [low: number, high: number];

/** The share of fair runs that an interval or a band is meant to hold. */
const CONFIDENCE = 0.95;
/** That share of a normal distribution lies within so many standard deviations. */
export const DEVIATIONS = 1.959963984540054;
/** Counts this much less likely than the likeliest cannot show in any sum. */
const NEGLIGIBLE = 1e-30;

/** Wilson's 95% interval for the chance of a win. */
export function winInterval(wins: number, games: number): Interval {
  const z2 = DEVIATIONS ** 2;
  const middle = (wins + z2 / 2) / (games + z2);
  const half = (DEVIATIONS * Math.sqrt((wins * (games - wins)) / games + z2 / 4)) / (games + z2);
  return [wins === 0 ? 0 : middle - half, wins === games ? 1 : middle + half];
}

/** The binomial law, without its negligible ends: `chances[i]` is that of `fewest + i` wins. */
export interface WinCounts {
  readonly fewest: number;
  readonly chances: readonly number[];
}

/** Works outwards from the likeliest count by the ratio of neighbours, so nothing overflows. `chance` is below 1. */
export function winCounts(games: number, chance: number): WinCounts {
  const odds = chance / (1 - chance);
  const likeliest = Math.floor((games + 1) * chance);
  const below: number[] = [];
  const above: number[] = [];
  for (let wins = likeliest, weight = 1; wins > 0 && weight > NEGLIGIBLE; wins--) {
    weight *= wins / (games - wins + 1) / odds;
    below.push(weight);
  }
  for (let wins = likeliest, weight = 1; wins < games && weight > NEGLIGIBLE; wins++) {
    weight *= ((games - wins) / (wins + 1)) * odds;
    above.push(weight);
  }
  const weights = [...below.toReversed(), 1, ...above];
  const total = weights.reduce((sum, weight) => sum + weight);
  return { fewest: likeliest - below.length, chances: weights.map((weight) => weight / total) };
}

export interface BinomialTest {
  /** The chance of this many wins or fewer, and of this many or more. */
  readonly atMost: number;
  readonly atLeast: number;
  /** The counts that are in neither tail of 2.5%. */
  readonly usual: Interval;
  readonly isUsual: boolean;
}

/** The exact two-sided binomial test at 5%. */
export function binomialTest(wins: number, { fewest, chances }: WinCounts): BinomialTest {
  const tail = (1 - CONFIDENCE) / 2;
  let [before, atMost, atLeast, low, high] = [0, 0, 0, fewest, fewest];
  for (const [i, chance] of chances.entries()) {
    const count = fewest + i;
    if (count <= wins) atMost += chance;
    if (count >= wins) atLeast += chance;
    if (before < tail) low = count;
    if (1 - before >= tail) high = count;
    before += chance;
  }
  return { atMost, atLeast, usual: [low, high], isUsual: wins >= low && wins <= high };
}

/** Decimal places of a percentage that show how wide an interval is. */
export function decimalsFor([low, high]: Interval): number {
  return Math.max(1, Math.min(8, 1 - Math.floor(Math.log10((high - low) * 100))));
}
