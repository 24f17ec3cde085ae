import './mixing.css';
import type { JSX } from 'preact';

import { at, KING, PACK, rankOf } from '../../../../cards/card.ts';
import { type HandShuffle, packsAfterShuffles } from '../../../../cards/hand-shuffle.ts';
import { text } from '../../../../web/page/language.ts';

/** The pack seen from the side, top card first. Heights rise through the sorted pack, so that runs show as stairs. */
export function Mixing({ method, pack, times }: HandShuffle): JSX.Element {
  const packs = packsAfterShuffles(1, { method, pack, times });
  const [sorted, mixed] = [at(packs, 0), at(packs, -1)];
  return (
    <figure class="baize mixing">
      <figcaption>{text.value.odds.shuffles.mixing(method, times)}</figcaption>
      <div aria-hidden="true">
        {sorted.map((card, first) => (
          <i
            key={card}
            class={rankOf(card) === KING ? 'king' : undefined}
            style={{ '--first': first / PACK.length, transform: `translateX(${100 * mixed.indexOf(card)}%)` }}
          />
        ))}
      </div>
    </figure>
  );
}
