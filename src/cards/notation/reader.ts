// Reads decks from text that arrives in pieces, in stages: lines and JSON, columns, cards, decks, order.
// Whole decks wait only for the end of a UVa file, which is listed bottom card first and says so in its last line.
import { RANKS, SUITS } from '../card.ts';
import { DeckError, type DeckNotice } from '../deck-problem.ts';
import { type Code, DECK_SIZE, hasSuit, isKnown, UNKNOWN } from './codes.ts';
import { cutter } from './cutter.ts';
import type { Row } from './faults.ts';
import { readJson } from './json.ts';
import { arrange, type Order, type ReadDeck } from './order.ts';
import { skimPlain } from './plain.ts';
import { Rows } from './rows.ts';
import { type Listener, Sheet } from './sheet.ts';
import type { Entry } from './table.ts';
import { codesIn } from './words.ts';

export interface ReaderOptions {
  readonly order?: Order;
  /** Reads as UVa problem 170 does: bottom card first, as far as a line holding only `#`. */
  readonly uva?: boolean;
  readonly needsSuits?: boolean;
  /** Told, once each, of the choices made where two readings were possible. */
  readonly onNotice?: (notice: DeckNotice) => void;
}

/** How many decks in UVa's layout may wait for its closing `#`. */
const MOST_WAITING = 250_000;
const MARK = /^[\s"]*#[\s",;\p{Cc}]*$/u;
/** Heads the listing of a deck that its own text calls piles. */
const PILES = '\xff';

export class DeckReader implements Listener {
  decks = 0;
  /** Whether a UVa file has ended. What follows is only searched for cards to mention. */
  finished = false;
  readonly #options: ReaderOptions;
  readonly sheet: Sheet = new Sheet(this);
  readonly #rows = new Rows(this.sheet);
  readonly #noticed = new Set<DeckNotice['kind']>();
  readonly #told: Order | undefined;
  #order: Order | undefined;
  /** A character a card, since a great many may wait. */
  #listings: string[] = [];
  #last: Parameters<Listener['saw']>[0] | undefined;
  #bare = true;
  /** Whether a lone `#` came before any deck, as the edge of a comment. */
  #banners = false;
  #likeUva = true;
  /** A `#` that will mark a UVa file if no cards follow. It is not `sure` if it may be part of a comment. */
  #mark: { line: number; sure: boolean } | undefined;
  #cardsAfterEnd = 0;

  readonly #cut = cutter({
    line: (text, line) => this.#takeLine(text, line),
    json: (value, text, line) => {
      this.#bare = false;
      if (this.finished) this.#takeLine(text.slice(0, 2000), line);
      else readJson(value, text, line, this.#told === 'piles', this.#rows, this.sheet);
    },
    isRow: (start) => this.#rows.isRow(start),
    skim: (text, from) => {
      // Skimming overlooks the layout, which matters until the order is known, and for piles.
      if (!this.#told || this.#told === 'piles' || this.finished || this.#rows.table) return undefined;
      const { hand, titles } = this.sheet;
      if (hand.rows.length > 0 || hand.size < DECK_SIZE || titles.length > 0) return undefined;
      return skimPlain(text, from, (codes) => this.#keep(codes, ''));
    },
  });

  constructor(options: ReaderOptions = {}) {
    this.#options = options;
    this.#order = this.#told = options.uva ? 'bottom-first' : options.order;
  }

  /** Whether whole decks are being kept back, in case this is a UVa file. */
  get waiting(): boolean {
    return this.#listings.length > 0;
  }

  /** The decks that this piece completes. Those before a bad one are yielded before it is refused. */
  *read(text: string, last = false): Generator<ReadDeck> {
    try {
      this.#cut(text, last);
      if (last) this.#rows.flush();
      if (last || this.sheet.hand.slip || this.sheet.hand.codes.includes(UNKNOWN)) this.sheet.close();
    } catch (error) {
      // With a # further on, the order of the decks so far is in doubt: no result is better than a wrong one.
      if (this.#order || (!this.#mark && !/^#[ \t]*$/m.test(text))) yield* this.release();
      if (this.finished) return;
      throw error;
    }
    const marked = this.#mark || /(?:^|[\r\n])[ \t"]*#[\s",;]*$/.test(text.slice(-200));
    if (!last && (this.#order || !(marked || (this.#likeUva && this.#listings.length <= MOST_WAITING))))
      yield* this.release();
    if (!last) return;
    if (this.decks === 0 && !this.finished) this.sheet.close(this.sheet.titles.slice(0, 1));
    if (this.decks === 0 && !this.finished) throw new DeckError({ kind: 'no-deck' });
    if (this.#mark?.sure && this.#order === 'top-first')
      throw new DeckError({ kind: 'stray-mark', line: this.#mark.line });
    yield* this.release(this.#likeUva && this.#last === 'comment');
    if (this.#mark && this.#order === 'top-first' && !this.#banners) this.notice({ kind: 'maybe-uva' });
    if (this.sheet.titles[0]) this.notice({ kind: 'skipped', line: this.sheet.titles[0].line });
  }

  /** Stops waiting for a `#`. If one comes after all, it is refused. */
  *release(inDoubt: boolean = this.#likeUva): Generator<ReadDeck> {
    if (!this.waiting) return;
    const isUva = this.#mark && (this.#mark.sure || this.#likeUva);
    if (!this.#order && (isUva || inDoubt)) this.notice({ kind: isUva ? 'uva' : 'maybe-uva' });
    this.#order ??= isUva ? 'bottom-first' : 'top-first';
    for (const listing of this.#listings.splice(0))
      yield listing[0] === PILES ? arrange(listing.slice(1), 'piles') : arrange(listing, this.#order);
  }

  readonly notice = (notice: DeckNotice): void => {
    if (!this.#noticed.has(notice.kind)) this.#options.onNotice?.(notice);
    this.#noticed.add(notice.kind);
  };

  saw(kind: Parameters<Listener['saw']>[0], { text, line }: Entry): void {
    if (this.#told) return;
    const cards = kind === 'plain' || kind === 'cards';
    if (cards && this.#mark?.sure) throw new DeckError({ kind: 'stray-mark', line: this.#mark.line });
    if (cards && this.#mark && this.#likeUva) this.notice({ kind: 'maybe-uva' });
    if (kind === 'comment' && MARK.test(text) && this.decks > 0 && this.sheet.hand.rows.length === 0)
      this.#mark = { line, sure: this.#last === 'plain' || this.#last === 'cards' };
    else if (cards) this.#mark = undefined;
    else if (kind === 'comment' && this.#mark) this.#mark.sure = false;
    this.#banners ||= this.decks === 0 && MARK.test(text);
    this.#bare &&= kind === 'plain';
    this.#last = kind;
  }

  #takeLine(text: string, line: number): void {
    const isMark = text.includes('#') && MARK.test(text);
    if (this.finished) {
      this.#cardsAfterEnd += codesIn(text).filter(isKnown).length;
      if (this.#cardsAfterEnd >= RANKS.length) this.notice({ kind: 'after-end', line: this.#mark?.line ?? line });
    } else if (isMark && this.#options.uva) {
      this.#rows.flush();
      this.sheet.close();
      [this.finished, this.#mark] = [true, { line, sure: true }];
    } else this.#rows.line({ text, line });
  }

  takeDeck(codes: readonly Code[], rows: readonly Row[], gaps: ReadonlySet<number>): void {
    const fours = rows.length === RANKS.length && rows.every((row) => row.codes.length === SUITS.length);
    const isLikePiles = fours || (gaps.size > 9 && RANKS.every((_, pile) => !pile || gaps.has(pile * SUITS.length)));
    const asPiles = rows.some(({ pile }) => pile);
    if (this.#options.needsSuits && !hasSuit(codes[0] as Code))
      throw new DeckError({ kind: 'needs-suits', line: rows[0]?.line ?? 1 });
    if (asPiles || this.#told === 'piles') {
      const uneven = rows.find((row) => row.codes.length % (codes.length / RANKS.length) > 0);
      if (uneven && rows.length < codes.length) throw new DeckError({ kind: 'uneven-pile', line: uneven.line });
    } else if (isLikePiles && !this.#told) this.notice({ kind: 'maybe-piles' });
    if (rows.length === RANKS.length && rows.filter(({ label }) => label).length >= RANKS.length - 1) {
      const misplaced = rows.find(({ label }, i) => label?.hint && label.number !== i + 1)?.label;
      if (misplaced) this.notice({ kind: 'reordered', word: misplaced.word });
    }
    this.#likeUva &&= this.#bare && rows.every((row) => row.codes.length === RANKS.length);
    this.#keep(codes, asPiles ? PILES : '');
  }

  #keep(codes: readonly Code[], head: string): void {
    this.decks++;
    this.#listings.push(head + String.fromCharCode(...codes));
  }
}

/** Every deck in a whole text. */
export function decksIn(text: string, reader: DeckReader = new DeckReader()): Generator<ReadDeck> {
  return reader.read(text, true);
}
