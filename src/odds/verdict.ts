// The one test behind every verdict in the laboratory and the lesson, with the band and the interval that go with it.
import { binomialTest, DEVIATIONS, type Interval, winCounts } from './samples.ts';

/** Beyond this the binomial law has too many terms to add up at every redraw. */
const MOST_SUMMED = 100_000;
/** Enough to find a chance to the last place that a number holds. */
const HALVINGS = 52;

/** The counts of wins that lie in neither tail of 2.5%. */
export function usualWins(games: number, chance: number): Interval {
  const variance = games * chance * (1 - chance);
  if (games <= MOST_SUMMED || variance < 1000) return binomialTest(0, winCounts(games, chance)).usual;
  // Cornish and Fisher's expansion: the normal law, moved for the skew.
  const middle = games * chance + ((1 - 2 * chance) * (DEVIATIONS ** 2 - 1)) / 6;
  const half = DEVIATIONS * Math.sqrt(variance);
  return [Math.round(middle - half), Math.round(middle + half)];
}

export type Verdict = 'few' | 'usual' | 'many';

export function verdictOf(wins: number, games: number, chance: number): Verdict {
  const [fewest, most] = usualWins(games, chance);
  return wins < fewest ? 'few' : wins > most ? 'many' : 'usual';
}

/** The usual counts, as shares of the games. */
export function usualRates(games: number, chance: number): Interval {
  const [fewest, most] = usualWins(games, chance);
  return [fewest / games, most / games];
}

/** The chances under which these wins are usual: Clopper and Pearson's 95% interval. */
export function likelyChances(wins: number, games: number): Interval {
  function edge(isAbove: (verdict: Verdict) => boolean): number {
    let [low, high] = [0, 1];
    for (let i = 0; i < HALVINGS; i++) {
      const middle = (low + high) / 2;
      if (isAbove(verdictOf(wins, games, middle))) high = middle;
      else low = middle;
    }
    return (low + high) / 2;
  }
  return [
    wins === 0 ? 0 : edge((verdict) => verdict !== 'many'),
    wins === games ? 1 : edge((verdict) => verdict === 'few'),
  ];
}
