import type { JSX } from 'preact';
import { decimalsFor, likelyChances, usualRates, verdictOf } from '../../../../../odds/verdict.ts';
import { text } from '../../../../../web/page/language.ts';
import { percent } from '../../../../../web/page/numbers.ts';
import { CHANCE } from '../../../counts.ts';
import { Workings } from '../Workings.tsx';
import { Magnifier, RateChart } from './RateChart.tsx';
import { Runner } from './Runner.tsx';
import { Tiles } from './Tiles.tsx';
import type { Trial } from './trial.ts';

const MOST_TILES = 200;

function finding({ totals: { wins, games } }: Trial) {
  const { odds } = text.value;
  const interval = likelyChances(wins, games);
  const share = (value: number) => percent(value, decimalsFor(interval));
  return [
    share(wins / games),
    odds.result(wins, games),
    (verdictOf(wins, games, CHANCE) === 'usual' ? odds.agrees : odds.disagrees)(share(CHANCE)),
    odds.interval(share(interval[0]), share(interval[1])),
  ] as const;
}

function Findings(trial: Trial): JSX.Element {
  const { experiment, totals, path } = trial;
  const [rate, result, verdict, interval] = totals.games > 0 ? finding(trial) : [];
  const rows = () =>
    path.map(({ games, wins }) => {
      const [low, high] = usualRates(games, CHANCE);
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
        {totals.games > MOST_TILES && <Magnifier {...trial} />}
      </div>
      <RateChart {...trial} />
      {experiment.games <= MOST_TILES && <Tiles from={experiment.from} games={experiment.games} />}
      <Workings
        name={`wins-from-${experiment.from}`}
        rows={rows}
        decimals={decimalsFor(usualRates(experiment.games, CHANCE))}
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
