import type { JSX } from 'preact';
import { at } from '../../../cards/card.ts';
import { usualRates } from '../../../odds/verdict.ts';
import type { Count } from '../../../records/statistics.ts';
import { text } from '../../../web/page/language.ts';
import { compact } from '../../../web/page/numbers.ts';
import { roundSteps } from '../../../web/ui/axis.ts';
import { Chart, Line, type Point, shareTicks } from '../../../web/ui/Chart.tsx';

interface Props {
  readonly course: readonly Count[];
  readonly chance: number;
}

/** The win rate, game by game, inside the band that a fair deck gives. */
export function LuckChart({ course, chance }: Props): JSX.Element {
  const say = text.value.statistics;
  const points = course.map(({ played, won }) => {
    const [low, high] = usualRates(played, chance);
    return { played, rate: won / played, low, high };
  });
  const last = at(points, -1);
  // The first few games swing too widely to set the scale, and run off the top.
  const settled = points.slice(Math.floor(points.length / 8));
  const top = 1.05 * Math.max(0.2, ...settled.flatMap(({ rate, high }) => [rate, high]));
  const line = (part: 'rate' | 'low' | 'high'): Point[] => [
    [0, at(points, 0)[part] / top],
    ...points.map((point): Point => [point.played / last.played, point[part] / top]),
  ];
  return (
    <Chart
      title={say.chart(last.rate, last.low, last.high)}
      axis={say.gamesPlayed}
      across={roundSteps(0, last.played, 1).map((games) => ({ at: games / last.played, label: compact(games) }))}
      up={shareTicks(top)}
      legend={{ rate: say.yourRate, exact: say.average, band: say.fairBand }}
    >
      <Line mark="band" points={[...line('low'), ...line('high').toReversed()]} />
      <Line mark="exact" points={[0, 1].map((end) => [end, chance / top])} />
      <Line mark="rate" points={line('rate')} />
    </Chart>
  );
}
