import './reveal.css';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { at } from '../../../../../cards/card.ts';
import { SCORES, WIN } from '../../../../../records/classes.ts';
import { addTotals, experimentOf, NO_GAMES } from '../../../../../simulation/experiment.ts';
import { summarise } from '../../../../../simulation/summary.ts';
import { text } from '../../../../../web/page/language.ts';
import { number } from '../../../../../web/page/numbers.ts';
import { GUESSES, resultOf } from '../../../tally.ts';
import { pooledScores, poolNote } from '../../class/store.ts';
import { usePlayed } from '../../threads.ts';
import { useStops } from '../clicker.ts';
import { useSpoken } from '../spoken.ts';
import { DotPlot } from './DotPlot.tsx';
import { guessColumns } from './Guesses.tsx';

/** The computer's games so far, at each step. The step after the last gives the answer. */
const SIZES = [0, 100, 200, 500, 1000, 2000, 5000, 1e4, 2e4, 5e4, 1e5, 2e5, 5e5, 1e6];
const STOPS = [SIZES.indexOf(100), SIZES.indexOf(1000), SIZES.length - 1, SIZES.length];
const SHARDS = SIZES.slice(1).map((size, i) => experimentOf({ from: at(SIZES, i) + 1, games: size - at(SIZES, i) }));

/** Where "one in so many" falls along the guesses, from 0 to 1. Between two it goes by ratio. */
function amongGuesses(oneIn: number): number {
  const passed = GUESSES.findLastIndex((guess) => guess <= oneIn);
  const below = Math.max(0, Math.min(GUESSES.length - 2, passed));
  const part = Math.log(oneIn / at(GUESSES, below)) / Math.log(at(GUESSES, below + 1) / at(GUESSES, below));
  return Math.max(0, Math.min(1, (below + part + 0.5) / GUESSES.length));
}

interface Found {
  readonly who: 'ours' | 'computer';
  readonly name: string;
  readonly wins: number;
  readonly games: number;
  /** The share of games for each number of hours. */
  readonly shares: readonly number[];
}

function HourBars({ found }: { readonly found: readonly Found[] }): JSX.Element {
  const top = Math.max(0.15, ...found.flatMap(({ shares }) => shares));
  return (
    <div class="hour-bars" aria-hidden="true">
      {SCORES.map((hours) => (
        <div key={hours} class={hours === WIN ? 'win' : undefined}>
          <span>
            {found.toReversed().map(({ who, shares }) => (
              <i key={who} class={who} style={{ transform: `scaleY(${(shares[hours] ?? 0) / top})` }} />
            ))}
          </span>
          {hours}
        </div>
      ))}
    </div>
  );
}

export function Reveal(): JSX.Element {
  const { lesson, odds } = text.value;
  const say = lesson.reveal;
  const stepping = useStops(STOPS, 450);
  const { totals, failed } = usePlayed(SHARDS);
  const shards = Math.min(stepping.at, totals.length);
  const played = useMemo(() => totals.slice(0, shards).reduce(addTotals, NO_GAMES), [shards]);
  const ours = resultOf(pooledScores.value);
  const hours = (played.games > 0 && summarise(at(SHARDS, 0), played).hours) || {};
  const all: Found[] = [
    {
      who: 'ours',
      name: say.ours(ours.games),
      ...ours,
      shares: pooledScores.value.hours.map((games) => games / ours.games),
    },
    {
      who: 'computer',
      name: say.computer(played.games),
      ...played,
      shares: SCORES.map((score) => (hours[score] ?? 0) / played.games),
    },
  ];
  const found = all.filter(({ games }) => games > 0);
  const rate = ({ wins, games }: Found) => (wins ? lesson.oneIn(number(games / wins, 1)) : say.noWins);
  const moral =
    stepping.at === SIZES.length ? say.answer : at(say.prompts, STOPS.filter((stop) => stop <= stepping.at).length);
  useSpoken(stepping, ...found.map((each) => `${each.name}: ${rate(each)}.`), poolNote(), moral);
  return (
    <>
      <div class="reveal-key">
        {found.map((each) => (
          <p key={each.who} class={each.who}>
            <i /> {each.name}: <b>{rate(each)}</b>
          </p>
        ))}
        {failed && <p class="problem">{odds.failed}</p>}
      </div>
      <div class="reveal-hours">
        <HourBars found={found} />
        <p>{lesson.tally.axis}</p>
      </div>
      <DotPlot columns={guessColumns()} axis={say.guesses}>
        {found.map(
          ({ who, wins, games }) =>
            wins > 0 && (
              <i key={who} class={`reveal-mark ${who}`} style={{ left: `${100 * amongGuesses(games / wins)}%` }} />
            ),
        )}
      </DotPlot>
      {poolNote() && <p class="muted pool-note">{poolNote()}</p>}
      <p class={`slide-point reveal-moral ${moral === say.answer ? 'answer' : ''}`}>{moral}</p>
    </>
  );
}
