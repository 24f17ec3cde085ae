import { useSignal } from '@preact/signals';
import { Eraser, Undo2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { type Card, PACK, SUITS, type Suit, suitOf } from '../../../cards/card.ts';
import { SUIT_PATHS } from '../../board/suits.ts';
import { host } from '../../page/host.ts';
import { text } from '../../page/language.ts';
import { CardFace } from '../../table/drawings/CardFace.tsx';
import { addCard, canTakeBack, preview, startAgain, takeBack, typed } from './draft.ts';

/** A real pack is entered by pictures alone: a suit, then one of its cards. All 52 at once are too small to tap. */
export function Picker(): JSX.Element {
  const { cards: names, decks: say } = text.value;
  const shown = useSignal<Suit>('S');
  const { slots, found } = preview.value;
  const isTaken = (card: Card) => found !== undefined || slots.some((slot) => slot.card === card);

  function tap(card: Card): void {
    if (isTaken(card)) return;
    addCard(card);
    host.announce(names.card(card));
  }

  return (
    <fieldset class="deck-picker">
      <legend>{say.tap}</legend>
      <div class="deck-suits">
        {SUITS.map((suit) => (
          <label key={suit} class={`face suit-${suit}`}>
            <input
              type="radio"
              name="deck-suit"
              aria-label={say.suits[suit]}
              checked={suit === shown.value}
              onChange={() => (shown.value = suit)}
            />
            <svg viewBox="-60 -60 120 120" aria-hidden="true">
              <path d={SUIT_PATHS[suit]} />
            </svg>
          </label>
        ))}
        <button
          type="button"
          class="button"
          aria-label={say.takeBack}
          title={say.takeBack}
          aria-disabled={!canTakeBack.value}
          onClick={takeBack}
        >
          <Undo2 aria-hidden="true" />
        </button>
        <button
          type="button"
          class="button"
          aria-label={say.clear}
          title={say.clear}
          aria-disabled={!typed.value}
          onClick={startAgain}
        >
          <Eraser aria-hidden="true" />
        </button>
      </div>
      <div class="deck-cards">
        {PACK.filter((card) => suitOf(card) === shown.value).map((card) => (
          <button
            key={card}
            type="button"
            aria-label={names.card(card)}
            aria-disabled={isTaken(card)}
            onClick={() => tap(card)}
          >
            <CardFace card={card} />
          </button>
        ))}
      </div>
    </fieldset>
  );
}
