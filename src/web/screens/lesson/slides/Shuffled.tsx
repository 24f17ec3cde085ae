import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { at } from '../../../../cards/card.ts';
import type { Method } from '../../../../cards/hand-shuffle.ts';
import { usualWins } from '../../../../odds/verdict.ts';
import { text } from '../../../page/language.ts';
import { judge } from '../../odds/class/verdict.ts';
import { EXAMPLE_GAMES, WinsChart } from '../../odds/class/WinsChart.tsx';
import { Toggles } from '../../odds/controls/Toggles.tsx';
import { percent } from '../../odds/format.ts';
import { CHANCE } from '../../odds/numbers.ts';
import { Stepper } from '../../odds/proofs/Stepper.tsx';
import { Mixing } from '../../odds/shuffles/Mixing.tsx';
import { ShuffleChart } from '../../odds/shuffles/ShuffleChart.tsx';
import { GAMES_A_BAR, TIMES, useShuffledWins } from '../../odds/shuffles/shuffling.ts';
import { resultOf } from '../classes/class.ts';
import { pooled } from '../classes/store.ts';
import { useStops } from '../projector/clicker.ts';
import { useSpoken } from '../projector/spoken.ts';

export function OurShuffling(): JSX.Element {
  const { lesson, odds } = text.value;
  const { wins, games } = resultOf(pooled.value);
  if (games === 0)
    return (
      <>
        <div class="slide-words">
          <p class="slide-point">{odds.usual(EXAMPLE_GAMES, ...usualWins(EXAMPLE_GAMES, CHANCE))}</p>
          <p>
            <a href="#/lesson/tally">{lesson.noGames}</a>
          </p>
        </div>
        <WinsChart games={EXAMPLE_GAMES} />
      </>
    );
  const { headline, reasons, advice } = judge({ wins, games }, odds);
  return (
    <>
      <div class="slide-words">
        <p class="slide-point">
          {odds.result(wins, games)}
          <br />
          {headline}
        </p>
        <p>{reasons}</p>
        {advice && (
          <p>
            {advice} <a href="#/lesson/mixing">{odds.seeShuffles}</a>
          </p>
        )}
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
