import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { at } from '../../../../../cards/card.ts';
import type { Method } from '../../../../../cards/hand-shuffle.ts';
import { text } from '../../../../../web/page/language.ts';
import { percent } from '../../../../../web/page/numbers.ts';
import { resultOf } from '../../../tally.ts';
import { pooledScores, poolNote } from '../../class/store.ts';
import { expectation, Verdict } from '../../class/Verdict.tsx';
import { EXAMPLE_GAMES, WinsChart } from '../../class/WinsChart.tsx';
import { Stepper } from '../../Stepper.tsx';
import { Mixing } from '../../shuffles/Mixing.tsx';
import { ShuffleChart } from '../../shuffles/ShuffleChart.tsx';
import { GAMES_A_BAR, TIMES, useShuffledWins } from '../../shuffles/shuffling.ts';
import { Toggles } from '../../Toggles.tsx';
import { useStops } from '../clicker.ts';
import { useSpoken } from '../spoken.ts';

export function OurShuffling(): JSX.Element {
  const { lesson, odds } = text.value;
  const { wins, games } = resultOf(pooledScores.value);
  if (games === 0)
    return (
      <>
        <div class="slide-words">
          <p class="slide-point">{expectation()}</p>
          <p>
            <a href="#/lesson/tally">{lesson.noGames}</a>
          </p>
        </div>
        <WinsChart games={EXAMPLE_GAMES} />
      </>
    );
  return (
    <>
      <div class="slide-words">
        <p>
          <b>{odds.result(wins, games)}</b> <span class="muted pool-note">{poolNote()}</span>
        </p>
        <Verdict result={{ wins, games }} look="slide-point" shufflesLink="#/lesson/mixing" />
      </div>
      <WinsChart games={games} wins={wins} />
    </>
  );
}

export function HowMany(): JSX.Element {
  const { odds } = text.value;
  const say = odds.shuffles;
  const [method, setMethod] = useState<Method>('riffle');
  const stepping = useStops([1, 2, 3, 7, TIMES[method].length - 1], 900);
  const shown = { method, pack: 'ranks', times: at(TIMES[method], stepping.at) } as const;
  const { wins, failed } = useShuffledWins(shown);
  const won = wins[stepping.at];
  const finding = `${say.wonAfter(method, shown.times)}: ${won === undefined ? '…' : percent(won / GAMES_A_BAR, 1)}`;
  const moral = stepping.at >= 7 ? say.morals[method] : say.intro;
  useSpoken(stepping, `${finding}.`, moral);
  return (
    <>
      <div class="slide-words">
        <Mixing {...shown} />
        <p class={failed ? 'problem' : 'slide-point'}>{failed ? odds.failed : finding}</p>
        <p class="mixing-moral">{moral}</p>
        <div class="row slide-controls">
          <Stepper stepping={stepping} />
          <Toggles legend={say.method} labels={say.methods} chosen={method} choose={(other) => setMethod(other)} />
        </div>
      </div>
      <ShuffleChart method={method} times={shown.times} wins={wins} />
    </>
  );
}
