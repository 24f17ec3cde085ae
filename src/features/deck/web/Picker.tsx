import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { type Card, PACK, SUITS, type Suit, suitOf } from '../../../cards/card.ts';
import { SUIT_PATHS } from '../../../web/board/suits.ts';
import { host } from '../../../web/page/host.ts';
import { text } from '../../../web/page/language.ts';
import { CardFace } from '../../../web/table/drawings/CardFace.tsx';
import { putCard } from '../editing.ts';
import { chosenPlace, draft, edit, places, preview, target } from './draft.ts';
import { nameOf } from './Spread.tsx';

const shown = signal<Suit>('S');

/** A real pack is entered by pictures alone: a suit, then one of its cards. All 52 at once are too small to tap. */
export function Picker(): JSX.Element {
  const { cards: names, decks: say } = text.value;
  const chosen = chosenPlace.value;
  // A chosen place takes any card, so that two cards of a whole deck can change places.
  const isTaken = (card: Card) => chosen === undefined && preview.value.slots.some((slot) => slot.card === card);

  function tap(card: Card): void {
    if (isTaken(card)) return;
    edit(putCard(draft.value, target.value, card));
    host.announce(names.card(card));
  }

  return (
    <fieldset class="deck-picker">
      <legend>
        {chosen === undefined ? say.tap(target.value + 1) : say.place(chosen + 1, nameOf(places.value[chosen]))}
      </legend>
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
