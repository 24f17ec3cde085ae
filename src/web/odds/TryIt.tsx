import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { playClock } from '../../analysis/playout.ts';
import { numberedDeck } from '../../cards/shuffle.ts';
import { clockWin } from '../../odds/laws.ts';
import { band, decimalsFor } from '../../odds/samples.ts';
import { PACK_SIZE } from '../../simulation/experiment.ts';
import { summarise } from '../../simulation/summary.ts';
import { text } from '../platform/language.ts';
import { makeGameLink } from '../routes.ts';
import { Chart, Line, type Point } from './Chart.tsx';
import { compact, percent } from './format.ts';
import { roundSteps } from './numbers.ts';
import { Runner } from './Runner.tsx';
import type { Trial } from './trial.ts';
import { Workings } from './Workings.tsx';

const CHANCE = clockWin().valueOf();
const MOST_TILES = 200;
/** Up to this many games the chart's scale is even; beyond it, each step is ten times the last. */
const EVEN_SCALE = 200;

function finding({ experiment, totals }: Trial) {
  const { odds } = text.value;
  const { estimate, interval, agrees } = summarise(experiment, totals);
  const share = (value: number) => percent(value, decimalsFor(interval));
  return [
    share(estimate),
    odds.result(totals.wins, totals.games),
    (agrees ? odds.agrees : odds.disagrees)(share(CHANCE)),
    odds.interval(share(interval[0]), share(interval[1])),
  ] as const;
}

function RateChart({ experiment: { games, from }, path }: Trial): JSX.Element {
  const { odds } = text.value;
  const isEven = games <= EVEN_SCALE;
  const decades = Math.log10(games / 10);
  const x = (played: number) => (isEven ? played / games : Math.log10(played / 10) / decades);
  const gamesAt = (share: number) => (isEven ? share * games : 10 ** (1 + share * decades));
  // The rate leaps about in the first few games, which may run off the top.
  const peak = Math.max(...path.map((stop) => (stop.games >= Math.min(10, games) ? stop.wins / stop.games : 0)));
  const top = Math.max(games < 50 ? 0.5 : 0.25, 1.05 * peak);
  const marks = isEven
    ? roundSteps(0, games, 1)
    : roundSteps(0, decades, 1).map((decade) => Math.round(10 ** (decade + 1)));
  const edge = (side: 0 | 1) =>
    Array.from({ length: 101 }, (_, i): Point => [i / 100, band(gamesAt(i / 100), CHANCE)[side] / top]);
  return (
    <Chart
      key={from}
      title={odds.rateChart}
      axis={odds.labels.games}
      across={marks.map((mark) => ({ at: x(mark), label: compact(mark) }))}
      up={roundSteps(0, top).map((share) => ({ at: share / top, label: percent(share) }))}
      legend={{ rate: odds.labels.rate, exact: odds.oneIn13, band: odds.band }}
    >
      <Line mark="band" points={[...edge(0), ...edge(1).reverse()]} />
      <Line mark="exact" points={[0, 1].map((end) => [end, CHANCE / top])} />
      <Line mark="rate" points={path.map(({ games: played, wins }) => [x(played), wins / played / top])} />
    </Chart>
  );
}

/** The chart's last moment, when the band has grown too narrow to see. */
function Magnifier({ totals: { games, wins } }: Trial): JSX.Element {
  const ends = band(games, CHANCE);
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

function Tiles({ from, games }: { readonly from: number; readonly games: number }): JSX.Element {
  const { odds } = text.value;
  const lengths = useMemo(
    () => Array.from({ length: games }, (_, i) => playClock(numberedDeck(from + i)).turned),
    [from, games],
  );
  return (
    <div class="lab-tiles">
      <p class="muted">{odds.tiles}</p>
      <ol>
        {lengths.map((turned, i) => (
          <li key={from + i} style={{ '--part': i / games }}>
            <a
              class={turned === PACK_SIZE ? 'won' : undefined}
              href={makeGameLink('clock', String(from + i))}
              aria-label={odds.tile(from + i, turned)}
            >
              {turned}
            </a>
          </li>
        ))}
      </ol>
    </div>
  );
}

function Findings(trial: Trial): JSX.Element {
  const { experiment, totals, path } = trial;
  const [rate, result, verdict, interval] = totals.games > 0 ? finding(trial) : [];
  const rows = path.map(({ games, wins }) => {
    const [low, high] = band(games, CHANCE);
    return { games, wins, rate: wins / games, low, high };
  });
  return (
    <>
      <div class="lab-finding">
        <p class="lab-figure">{rate ?? '…'}</p>
        <p class="lab-headline">{result}</p>
        <p>
          {verdict} <span class="muted">{interval}</span>
        </p>
        {totals.games > EVEN_SCALE && <Magnifier {...trial} />}
      </div>
      <RateChart {...trial} />
      {experiment.games <= MOST_TILES && <Tiles from={experiment.from} games={experiment.games} />}
      <Workings
        name={`wins-from-${experiment.from}`}
        rows={rows}
        decimals={decimalsFor(band(experiment.games, CHANCE))}
        formula={text.value.odds.tryFormula}
      />
    </>
  );
}

export function TryIt(): JSX.Element {
  return (
    <Runner needsLengths={false} finding={(trial) => finding(trial).map((part, i) => (i < 2 ? `${part}.` : part))}>
      {(trial) => <Findings {...trial} />}
    </Runner>
  );
}
