import type { JSX } from 'preact';
import type { Method } from '../../../../cards/hand-shuffle.ts';
import { text } from '../../../../web/page/language.ts';
import { number } from '../../../../web/page/numbers.ts';
import { Bars, Chart, Line, shareTicks } from '../../../../web/ui/Chart.tsx';
import { CHANCE } from '../../counts.ts';
import { GAMES_A_BAR, TIMES } from './shuffling.ts';

interface Props {
  readonly method: Method;
  readonly wins: readonly number[];
  readonly times: number;
}

const LOWEST_TOP = 0.1;

export function ShuffleChart({ method, wins, times }: Props): JSX.Element {
  const { odds } = text.value;
  const counts = TIMES[method];
  const rates = counts.map((_, i) => (wins[i] ?? 0) / GAMES_A_BAR);
  // A pack that is not shuffled always gives the same game, whose bar may run off the top.
  const top = Math.max(LOWEST_TOP, 1.05 * Math.max(...rates.slice(1)));
  return (
    <Chart
      title={odds.shuffles.chart}
      axis={odds.shuffles.methods[method]}
      // A bar that is still being played has no label, or it would read as no wins.
      across={counts.slice(0, wins.length).map((count, i) => ({ at: (i + 0.5) / counts.length, label: number(count) }))}
      up={shareTicks(top)}
      legend={{ exact: odds.shuffles.fair }}
    >
      <rect class="mark-chosen" x={counts.indexOf(times) / counts.length} width={1 / counts.length} height="1" />
      <Bars bars={rates.map((rate, i) => ({ height: rate / top, mark: counts[i] === times ? 'won' : 'plain' }))} />
      <Line mark="exact" points={[0, 1].map((end) => [end, CHANCE / top])} />
    </Chart>
  );
}
