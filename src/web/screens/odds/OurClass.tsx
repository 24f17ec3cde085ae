import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { binomialTest, type WinCounts, winCounts } from '../../../odds/samples.ts';
import { experimentOf } from '../../../simulation/experiment.ts';
import { SimulationError } from '../../../simulation/problem.ts';
import { announce } from '../../page/announcer.ts';
import { text } from '../../page/language.ts';
import { attempt } from './attempt.ts';
import { Bars, Chart, Line, shareTicks } from './Chart.tsx';
import { Fields } from './Fields.tsx';
import { number, percent } from './format.ts';
import { CHANCE, readCount, roundSteps } from './numbers.ts';
import { asked } from './steps.ts';
import { Workings } from './Workings.tsx';

const EXAMPLE_GAMES = 100;
const MOST_GAMES = 100_000;
/** Counts that are less likely than this are off the chart. */
const VISIBLE = 1e-5;

interface Result {
  readonly wins: number;
  readonly games: number;
}

function readResult(typed: Record<keyof Result, string>): Result {
  const { games } = experimentOf({ games: readCount(typed.games) }, MOST_GAMES);
  const wins = readCount(typed.wins);
  if (Number.isNaN(wins)) throw new SimulationError({ kind: 'bad-wins' });
  if (wins > games) throw new SimulationError({ kind: 'more-wins-than-games' });
  return { wins, games };
}

/** The likely counts, and as far as the class's own unless that would squash the rest. */
function rowsAround(wins: number, { fewest, chances }: WinCounts) {
  const first = fewest + chances.findIndex((chance) => chance > VISIBLE);
  const last = fewest + chances.findLastIndex((chance) => chance > VISIBLE);
  const reach = Math.max(last - first, 10);
  const low = Math.min(first, Math.max(wins, first - reach));
  const high = Math.max(last, Math.min(wins, last + reach));
  return Array.from({ length: high - low + 1 }, (_, i) => ({ wins: low + i, exact: chances[low + i - fewest] ?? 0 }));
}

/** What a fair shuffle gives, and where the class's wins fall once they are known. */
function WinsChart({
  games,
  wins,
  counts,
}: {
  readonly games: number;
  readonly wins?: number;
  readonly counts: WinCounts;
}) {
  const { odds } = text.value;
  const marked = wins ?? Math.round(games * CHANCE);
  const [fewest, most] = binomialTest(marked, counts).usual;
  const rows = rowsAround(marked, counts);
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

/** Until the totals are typed in: what a class can expect. */
function Example(): JSX.Element {
  const counts = winCounts(EXAMPLE_GAMES, CHANCE);
  return (
    <>
      <div class="lab-finding">
        <p class="lab-headline">{text.value.odds.usual(EXAMPLE_GAMES, ...binomialTest(0, counts).usual)}</p>
      </div>
      <WinsChart games={EXAMPLE_GAMES} counts={counts} />
    </>
  );
}

function Verdict({ wins, games }: Result): JSX.Element {
  const { odds } = text.value;
  const counts = winCounts(games, CHANCE);
  const { atMost, atLeast, usual, isUsual } = binomialTest(wins, counts);
  const isHigh = wins > games * CHANCE;
  const verdict = isUsual ? odds.fair : isHigh ? odds.tooMany : odds.tooFew;
  const reasons = `${odds.usual(games, ...usual)} ${odds.tail(wins, isHigh, isHigh ? atLeast : atMost)}`;
  useLayoutEffect(() => announce(`${verdict}.`, reasons), [reasons]);
  return (
    <>
      <div class="lab-finding">
        <p class="lab-figure">{percent(wins / games, 1)}</p>
        <p class="lab-headline">{verdict}</p>
        <p>{reasons}</p>
        {!isUsual && <p class="muted">{odds.unusual}</p>}
      </div>
      <WinsChart games={games} wins={wins} counts={counts} />
      <Workings
        name={`class-${wins}-of-${games}`}
        rows={rowsAround(wins, counts)}
        decimals={3}
        formula={odds.classFormula}
      />
    </>
  );
}

export function OurClass(): JSX.Element {
  const { odds } = text.value;
  const typed = { wins: asked('wins') ?? '', games: asked('games') ?? '' };
  const isAsked = (asked('wins') ?? asked('games')) !== undefined;
  const { value: result, problem } = attempt(() => (isAsked ? readResult(typed) : undefined));
  return (
    <>
      <div class="lab-run">
        <p>{odds.classIntro}</p>
        <Fields values={typed} action={odds.check} problem={problem} />
      </div>
      {!isAsked && <Example />}
      {result && <Verdict {...result} />}
    </>
  );
}
