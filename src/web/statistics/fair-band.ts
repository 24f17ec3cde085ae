import { type Interval, winCounts } from '../../odds/samples.ts';

const TAIL = 0.025;

/** The win rates of the middle 95% of players, from the exact law: the normal curve misleads after a few games. */
export function fairBand(games: number, chance: number): Interval {
  const { fewest, chances } = winCounts(games, chance);
  const percentile = (share: number) => {
    let below = 0;
    const place = chances.findIndex((exactly) => {
      below += exactly;
      return below >= share;
    });
    return (fewest + place) / games;
  };
  return [percentile(TAIL), percentile(1 - TAIL)];
}
