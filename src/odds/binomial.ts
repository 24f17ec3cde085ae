// The binomial law: the chance of each number of wins in a run of games. Its tails are exact to rounding,
// and take about as long for a million million games as for a thousand.

/** The logarithm of n!, less that of Stirling's formula for it. */
function stirlingError(n: number): number {
  if (n > 15)
    return 1 / (12 * n) - 1 / (360 * n ** 3) + 1 / (1260 * n ** 5) - 1 / (1680 * n ** 7) + 1 / (1188 * n ** 9);
  let factorial = 1;
  for (let factor = 2; factor <= n; factor++) factorial *= factor;
  return Math.log(factorial / (Math.sqrt(2 * Math.PI * n) * (n / Math.E) ** n));
}

/** How far a count is from its mean, on the scale of a logarithm of chance. */
function deviance(count: number, mean: number): number {
  const excess = count - mean;
  return count * Math.log1p(excess / mean) - excess;
}

/**
 * The chance of exactly so many wins, in the form of Loader (2000), in which no huge numbers are subtracted.
 * The chance of a loss is passed too, because `1 - win` has few digits left when `win` is close to 1.
 */
function exactly(wins: number, games: number, win: number, loss: number): number {
  const losses = games - wins;
  if (losses === 0) return Math.exp(games * (win < 0.5 ? Math.log(win) : Math.log1p(-loss)));
  const stirling = stirlingError(games) - stirlingError(wins) - stirlingError(losses);
  const distance = deviance(wins, games * win) + deviance(losses, games * loss);
  return Math.exp(stirling - distance) * Math.sqrt(games / (2 * Math.PI * wins * losses));
}

/**
 * The chance of so many wins or more, for a count above the mean. That is the incomplete beta function I(a, b) at `win`.
 * This is its continued fraction by DiDonato and Morris (1992), evaluated by Lentz's method.
 */
function upperTail(wins: number, games: number, win: number, loss: number): number {
  if (wins > games || win === 0) return 0;
  const a = wins;
  const b = games - wins + 1;
  const excess = a * loss - b * win + 1;
  let fraction = (a * excess) / (a + 1);
  let above = fraction;
  let below = 0;
  for (let m = 1; m <= b; m++) {
    const shared = (m * (b - m) * win) / (a + 2 * m - 1);
    const numerator = (shared * win * (a + m - 1) * (a + b + m - 1)) / (a + 2 * m - 1);
    const denominator = m + shared + ((a + m) * (excess + m * (1 + loss))) / (a + 2 * m + 1);
    above = denominator + numerator / above;
    below = 1 / (denominator + numerator * below);
    fraction *= above * below;
    if (Math.abs(above * below - 1) < 4 * Number.EPSILON) break;
  }
  return (exactly(wins, games, win, loss) * wins * loss) / fraction;
}

function eitherTail(wins: number, games: number, win: number, loss: number): number {
  if (wins <= 0) return 1;
  if (wins > games * win) return upperTail(wins, games, win, loss);
  return 1 - upperTail(games - wins + 1, games, loss, win);
}

/** The chance of this many wins or more. */
export function chanceOfAtLeast(wins: number, games: number, chance: number): number {
  return eitherTail(wins, games, chance, 1 - chance);
}

/** The chance of this many wins or fewer. */
export function chanceOfAtMost(wins: number, games: number, chance: number): number {
  return eitherTail(games - wins, games, 1 - chance, chance);
}

/** Counts this much less likely than the likeliest cannot show in a chart. */
const NEGLIGIBLE = 1e-30;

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
