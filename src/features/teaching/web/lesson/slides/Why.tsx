import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { text } from '../../../../../web/page/language.ts';
import { FIRST_SHOWN, gameOf } from '../../../shown-game.ts';
import { OtherDeals } from '../../proofs/OtherDeals.tsx';
import { CardLine, GameClock, lineCaption } from '../../proofs/Unrolling.tsx';
import { arrowsCaption, UNTANGLED, Untangling } from '../../proofs/Untangling.tsx';
import { Stepper } from '../../Stepper.tsx';
import { useStops } from '../clicker.ts';
import { useSpoken } from '../spoken.ts';

export function InALine(): JSX.Element {
  const [reason, ending, moral] = text.value.odds.lineProof;
  const [game, setGame] = useState(() => gameOf(FIRST_SHOWN));
  const { length } = game.line;
  // One step past the last card draws the moral.
  const stepping = useStops([1, 2, 3, length, length + 1], 260);
  const shown = { game, turned: Math.min(length, stepping.at) };
  const point = stepping.at < length ? reason : stepping.at === length ? ending : moral;
  useSpoken(stepping, lineCaption(shown), point);
  return (
    <>
      <div class="baize line-clock">
        <GameClock {...shown} />
      </div>
      <div class="slide-words">
        <p class={point === moral ? 'slide-point line-reason' : 'line-reason'}>{point}</p>
        <div class="baize line-cards">
          <CardLine {...shown} />
        </div>
        <p class="line-caption">{lineCaption(shown)}</p>
        <div class="row slide-controls">
          <Stepper stepping={stepping} />
          <OtherDeals
            show={(deal) => {
              setGame(gameOf(deal));
              stepping.jumpTo(0);
            }}
          />
        </div>
      </div>
    </>
  );
}

export function TheArrows(): JSX.Element {
  const [reason, ending, moral] = text.value.odds.arrowsProof;
  const [{ deck }, setDeal] = useState(FIRST_SHOWN);
  const stepping = useStops([1, 2, UNTANGLED - 1, UNTANGLED, UNTANGLED + 1], 500);
  const shown = { deck, step: stepping.at };
  const point = stepping.at < UNTANGLED ? reason : stepping.at === UNTANGLED ? ending : moral;
  useSpoken(stepping, arrowsCaption(shown), point);
  return (
    <>
      <div class="slide-words">
        <p>{point}</p>
        <p class="slide-point">{arrowsCaption(shown)}</p>
        <div class="row slide-controls">
          <Stepper stepping={stepping} />
          <OtherDeals show={setDeal} />
        </div>
      </div>
      <div class="baize slide-picture">
        <Untangling {...shown} />
      </div>
    </>
  );
}
