import '../../board/card.css';
import type { JSX } from 'preact';
import { type Card, indexOfRank, isCard, rankOf, suitOf } from '../../../cards/card.ts';
import type { WrittenCard } from '../../../cards/deck-problem.ts';
import { SUIT_PATHS } from '../../board/suits.ts';
import { text } from '../../page/language.ts';

interface Props {
  readonly class: string;
  readonly label: string;
  readonly cards: readonly WrittenCard[];
  readonly repeated?: readonly WrittenCard[];
  /** Empty places are drawn up to this many. */
  readonly places?: number;
}

/** Cards in rows of thirteen, so that in a whole deck each column is a pile. They are too small for pips. */
export function Spread({ class: look, label, cards, repeated = [], places = 0 }: Props): JSX.Element {
  const { cards: names, decks: say } = text.value;
  return (
    <ol class={`spread ${look}`} aria-label={label}>
      {cards.map((card, place) => {
        const rank = rankOf(card as Card);
        const suit = isCard(card) ? suitOf(card) : undefined;
        const name = isCard(card) ? names.card(card) : names.rank(rank);
        const again = repeated.includes(card);
        return (
          <li key={place} class={again ? 'repeated' : undefined}>
            <svg
              class={`face suit-${suit}`}
              viewBox="-25 -35 50 70"
              role="img"
              aria-label={again ? say.repeated(name) : name}
            >
              <text y={suit ? -3 : 11}>{indexOfRank(rank)}</text>
              {suit && <path d={SUIT_PATHS[suit]} transform="translate(0 17) scale(.24)" />}
            </svg>
          </li>
        );
      })}
      {Array.from({ length: places - cards.length }, (_, i) => (
        <li key={cards.length + i} class="empty" aria-hidden="true" />
      ))}
    </ol>
  );
}
