import type { JSX } from 'preact';
import { usualWins } from '../../../../odds/verdict.ts';
import { text } from '../../../../web/page/language.ts';
import { CHANCE } from '../../counts.ts';
import type { Result } from '../../tally.ts';
import { judge } from '../../verdict.ts';
import { EXAMPLE_GAMES } from './WinsChart.tsx';

/** What a class can expect, before it has played. */
export function expectation(): string {
  return text.value.odds.usual(EXAMPLE_GAMES, ...usualWins(EXAMPLE_GAMES, CHANCE));
}

interface Props {
  readonly result: Result;
  /** The class of the headline, and the link to the shuffle chart, on this screen. */
  readonly look: string;
  readonly shufflesLink: string;
}

/** Whether a fair shuffle explains a class's result, and why. */
export function Verdict({ result, look, shufflesLink }: Props): JSX.Element {
  const { odds } = text.value;
  const { headline, reasons, advice } = judge(result, odds);
  return (
    <>
      <p class={look}>{headline}</p>
      <p>{reasons}</p>
      {advice && (
        <p>
          {advice} <a href={shufflesLink}>{odds.seeShuffles}</a>
        </p>
      )}
    </>
  );
}
