// Gathers rows of cards into whole decks, and says what is wrong with any that are not.
import { KING, RANKS, SUITS } from '../card.ts';
import { DeckError } from '../deck-problem.ts';
import { type Code, codeOf, DECK_SIZE, hasSuit, takeStock, written, ZERO } from './codes.ts';
import { shortened } from './words.ts';

/** A whole deck, and how it was laid out. */
export interface Gathered {
  readonly codes: readonly Code[];
  readonly rows: readonly Span[];
  /** Whether it came as thirteen lines, paragraphs or arrays of four. */
  readonly likePiles: boolean;
}

/** How a row or a column is numbered. `number` is NaN if the word is not one. */
export interface Label {
  readonly word: string;
  readonly number: number;
}

/** The cards that one row gave. */
interface Span {
  readonly line: number;
  readonly cards: number;
  readonly label?: Label;
}

const seen = new Uint8Array(ZERO + 1);

/** No card is there too often, which with 52 of them means that none is missing. */
function isWhole(codes: readonly Code[]): boolean {
  const each = hasSuit(codes[0] as Code) ? 1 : SUITS.length;
  seen.fill(0);
  for (const code of codes) if (++(seen[code === ZERO ? codeOf(10) : code] as number) > each) return false;
  return true;
}

export class Hand {
  /** The deck so far. After a refusal, the cards that were refused. */
  codes: Code[] = [];
  #rows: Span[] = [];
  #groups: number[] = [];
  readonly #take: (deck: Gathered) => void;

  constructor(take: (deck: Gathered) => void) {
    this.#take = take;
  }

  /** A deck ends where a row does, unless that row holds several whole decks. */
  add(codes: readonly Code[], line: number, label?: Label): void {
    const held = this.codes.length;
    if (held === 0 && codes.length > DECK_SIZE && codes.length % DECK_SIZE === 0) {
      for (let from = 0; from < codes.length; from += DECK_SIZE) this.add(codes.slice(from, from + DECK_SIZE), line);
      return;
    }
    // A row that overshoots by more than the deck lacks belongs to the next deck.
    if (held > 0 && (codes.length >= DECK_SIZE || held + codes.length - DECK_SIZE > DECK_SIZE - held)) this.#refuse();
    if (held > 0 && label) this.#checkNumber(label, line);
    if (held > 0) this.#checkSuit(codes[0] as Code, line);
    for (const code of codes) this.codes.push(code);
    this.#rows.push({ line, cards: codes.length, label });
    if (this.codes.length < DECK_SIZE) return;
    if (this.codes.length > DECK_SIZE || !isWhole(this.codes)) this.#refuse();
    const deck = { codes: this.codes, rows: this.#rows, likePiles: this.#isLikePiles() };
    this.clear();
    this.#take(deck);
  }

  clear(): void {
    this.codes = [];
    this.#rows = [];
    this.#groups = [];
  }

  /** Notes a blank line, or the end of an array. */
  endGroup(): void {
    const held = this.codes.length;
    if (held > (this.#groups.at(-1) ?? 0)) this.#groups.push(held);
  }

  /** Refuses an unfinished deck. */
  close(): void {
    if (this.codes.length > 0) this.#refuse();
  }

  /** Rows numbered 12, 1, 2 … are not in the order that they seem to be. */
  #checkNumber({ word, number }: Label, line: number): void {
    const { label: above, line: lineAbove } = this.#rows.at(-1) as Span;
    if (Number.isNaN(number) || number - 1 === above?.number) return;
    // The row above is to blame if it has no number, or if this is the second row and says so.
    if (above && (Number.isNaN(above.number) || (this.#rows.length === 1 && number === 2)))
      throw new DeckError({ kind: 'misnumbered', line: lineAbove, word: shortened(above.word) });
    throw new DeckError({ kind: 'misnumbered', line, word: shortened(word) });
  }

  #checkSuit(code: Code, line: number): void {
    const first = this.codes[0] as Code;
    if (hasSuit(code) === hasSuit(first)) return;
    const [bare, bareLine] = hasSuit(first) ? [code, line] : [first, this.#lineOf(0)];
    throw new DeckError({ kind: 'no-suit', line: bareLine, word: written(bare).replace('T', '10') });
  }

  #isLikePiles(): boolean {
    if (this.#rows.length === RANKS.length) return this.#rows.every(({ cards }) => cards === SUITS.length);
    return this.#groups.length === RANKS.length - 1 && this.#groups.every((held, i) => held === (i + 1) * SUITS.length);
  }

  #lineOf(place: number): number {
    let passed = 0;
    for (const { line, cards } of this.#rows) {
      passed += cards;
      if (place < passed) return line;
    }
    throw new RangeError(`No card ${place} in this hand`);
  }

  #refuse(): never {
    const { codes } = this;
    if (codes.includes(ZERO) && codes.includes(codeOf(10)) && !codes.includes(codeOf(KING)))
      throw new DeckError({ kind: 'numbering', line: this.#lineOf(codes.indexOf(ZERO)), word: '0' });
    const { repeated, missing, surplus } = takeStock(codes);
    const line = this.#lineOf(surplus[0] ?? 0);
    throw new DeckError({ kind: 'wrong-cards', line, cards: codes.length, repeated, missing });
  }
}
