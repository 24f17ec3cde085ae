import type { JSX } from 'preact';
import { winCounts } from '../../../../odds/samples.ts';
import { usualWins } from '../../../../odds/verdict.ts';
import { text } from '../../../page/language.ts';
import { Bars, Chart, Line, shareTicks } from '../Chart.tsx';
import { number } from '../format.ts';
import { CHANCE, roundSteps } from '../numbers.ts';
import type { Result } from './verdict.ts';

/** About what one class plays. */
export const EXAMPLE_GAMES = 100;
/** Counts that are less likely than this are off the chart. */
const VISIBLE = 1e-5;

/** The likely counts, and as far as the class's own unless that would squash the rest. */
export function rowsAround({ wins, games }: Result): { wins: number; exact: number }[] {
  const { fewest, chances } = winCounts(games, CHANCE);
  const first = fewest + chances.findIndex((chance) => chance > VISIBLE);
  const last = fewest + chances.findLastIndex((chance) => chance > VISIBLE);
  const reach = Math.max(last - first, 10);
  const low = Math.min(first, Math.max(wins, first - reach));
  const high = Math.max(last, Math.min(wins, last + reach));
  return Array.from({ length: high - low + 1 }, (_, i) => ({ wins: low + i, exact: chances[low + i - fewest] ?? 0 }));
}

/** What a fair shuffle gives, and where the class's wins fall once they are known. */
export function WinsChart({ games, wins }: { readonly games: number; readonly wins?: number }): JSX.Element {
  const { odds } = text.value;
  const marked = wins ?? Math.round(games * CHANCE);
  const [fewest, most] = usualWins(games, CHANCE);
  const rows = rowsAround({ wins: marked, games });
  const low = rows[0]?.wins ?? 0;
  const top = 1.1 * Math.max(...rows.map(({ exact }) => exact));
  const x = (count: number) => (count - low + 0.5) / rows.length;
  const isOnChart = wins !== undefined && x(wins) > 0 && x(wins) < 1;
  return (
    <Chart
      title={odds.classChart}
      axis={odds.labels.wins}
      across={roundSteps(low, low + rows.length - 1, 1).map((count) => ({ at: x(count), label: number(count) }))}
      up={shareTicks(top)}
      legend={{ plain: odds.usualWins, faint: odds.rareWins, ...(isOnChart && { ours: odds.ourWins }) }}
    >
      <Bars
        bars={rows.map(({ wins: count, exact }) => ({
          height: exact / top,
          mark: count < fewest || count > most ? 'faint' : 'plain',
        }))}
      />
      {isOnChart && <Line mark="ours" points={[0, 1].map((end) => [x(wins), end])} />}
    </Chart>
  );
}
