// Reads decks from text that arrives in pieces. The only thing that makes it wait is a UVa file,
// which is listed bottom card first and says so in its last line.
import { RANKS, SUITS } from '../card.ts';
import { DeckError, type DeckNotice } from '../deck-problem.ts';
import { type Code, hasSuit } from './codes.ts';
import type { Gathered } from './hand.ts';
import type { Order, ReadDeck } from './order.ts';
import { skimPlain } from './plain.ts';
import { DeckQueue } from './queue.ts';
import { type Row, RowCutter } from './rows.ts';
import { namesDeck, Sheet } from './sheet.ts';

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

export class DeckReader {
  readonly #options: ReaderOptions;
  readonly #rows = new RowCutter((row) => this.#takeRow(row));
  readonly #queue = new DeckQueue();
  readonly #sheet: Sheet;
  readonly #noticed = new Set<DeckNotice['kind']>();
  readonly #told: Order | undefined;
  #order: Order | undefined;
  #decks = 0;
  #likeUva = true;
  /** The line of a `#` that will mark a UVa file, if nothing follows it. */
  #mark: number | undefined;
  #afterCards = false;
  #finished = false;

  constructor(options: ReaderOptions = {}) {
    this.#options = options;
    this.#told = options.uva ? 'bottom-first' : options.order;
    this.#order = this.#told;
    this.#sheet = new Sheet(
      (deck, asPiles) => this.#takeDeck(deck, asPiles),
      (title) => this.#skipTitle(title),
      options.order === 'piles',
    );
  }

  /** Whether the rest of the text is of no interest. */
  get finished(): boolean {
    return this.#finished;
  }

  /** Whether whole decks are being kept back, in case this is a UVa file. */
  get waiting(): boolean {
    return this.#queue.length > 0;
  }

  get isAtFirstDeck(): boolean {
    return this.#decks === 0;
  }

  /** The cards of the deck that was being read when the text ended or was refused. */
  get unfinished(): readonly Code[] {
    return this.#sheet.unfinished;
  }

  /** The decks that this piece completes. Those before a bad one are yielded before it is refused. */
  *read(text: string): Generator<ReadDeck> {
    yield* this.#attempt(() => this.#push(text), text);
    if (!this.waiting) return;
    const marked = this.#mark !== undefined || MARK.test(this.#rows.rest);
    if (this.#order || !(marked || (this.#likeUva && this.#queue.length <= MOST_WAITING))) yield* this.release();
  }

  /** Stops waiting for a `#`. If one comes after all, it is refused. */
  *release(): Generator<ReadDeck> {
    if (!this.waiting) return;
    if (!this.#order && this.#mark !== undefined) this.#assume('bottom-first', 'uva');
    if (!this.#order && this.#likeUva) this.#assume('top-first', 'maybe-uva');
    this.#order ??= 'top-first';
    yield* this.#queue.drain(this.#order);
  }

  *end(): Generator<ReadDeck> {
    yield* this.#attempt(() => {
      if (this.#finished) return;
      this.#rows.end();
      this.#sheet.close();
    }, '');
    this.#likeUva = false;
    const [title] = this.#sheet.titles;
    if (this.#decks === 0 && !this.#finished) throw title ?? new DeckError({ kind: 'no-deck' });
    if (this.#mark !== undefined && this.#order === 'top-first')
      throw new DeckError({ kind: 'stray-mark', line: this.#mark });
    yield* this.release();
    if (title && 'line' in title.problem) this.#notice({ kind: 'skipped', line: title.problem.line });
  }

  *#attempt(work: () => void, text: string): Generator<ReadDeck> {
    try {
      work();
    } catch (error) {
      if (this.#finished) return;
      // With a # further on, the order of the decks so far is in doubt: no result is better than a wrong one.
      if (this.#order || (this.#mark === undefined && !/^#[ \t]*$/m.test(text))) yield* this.release();
      throw error;
    }
  }

  #push(text: string): void {
    // Skimming overlooks the layout, which matters until the order is known, and for piles.
    const maySkim = this.#told !== undefined && this.#told !== 'piles';
    for (let from = 0; from < text.length && !this.#finished; ) {
      if (maySkim && this.#rows.isAtLineStart && this.#sheet.isClear) {
        const { end, lines } = skimPlain(text, from, (codes) => this.#keep(codes, false));
        this.#rows.skip(lines);
        from = end;
      }
      const next = (maySkim && text.indexOf('\n', from) + 1) || text.length;
      this.#rows.push(text.slice(from, next));
      from = next;
    }
  }

  #keep(codes: ArrayLike<Code>, asPiles: boolean): void {
    this.#decks++;
    this.#queue.push(codes, asPiles);
  }

  #takeRow(row: Row): void {
    if (this.#finished) return;
    const isMark = MARK.test(row.text);
    if (isMark && this.#options.uva) {
      this.#sheet.close();
      this.#finished = true;
      return;
    }
    const kind = this.#sheet.read(row);
    if (kind === 'blank' || this.#told) return;
    if (this.#mark !== undefined && kind === 'cards') throw new DeckError({ kind: 'stray-mark', line: this.#mark });
    // A # that opens a block of comments, or stands in one, is only an empty comment.
    if (isMark && this.#afterCards) this.#mark = row.line;
    else if (kind === 'comment') this.#mark = undefined;
    this.#afterCards = kind === 'cards';
  }

  /** Among decks, a line of prose might be what is left of one. */
  #skipTitle({ text, line }: Row): void {
    if (this.#decks > 0 && !namesDeck(text)) this.#notice({ kind: 'skipped', line });
  }

  #takeDeck({ codes, rows, likePiles }: Gathered, asPiles: boolean): void {
    const { order, needsSuits } = this.#options;
    if (needsSuits && !hasSuit(codes[0] as Code))
      throw new DeckError({ kind: 'needs-suits', line: rows[0]?.line ?? 1 });
    if (asPiles || order === 'piles') {
      const uneven = rows.some(({ cards }) => cards > 1) && rows.find(({ cards }) => cards % SUITS.length > 0);
      if (uneven) throw new DeckError({ kind: 'uneven-pile', line: uneven.line });
    } else if (likePiles && !this.#told) this.#notice({ kind: 'maybe-piles' });
    this.#likeUva &&= this.#sheet.bare && rows.every(({ cards }) => cards === RANKS.length);
    this.#keep(codes, asPiles);
  }

  #assume(order: Order, kind: 'uva' | 'maybe-uva'): void {
    this.#order = order;
    this.#notice({ kind });
  }

  #notice(notice: DeckNotice): void {
    if (!this.#noticed.has(notice.kind)) this.#options.onNotice?.(notice);
    this.#noticed.add(notice.kind);
  }
}

/** Every deck in a whole text. */
export function* decksIn(text: string, reader: DeckReader = new DeckReader()): Generator<ReadDeck> {
  yield* reader.read(text);
  yield* reader.end();
}
