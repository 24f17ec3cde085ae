import { binomialTest, type Interval, winCounts } from '../../../odds/samples.ts';

/** The win rates of the middle 95% of players, from the exact law: the normal curve misleads after a few games. */
export function fairBand(games: number, chance: number): Interval {
  const [fewest, most] = binomialTest(0, winCounts(games, chance)).usual;
  return [fewest / games, most / games];
}
