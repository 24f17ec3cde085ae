import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { decimalsFor, usualRates } from '../../../../../odds/verdict.ts';
import { text } from '../../../../../web/page/language.ts';
import { compact, percent } from '../../../../../web/page/numbers.ts';
import { roundSteps } from '../../../../../web/ui/axis.ts';
import { Chart, Line, type Point, shareTicks } from '../../../../../web/ui/Chart.tsx';
import { CHANCE } from '../../../counts.ts';
import type { Trial } from './trial.ts';

/** Up to this many games the chart's scale is even; beyond it, each step is ten times the last. */
const EVEN_SCALE = 200;

export function RateChart({ experiment: { games, from }, path }: Trial): JSX.Element {
  const { odds } = text.value;
  const isEven = games <= EVEN_SCALE;
  const decades = Math.log10(games / 10);
  const x = (played: number) => (isEven ? played / games : Math.log10(played / 10) / decades);
  const gamesAt = (share: number) => (isEven ? share * games : 10 ** (1 + share * decades));
  // The rate leaps about in the first few games, which run off the top of all but a short run.
  const isShort = games < 50;
  const peak = Math.max(...path.map((stop) => (isShort || stop.games >= 10 ? stop.wins / stop.games : 0)));
  const top = Math.max(isShort ? 0.5 : 0.25, 1.05 * peak);
  const marks = isEven
    ? roundSteps(0, games, 1)
    : roundSteps(0, decades, 1).map((decade) => Math.round(10 ** (decade + 1)));
  // Its two hundred exact tests are too slow for every redraw.
  const band = useMemo(() => {
    const lengths = new Set(Array.from({ length: EVEN_SCALE + 1 }, (_, i) => Math.round(gamesAt(i / EVEN_SCALE)) || 1));
    return [...lengths].map((played) => ({ played, ends: usualRates(played, CHANCE) }));
  }, [games]);
  const edge = (side: 0 | 1) => band.map(({ played, ends }): Point => [x(played), ends[side] / top]);
  return (
    <Chart
      key={from}
      title={odds.rateChart}
      axis={odds.labels.games}
      across={marks.map((mark) => ({ at: x(mark), label: compact(mark) }))}
      up={shareTicks(top)}
      legend={{ rate: odds.labels.rate, exact: odds.oneIn13, band: odds.band }}
    >
      <Line mark="band" points={[...edge(0), ...edge(1).reverse()]} />
      <Line mark="exact" points={[0, 1].map((end) => [end, CHANCE / top])} />
      <Line mark="rate" points={path.map(({ games: played, wins }) => [x(played), wins / played / top])} />
    </Chart>
  );
}

/** The chart's last moment, when the band has grown too narrow to see. */
export function Magnifier({ totals: { games, wins } }: Trial): JSX.Element {
  const ends = usualRates(games, CHANCE);
  const [low, high] = ends;
  const place = Math.max(0, Math.min(1, 0.2 + (0.6 * (wins / games - low)) / (high - low)));
  return (
    <figure class="lab-magnifier" aria-hidden="true">
      <figcaption>{text.value.odds.magnified}</figcaption>
      <div class="mark-band">
        <i style={{ left: `${place * 100}%` }} />
      </div>
      {[low, CHANCE, high].map((share, i) => (
        <span key={i}>{percent(share, decimalsFor(ends))}</span>
      ))}
    </figure>
  );
}
