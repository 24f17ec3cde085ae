import '../../../web/board/card.css';
import type { JSX } from 'preact';
import { type Card, indexOfRank, isCard, PACK, rankOf, suitOf } from '../../../cards/card.ts';
import type { WrittenCard } from '../../../cards/deck-problem.ts';
import type { Slot } from '../../../cards/reader/faults.ts';
import { SUIT_PATHS } from '../../../web/board/suits.ts';
import { text } from '../../../web/page/language.ts';
import type { Place } from '../editing.ts';
import { chosenPlace, places, target } from './draft.ts';

/** What lies in a place, and what is wrong with it. */
export function nameOf(place: Place): string {
  const { cards: names, decks: say } = text.value;
  if (!place) return say.gap;
  const { word, card, fault } = place;
  if (!card) return say.notACard(word);
  const name = isCard(card) ? names.card(card) : names.rank(rankOf(card as Card));
  if (fault === 'repeated') return say.repeated(name);
  return fault === 'no-suit' ? say.noSuit(name) : name;
}

/** Too small for pips. */
function SmallCard({ slot }: { readonly slot: Slot }) {
  const { card } = slot;
  const suit = isCard(card) ? suitOf(card) : undefined;
  return (
    <svg class={`face suit-${suit}`} viewBox="-25 -35 50 70" role="img" aria-label={nameOf(slot)}>
      <text y={suit ? -3 : 11}>{card ? indexOfRank(rankOf(card as Card)) : '?'}</text>
      {suit && <path d={SUIT_PATHS[suit]} transform="translate(0 17) scale(.24)" />}
    </svg>
  );
}

/** The deck in rows of thirteen, so that when it is whole each column is a pile. Any place can be chosen. */
export function Spread(): JSX.Element {
  const say = text.value.decks;
  const shown = Array.from({ length: Math.max(PACK.length, places.value.length) }, (_, i) => places.value[i]);
  return (
    <ol class="spread deck-read" aria-label={say.understood}>
      {shown.map((slot, place) => (
        <li key={place} class={slot ? slot.fault && 'faulty' : 'empty'}>
          {slot && <SmallCard slot={slot} />}
          <input
            type="radio"
            name="deck-place"
            aria-label={say.place(place + 1, nameOf(slot))}
            checked={place === target.value}
            onClick={() => (chosenPlace.value = place)}
          />
        </li>
      ))}
    </ol>
  );
}

export function MissingCards({ cards }: { readonly cards: readonly WrittenCard[] }): JSX.Element {
  const say = text.value.decks;
  return (
    <div>
      <h2>{say.missing}</h2>
      <ol class="spread deck-missing" aria-label={say.missing}>
        {cards.map((card, i) => (
          <li key={i}>
            <SmallCard slot={{ word: card, card }} />
          </li>
        ))}
      </ol>
    </div>
  );
}
