import type { JSX } from 'preact';
import { usualWins } from '../../../../odds/verdict.ts';
import { text } from '../../../../web/page/language.ts';
import { number } from '../../../../web/page/numbers.ts';
import { roundSteps } from '../../../../web/ui/axis.ts';
import { Bars, Chart, Line, shareTicks } from '../../../../web/ui/Chart.tsx';
import { CHANCE } from '../../counts.ts';
import { chancesAround } from '../../verdict.ts';

/** About what one class plays. */
export const EXAMPLE_GAMES = 100;

/** What a fair shuffle gives, and where the class's wins fall once they are known. */
export function WinsChart({ games, wins }: { readonly games: number; readonly wins?: number }): JSX.Element {
  const { odds } = text.value;
  const marked = wins ?? Math.round(games * CHANCE);
  const [fewest, most] = usualWins(games, CHANCE);
  const rows = chancesAround({ wins: marked, games });
  const low = rows[0]?.wins ?? 0;
  const top = 1.1 * Math.max(...rows.map(({ exact }) => exact));
  const high = rows.at(-1)?.wins ?? 0;
  const step = (rows[1]?.wins ?? low + 1) - low;
  const x = (count: number) => ((count - low) / step + 0.5) / rows.length;
  // Long numbers need more room.
  const marks = roundSteps(low, high, high < 1e4 ? 1 : (high - low) / 2.5);
  const isOnChart = wins !== undefined && x(wins) > 0 && x(wins) < 1;
  return (
    <Chart
      title={odds.classChart}
      axis={odds.labels.wins}
      across={marks.map((count) => ({ at: x(count), label: number(count) }))}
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
