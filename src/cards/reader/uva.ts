// A file for UVa problem 170 lists each deck bottom card first, and says so only in its last line, a lone `#`.
// That is also how an empty comment looks, so the lines around it are weighed.
import { RANKS } from '../card.ts';
import { DeckError, type OnNotice } from '../deck-problem.ts';
import type { LineKind, Listing } from './assembler.ts';
import type { Order } from './order.ts';

/** A spreadsheet may have quoted it, and added empty cells. */
export const isMark = (line: string): boolean => /^[\s"]*#[\s",;\p{Cc}]*$/u.test(line);

/** A `#` that ends a UVa file if no cards follow. */
interface Mark {
  readonly line: number;
  readonly isAfterCards: boolean;
  /** Not if it has a comment beside it, which it may be part of. */
  isSure: boolean;
}

export class UvaDetector {
  readonly #onNotice: OnNotice;
  #mark: Mark | undefined;
  #lastKind: LineKind | undefined;
  /** Whether every line so far was nothing but cards. */
  #isBare = true;
  /** Whether every deck so far was bare rows of thirteen, as in UVa's files. */
  #hasUvaLayout = true;
  /** Whether a lone `#` came before any deck, as the edge of a comment. */
  #hasBanners = false;
  #hasDecks = false;

  constructor(onNotice: OnNotice) {
    this.#onNotice = onNotice;
  }

  get hasMark(): boolean {
    return this.#mark !== undefined;
  }

  seeLine(kind: LineKind, text: string, line: number, isInDeck: boolean): void {
    if (kind === 'plain' || kind === 'cards') {
      if (this.#mark?.isSure) throw new DeckError({ kind: 'stray-mark', line: this.#mark.line });
      if (this.#mark && this.#hasUvaLayout) this.#onNotice({ kind: 'maybe-uva' });
      this.#mark = undefined;
    } else if (kind === 'comment') this.#seeComment(text, line, isInDeck);
    if (kind !== 'plain') this.#isBare = false;
    this.#lastKind = kind;
  }

  #seeComment(text: string, line: number, isInDeck: boolean): void {
    if (isMark(text) && !this.#hasDecks) this.#hasBanners = true;
    else if (isMark(text) && !isInDeck) {
      const isAfterCards = this.#lastKind === 'plain' || this.#lastKind === 'cards';
      this.#mark = { line, isAfterCards, isSure: isAfterCards };
    } else if (this.#mark) this.#mark.isSure = false;
  }

  seeJson(): void {
    this.#isBare = false;
  }

  seeDeck({ rows }: Listing): void {
    this.#hasDecks = true;
    this.#hasUvaLayout &&= this.#isBare && rows.every(({ codes }) => codes.length === RANKS.length);
  }

  seeDeckOnOneLine(): void {
    this.#hasDecks = true;
    this.#hasUvaLayout = false;
    this.#lastKind = 'plain';
  }

  /** The order that the text so far implies. Before its end, a `#` might still have come. */
  chooseOrder(isAtEnd: boolean): Order {
    if (this.#mark && (this.#mark.isSure || this.#hasUvaLayout)) {
      this.#onNotice({ kind: 'uva' });
      return 'bottom-first';
    }
    if (this.#hasUvaLayout && (!isAtEnd || this.#lastKind === 'comment')) this.#onNotice({ kind: 'maybe-uva' });
    return 'top-first';
  }

  /** At the end of a text that was read top card first, a closing `#` must not pass without a word. */
  checkUnusedMark(): void {
    const mark = this.#mark;
    if (mark?.isSure) throw new DeckError({ kind: 'stray-mark', line: mark.line });
    if (mark && (mark.isAfterCards || !this.#hasBanners)) this.#onNotice({ kind: 'maybe-uva' });
  }
}
