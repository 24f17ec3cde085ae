import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { SchoolClass } from '../../../../records/classes.ts';
import { host } from '../../../../web/page/host.ts';
import { text } from '../../../../web/page/language.ts';
import { percent } from '../../../../web/page/numbers.ts';
import { type Result, resultOf, scoresIn } from '../../tally.ts';
import { chancesAround, judge, readResult } from '../../verdict.ts';
import { attempt } from '../attempt.ts';
import { classes, pool } from '../class/store.ts';
import { expectation, Verdict } from '../class/Verdict.tsx';
import { EXAMPLE_GAMES, WinsChart } from '../class/WinsChart.tsx';
import { Fields } from './Fields.tsx';
import { ask, asked, linkTo } from './steps.ts';
import { Workings } from './Workings.tsx';

/** Each class of the lesson that has played, and the classes that it pools. */
function SavedTallies(): JSX.Element | null {
  const { odds } = text.value;
  const groups: (readonly SchoolClass[])[] = [...classes.value.values()].map((each) => [each]);
  if (pool.value.length > 1) groups.push(pool.value);
  const tallies = groups
    .map((group) => ({ name: group.map(({ name }) => name.value).join(' + '), ...resultOf(scoresIn(group)) }))
    .filter(({ games }) => games > 0);
  if (tallies.length === 0) return null;
  return (
    <fieldset class="lab-tallies">
      <legend>{odds.savedTallies}</legend>
      {tallies.map(({ name, wins, games }, i) => (
        <button key={i} type="button" class="button" onClick={() => ask({ wins, games })}>
          <b>{name}</b> {odds.result(wins, games)}
        </button>
      ))}
    </fieldset>
  );
}

function Findings(result: Result): JSX.Element {
  const { odds } = text.value;
  const { wins, games } = result;
  useLayoutEffect(() => {
    const { headline, reasons, advice } = judge(result, odds);
    host.announce(`${headline}.`, reasons, advice);
  }, [wins, games, odds]);
  return (
    <>
      <div class="lab-finding">
        <p class="lab-figure">{percent(wins / games, 1)}</p>
        <Verdict result={result} look="lab-headline" shufflesLink={linkTo('shuffle')} />
      </div>
      <WinsChart games={games} wins={wins} />
      <Workings
        name={`class-${wins}-of-${games}`}
        rows={() => chancesAround(result)}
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
        <SavedTallies />
      </div>
      {!isAsked && (
        <>
          <div class="lab-finding">
            <p class="lab-headline">{expectation()}</p>
          </div>
          <WinsChart games={EXAMPLE_GAMES} />
        </>
      )}
      {result && <Findings {...result} />}
    </>
  );
}
