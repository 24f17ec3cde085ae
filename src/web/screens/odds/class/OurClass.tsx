import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { usualWins } from '../../../../odds/verdict.ts';
import { host } from '../../../page/host.ts';
import { text } from '../../../page/language.ts';
import { attempt } from '../controls/attempt.ts';
import { Fields } from '../controls/Fields.tsx';
import { percent } from '../format.ts';
import { CHANCE } from '../numbers.ts';
import { asked, linkTo } from '../steps.ts';
import { Workings } from '../workings/Workings.tsx';
import { judge, type Result, readResult } from './verdict.ts';
import { EXAMPLE_GAMES, rowsAround, WinsChart } from './WinsChart.tsx';

/** Until the totals are typed in: what a class can expect. */
function Example(): JSX.Element {
  return (
    <>
      <div class="lab-finding">
        <p class="lab-headline">{text.value.odds.usual(EXAMPLE_GAMES, ...usualWins(EXAMPLE_GAMES, CHANCE))}</p>
      </div>
      <WinsChart games={EXAMPLE_GAMES} />
    </>
  );
}

function Verdict({ wins, games }: Result): JSX.Element {
  const { odds } = text.value;
  const { headline, reasons, advice } = judge({ wins, games }, odds);
  useLayoutEffect(() => host.announce(`${headline}.`, reasons, advice), [reasons]);
  return (
    <>
      <div class="lab-finding">
        <p class="lab-figure">{percent(wins / games, 1)}</p>
        <p class="lab-headline">{headline}</p>
        <p>{reasons}</p>
        {advice && (
          <p>
            {advice} <a href={linkTo('shuffle')}>{odds.seeShuffles}</a>
          </p>
        )}
      </div>
      <WinsChart games={games} wins={wins} />
      <Workings
        name={`class-${wins}-of-${games}`}
        rows={() => rowsAround({ wins, games })}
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
