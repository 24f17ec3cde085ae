import '../../board/card.css';
import type { JSX } from 'preact';
import { type Card, indexOfRank, isCard, rankOf, suitOf } from '../../../cards/card.ts';
import type { Slot } from '../../../cards/notation/faults.ts';
import { SUIT_PATHS } from '../../board/suits.ts';
import { text } from '../../page/language.ts';

interface Props {
  readonly class: string;
  readonly label: string;
  readonly slots: readonly Slot[];
  /** Empty places are drawn up to this many. */
  readonly places?: number;
}

/** Cards in rows of thirteen, so that in a whole deck each column is a pile. They are too small for pips. */
export function Spread({ class: look, label, slots, places = 0 }: Props): JSX.Element {
  const { cards: names, decks: say } = text.value;
  return (
    <ol class={`spread ${look}`} aria-label={label}>
      {slots.map(({ word, card, fault }, place) => {
        const rank = card && rankOf(card as Card);
        const suit = isCard(card) ? suitOf(card) : undefined;
        const name = isCard(card) ? names.card(card) : rank ? names.rank(rank) : say.notACard(word);
        const remark = fault === 'repeated' ? say.repeated : fault === 'no-suit' ? say.noSuit : String;
        return (
          <li key={place} class={fault && 'faulty'} title={fault && remark(name)}>
            <svg class={`face suit-${suit}`} viewBox="-25 -35 50 70" role="img" aria-label={remark(name)}>
              <text y={suit ? -3 : 11}>{rank ? indexOfRank(rank) : '?'}</text>
              {suit && <path d={SUIT_PATHS[suit]} transform="translate(0 17) scale(.24)" />}
            </svg>
          </li>
        );
      })}
      {Array.from({ length: places - slots.length }, (_, i) => (
        <li key={slots.length + i} class="empty" aria-hidden="true" />
      ))}
    </ol>
  );
}
