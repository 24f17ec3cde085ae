import type { JSX } from 'preact';
import { turnedLaw } from '../../../../../odds/laws.ts';
import { PACK_SIZE } from '../../../../../simulation/experiment.ts';
import { text } from '../../../../../web/page/language.ts';
import { number } from '../../../../../web/page/numbers.ts';
import { Bars, Chart, Line, shareTicks } from '../../../../../web/ui/Chart.tsx';
import { Workings } from '../Workings.tsx';
import { Runner } from './Runner.tsx';
import type { Trial } from './trial.ts';

const LAW = [...turnedLaw()].map(([turned, chance]) => ({ turned, exact: chance.valueOf() }));
const NEARLY_ALL = 45;
const NEAR_SHARE = LAW.reduce((sum, { turned, exact }) => sum + (turned >= NEARLY_ALL ? exact : 0), 0);

function meanTurned({ totals: { scores, games } }: Trial): number {
  return scores.reduce((sum, count, turned) => sum + count * turned, 0) / games;
}

function Findings(trial: Trial): JSX.Element {
  const { odds } = text.value;
  const { games, scores } = trial.totals;
  const rows = LAW.map(({ turned, exact }) => {
    const count = scores[turned] ?? 0;
    return { turned, games: count, share: count / (games || 1), exact };
  });
  const top = 1.05 * Math.max(...rows.flatMap(({ share, exact }) => [share, exact]));
  const x = (i: number) => (i + 0.5) / rows.length;
  return (
    <>
      <div class="lab-finding">
        <p class="lab-figure">{games > 0 ? number(meanTurned(trial), 1) : '…'}</p>
        <p class="lab-headline">{odds.meanTurned(games)}</p>
        <p>{odds.nearMiss(NEAR_SHARE, NEARLY_ALL)}</p>
      </div>
      <Chart
        title={odds.lengthChart}
        axis={odds.labels.turned}
        across={rows.flatMap(({ turned }, i) => (turned % 8 === 4 ? { at: x(i), label: number(turned) } : []))}
        up={shareTicks(top)}
        legend={{ plain: odds.lost, won: odds.won, exact: odds.labels.exact }}
      >
        <Bars
          bars={rows.map(({ turned, share }) => ({ height: share / top, mark: turned < PACK_SIZE ? 'plain' : 'won' }))}
        />
        <Line mark="exact" points={rows.map(({ exact }, i) => [x(i), exact / top])} />
      </Chart>
      <Workings
        name={`lengths-from-${trial.experiment.from}`}
        rows={() => rows}
        decimals={4}
        formula={odds.lengthFormula}
      />
    </>
  );
}

export function Lengths(): JSX.Element {
  return (
    <Runner
      needsLengths
      finding={(trial) => [number(meanTurned(trial), 1), text.value.odds.meanTurned(trial.totals.games)]}
    >
      {(trial) => <Findings {...trial} />}
    </Runner>
  );
}
