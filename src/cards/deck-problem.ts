import type { Card, Rank } from './card.ts';
import { InputError } from './input-error.ts';

/** A card as it was written: a rank alone in a deck without suits. */
export type WrittenCard = Card | Rank;

export interface Repeat {
  /** As it was typed. */
  readonly card: string;
  readonly times: number;
}

export type WordFault = 'unknown-card' | 'joker' | 'knight' | 'numbering' | 'no-suit' | 'misnumbered' | 'left-over';

export interface WordProblem {
  readonly kind: WordFault;
  readonly line: number;
  readonly word: string;
}

export type DeckProblem =
  | { readonly kind: 'no-deck' | 'not-text' | 'long-paste' | 'needs-suits' }
  | {
      readonly kind: 'long-line' | 'open-quote' | 'needs-suits' | 'uneven-pile' | 'stray-mark';
      readonly line: number;
    }
  | { readonly kind: 'long-json' | 'deep-json' | 'bad-json' | 'no-cards-in-json'; readonly line: number }
  /** A column or field such as "position" numbers the rows, and `word` is not its next number. */
  | { readonly kind: 'unsorted'; readonly line: number; readonly word: string; readonly heading: string }
  | WordProblem
  | {
      readonly kind: 'wrong-cards';
      readonly line: number;
      readonly cards: number;
      readonly repeated: readonly Repeat[];
      readonly missing: readonly string[];
      /** A word that was taken for a title, and may be the missing card. */
      readonly mistaken?: WordProblem;
    };

export class DeckError extends InputError<DeckProblem> {}

/** Each thing to say of a problem, in order. */
export function causesOf(problem: DeckProblem): readonly DeckProblem[] {
  return problem.kind === 'wrong-cards' && problem.mistaken ? [problem.mistaken, problem] : [problem];
}

/** A choice that the reader made where the text could be read in two ways. */
export type DeckNotice =
  | { readonly kind: 'uva' | 'maybe-uva' | 'maybe-piles' }
  | { readonly kind: 'skipped' | 'commented' | 'after-end'; readonly line: number }
  /** A column or label that numbers the rows in another order. */
  | { readonly kind: 'reordered'; readonly word: string }
  /** Two columns or fields that could each be the cards. */
  | { readonly kind: 'rival'; readonly read: string; readonly other: string };

export type OnNotice = (notice: DeckNotice) => void;
