// Reads decks from text that arrives in pieces, in stages: lines and JSON, columns, cards, decks, order.
// Whole decks wait only for the end of a UVa file, which is listed bottom card first and says so in its last line.
import { RANKS } from '../card.ts';
import { DeckError, type DeckNotice } from '../deck-problem.ts';
import { type Code, DECK_SIZE, hasSuit, isKnown, UNKNOWN } from './codes.ts';
import { cutter } from './cutter.ts';
import { readJson } from './json.ts';
import { arrange, type Order, type ReadDeck } from './order.ts';
import { skimPlain } from './plain.ts';
import { type Entry, Rows } from './rows.ts';
import { type Hand, Sheet } from './sheet.ts';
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
type Kind = 'plain' | 'cards' | 'comment' | 'title';

export class DeckReader {
  decks = 0;
  /** Whether a UVa file has ended. What follows is only searched for cards to mention. */
  finished = false;
  readonly #options: ReaderOptions;
  readonly sheet: Sheet = new Sheet(this);
  readonly rows: Rows = new Rows(this.sheet);
  readonly #noticed = new Set<DeckNotice['kind']>();
  readonly told: Order | undefined;
  #order: Order | undefined;
  /** Whole decks kept back in case this is a UVa file, at a character a card. */
  readonly waiting: string[] = [];
  #last: Kind | undefined;
  #bare = true;
  /** Whether a lone `#` came before any deck, as the edge of a comment. */
  #banners = false;
  #likeUva = true;
  /** A `#` that will mark a UVa file if no cards follow. It is not `sure` if it may be part of a comment. */
  #mark: { line: number; sure: boolean; afterCards?: boolean } | undefined;
  #cardsAfterEnd = 0;
  readonly #cut = cutter(this);

  constructor(options: ReaderOptions = {}) {
    this.#options = options;
    this.#order = this.told = options.uva ? 'bottom-first' : options.order;
  }

  /** The decks that this piece completes. Those before a bad one are yielded before it is refused. */
  *read(text: string, last = false): Generator<ReadDeck> {
    try {
      this.#cut(text, last);
      if (last) this.rows.flush();
      if (last || this.sheet.hand.slip || this.sheet.hand.codes.includes(UNKNOWN)) this.sheet.close();
    } catch (error) {
      // With a # further on, the order of the decks so far is in doubt: no result is better than a wrong one.
      if (this.#order || (!this.#mark && !/^#[ \t]*$/m.test(text))) yield* this.release();
      if (!this.finished) throw error;
    }
    const marked = this.#mark || /(?:^|[\r\n])[ \t"]*#[\s",;]*$/.test(text.slice(-200));
    const mayBeUva = !this.#order && (marked || (this.#likeUva && this.waiting.length <= MOST_WAITING));
    if (!last) return yield* mayBeUva ? [] : this.release();
    const isEmpty = this.decks === 0 && !this.finished;
    if (isEmpty && !this.rows.table?.namesCards) this.sheet.close(this.sheet.titles.slice(0, 1));
    if (isEmpty) throw new DeckError({ kind: 'no-deck' });
    yield* this.release(this.#likeUva && this.#last === 'comment');
    const unheeded = this.#order === 'top-first' ? this.#mark : undefined;
    if (unheeded?.sure) throw new DeckError({ kind: 'stray-mark', line: unheeded.line });
    if (unheeded && (unheeded.afterCards || !this.#banners)) this.notice({ kind: 'maybe-uva' });
    if (this.sheet.titles[0]) this.notice({ kind: 'skipped', line: this.sheet.titles[0].line });
  }

  /** Stops waiting for a `#`. If one comes after all, it is refused. */
  *release(inDoubt: boolean = this.#likeUva): Generator<ReadDeck> {
    if (this.waiting.length === 0) return;
    const isUva = this.#mark && (this.#mark.sure || this.#likeUva);
    if (!this.#order && (isUva || inDoubt)) this.notice({ kind: isUva ? 'uva' : 'maybe-uva' });
    this.#order ??= isUva ? 'bottom-first' : 'top-first';
    for (const listing of this.waiting.splice(0))
      yield listing[0] === PILES ? arrange(listing.slice(1), 'piles') : arrange(listing, this.#order);
  }

  readonly notice = (notice: DeckNotice): void => {
    if (!this.#noticed.has(notice.kind)) this.#options.onNotice?.(notice);
    this.#noticed.add(notice.kind);
  };

  saw(kind: Kind, { text, line }: Entry): void {
    if (this.told) return;
    const cards = kind === 'plain' || kind === 'cards';
    if (cards && this.#mark?.sure) throw new DeckError({ kind: 'stray-mark', line: this.#mark.line });
    if (cards && this.#mark && this.#likeUva) this.notice({ kind: 'maybe-uva' });
    const afterCards = this.#last === 'plain' || this.#last === 'cards';
    if (kind === 'comment' && MARK.test(text) && this.decks > 0 && this.sheet.hand.rows.length === 0)
      this.#mark = { line, sure: afterCards, afterCards };
    else if (cards) this.#mark = undefined;
    else if (kind === 'comment' && this.#mark) this.#mark.sure = false;
    this.#banners ||= this.decks === 0 && MARK.test(text);
    this.#bare &&= kind === 'plain';
    this.#last = kind;
  }

  takeLine(text: string, line: number): void {
    if (this.finished) {
      this.#cardsAfterEnd += codesIn(text).filter(isKnown).length;
      if (this.#cardsAfterEnd >= RANKS.length) this.notice({ kind: 'after-end', line: this.#mark?.line ?? line });
    } else if (this.#options.uva && MARK.test(text)) {
      this.rows.flush();
      this.sheet.close();
      [this.finished, this.#mark] = [true, { line, sure: true }];
    } else this.rows.line({ text, line });
  }

  takeJson(value: unknown, text: string, line: number): void {
    this.#bare = false;
    if (this.finished) this.takeLine(text.slice(0, 2000), line);
    else readJson(value, text, line, this);
  }

  /** Reads plain decks the quick way, unless what came before, or their layout, has a bearing on them. */
  skim(text: string, from: number): [number, number] {
    const [{ hand, titles }, { decks }] = [this.sheet, this];
    const busy = this.#mark || this.rows.table || hand.rows.length > 0 || hand.size < DECK_SIZE || titles.length > 0;
    if (busy || this.told === 'piles') return [from, 0];
    const skimmed = skimPlain(text, from, this.told !== undefined, (codes) => this.#keep(codes, ''));
    if (this.decks > decks) [this.#likeUva, this.#last] = [false, 'plain'];
    return skimmed;
  }

  takeDeck({ codes, rows, gaps }: Hand): void {
    const isLikePiles = RANKS.every((_, i) => rows[i]?.codes.length === 4 || i === 0 || gaps.has(i * 4));
    const asPiles = rows.some(({ pile }) => pile);
    const line = rows[0]?.line ?? 1;
    if (this.#options.needsSuits && !hasSuit(codes[0] as Code)) throw new DeckError({ kind: 'needs-suits', line });
    if (asPiles || this.told === 'piles') {
      const uneven = rows.find((row) => row.codes.length % (codes.length / RANKS.length) > 0);
      if (uneven && rows.length < codes.length) throw new DeckError({ kind: 'uneven-pile', line: uneven.line });
    } else if (isLikePiles && !this.told) this.notice({ kind: 'maybe-piles' });
    if (rows.length === RANKS.length && rows.filter(({ label }) => label).length >= RANKS.length - 1) {
      const misplaced = rows.find(({ label }, i) => label?.hint && label.number !== i + 1)?.label;
      if (misplaced) this.notice({ kind: 'reordered', word: misplaced.word });
    }
    this.#likeUva &&= this.#bare && rows.every((row) => row.codes.length === RANKS.length);
    this.#keep(codes, asPiles ? PILES : '');
  }

  #keep(codes: Code[], head: string): void {
    this.decks++;
    this.waiting.push(head + String.fromCharCode.apply(null, codes));
  }
}

/** Every deck in a whole text. */
export function decksIn(text: string, reader: DeckReader = new DeckReader()): Generator<ReadDeck> {
  return reader.read(text, true);
}
