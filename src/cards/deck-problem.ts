import type { Card, Rank } from './card.ts';
import { InputError } from './input-error.ts';

/** A card as it was written: a rank alone in a deck without suits. */
export type WrittenCard = Card | Rank;

export interface Repeat {
  readonly card: WrittenCard;
  readonly times: number;
}

export type WordFault = 'unknown-card' | 'joker' | 'knight' | 'numbering' | 'no-suit' | 'misnumbered';

export type DeckProblem =
  | { readonly kind: 'no-deck' | 'not-text' | 'long-paste' | 'needs-suits' }
  | {
      readonly kind: 'long-line' | 'long-json' | 'bad-json' | 'needs-suits' | 'uneven-pile' | 'stray-mark';
      readonly line: number;
    }
  | { readonly kind: WordFault; readonly line: number; readonly word: string }
  | {
      readonly kind: 'wrong-cards';
      readonly line: number;
      readonly cards: number;
      readonly repeated: readonly Repeat[];
      readonly missing: readonly WrittenCard[];
    };

export class DeckError extends InputError<DeckProblem> {}

/** A choice that the reader made where the text could be read in two ways. */
export type DeckNotice =
  { readonly kind: 'uva' | 'maybe-uva' | 'maybe-piles' } | { readonly kind: 'skipped'; readonly line: number };
