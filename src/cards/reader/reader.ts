// Reads decks from text that arrives in pieces. The text passes through four stages:
//   splitter.ts   cuts it into lines and JSON documents (json.ts finds the cards in those);
//   tables.ts     picks the cards out of tables;
//   assembler.ts  gathers rows of cards into decks;
//   order.ts      puts each deck into dealing order, which uva.ts works out if none was given.
// The same text gives the same decks, notices and refusal wherever its pieces are cut.
import { RANKS } from '../card.ts';
import { DeckError, type DeckNotice, type OnNotice } from '../deck-problem.ts';
import { Assembler, type Listing } from './assembler.ts';
import { type Code, hasSuit, isKnown } from './codes.ts';
import type { Findings, Row } from './faults.ts';
import { type JsonReceiver, JsonWalker } from './json.ts';
import { DeckQueue, type Order, type ReadDeck } from './order.ts';
import { type Skimmed, skimPlain } from './plain.ts';
import { Splitter } from './splitter.ts';
import { Tables } from './tables.ts';
import { isMark, UvaDetector } from './uva.ts';
import { codesIn } from './words.ts';

export interface ReaderOptions {
  /** Without it, decks are given out only at the end of the text, where a `#` would turn them round. */
  readonly order?: Order;
  /** Reads as UVa problem 170 does: bottom card first, as far as a line holding only `#`. */
  readonly uva?: boolean;
  readonly needsSuits?: boolean;
  /** Told, once for each kind, of the choices made where two readings were possible. */
  readonly onNotice?: OnNotice;
}

/** Past this many decks, or this many characters of a text with a fault, a closing `#` is no longer waited for. */
const MOST_WAITING = { decks: 250_000, characters: 2 ** 26 };
/** A closing `#` is looked for in this much of the end of a text with a fault. */
const TAIL_LENGTH = 2000;

export class DeckReader {
  /** How many whole decks were read. */
  decks = 0;
  /** Whether the `#` that ends the input of `uva` was read. What follows is only searched for cards to mention. */
  finished = false;
  /** The rows of the first deck, which is never skimmed. */
  firstRows: readonly Row[] | undefined;

  readonly #options: ReaderOptions;
  readonly #givenOrder: Order | undefined;
  readonly #splitter: Splitter;
  readonly #tables: Tables;
  readonly #assembler: Assembler;
  readonly #uva: UvaDetector;
  readonly #queue = new DeckQueue();
  readonly #noticed = new Set<DeckNotice['kind']>();
  #order: Order | undefined;
  /** A fault that is held back until the order of the decks before it is known. */
  #fault: DeckError | undefined;
  #characters = 0;
  #tail = '';
  #endLine = 0;
  #cardsAfterEnd = 0;

  constructor(options: ReaderOptions = {}) {
    const onNotice = (notice: DeckNotice) => this.#notice(notice);
    this.#options = options;
    this.#givenOrder = options.uva ? 'bottom-first' : options.order;
    this.#order = this.#givenOrder;
    this.#uva = new UvaDetector(onNotice);
    this.#assembler = new Assembler({
      onNotice,
      hasDecks: () => this.decks > 0,
      onLine: (kind, { text, line }) => {
        if (!this.#givenOrder) this.#uva.seeLine(kind, text, line, this.#assembler.isInDeck);
      },
      takeDeck: (listing) => this.#takeDeck(listing),
    });
    this.#tables = new Tables(this.#assembler, onNotice);
    const jsonReceiver: JsonReceiver = {
      order: this.#givenOrder,
      onNotice,
      takeDealName: (name) => this.#assembler.takeDealName(name),
      takeEntry: (entry, fields) => this.#tables.takeJsonEntry(entry, fields),
    };
    this.#splitter = new Splitter({
      skim: (text, from) => this.#skim(text, from),
      isTableRow: (text) => this.finished || this.#tables.isRow(text),
      takeLine: (text, line) => this.#takeLine(text, line),
      takeJson: (value, json, line) => {
        this.#uva.seeJson();
        new JsonWalker(json, line, jsonReceiver).visit(value);
      },
    });
  }

  /** What is wrong with the deck that was refused. */
  get findings(): Findings | undefined {
    return this.#assembler.findings;
  }

  /** The order in which the text lists its cards, as far as that is known or likely. */
  get order(): Order {
    return this.#order ?? (this.#mayEndInMark() ? 'bottom-first' : 'top-first');
  }

  /** The decks that can be given out once this piece is read. Those before a bad one come before its refusal. */
  *read(piece: string, isLast = false): Generator<ReadDeck> {
    this.#characters += piece.length;
    this.#tail = (this.#tail + piece.slice(-TAIL_LENGTH)).slice(-TAIL_LENGTH);
    if (!this.#fault) this.#parse(piece, isLast);

    if (this.#fault && !this.finished) yield* this.#refuse(this.#fault, isLast);
    else if (isLast) yield* this.#end();
    else if (this.#order) yield* this.#queue.drain(this.#order);
  }

  #parse(piece: string, isLast: boolean): void {
    try {
      this.#splitter.write(piece);
      if (!isLast) return;
      this.#splitter.end();
      this.#endDecks();
    } catch (error) {
      if (!(error instanceof DeckError)) throw error;
      this.#fault = error;
    }
  }

  #endDecks(): void {
    this.#tables.flush();
    this.#assembler.end();
  }

  *#refuse(fault: DeckError, isLast: boolean): Generator<ReadDeck> {
    if (!this.#order && this.decks > 0 && !this.#uva.hasMark) {
      const isTooLong = this.#characters > MOST_WAITING.characters;
      if (!isLast && !isTooLong) return;
      // Before a `#` the order of the decks so far is in doubt, and no result is better than a wrong one.
      if (isTooLong || !this.#mayEndInMark()) this.#order = this.#uva.chooseOrder(false);
    }
    if (this.#order) yield* this.#queue.drain(this.#order);
    throw fault;
  }

  #mayEndInMark(): boolean {
    return this.#uva.hasMark || this.#tail.split(/[\r\n]/).some(isMark);
  }

  *#end(): Generator<ReadDeck> {
    if (this.decks === 0 && !this.finished) {
      if (!this.#tables.namesCards) this.#assembler.refuseTitle();
      throw new DeckError({ kind: 'no-deck' });
    }
    this.#order ??= this.#uva.chooseOrder(true);
    yield* this.#queue.drain(this.#order);
    if (this.#order === 'top-first') this.#uva.checkUnusedMark();
    const title = this.#assembler.looseTitle;
    if (title) this.#notice({ kind: 'skipped', line: title.line });
  }

  #notice(notice: DeckNotice): void {
    if (this.#noticed.has(notice.kind)) return;
    this.#noticed.add(notice.kind);
    this.#options.onNotice?.(notice);
  }

  #takeLine(text: string, line: number): void {
    if (this.finished) {
      this.#cardsAfterEnd += codesIn(text).filter(isKnown).length;
      if (this.#cardsAfterEnd >= RANKS.length) this.#notice({ kind: 'after-end', line: this.#endLine });
    } else if (this.#options.uva && isMark(text)) {
      this.#endDecks();
      this.finished = true;
      this.#endLine = line;
    } else this.#tables.takeLine({ text, line });
  }

  /** Reads plain decks the quick way, unless what came before them, or their layout, has a bearing on them. */
  #skim(text: string, from: number): Skimmed {
    const isIdle = this.#assembler.isIdle && !this.#tables.isInTable && !this.#uva.hasMark && !this.finished;
    if (!isIdle || this.decks === 0 || this.#givenOrder === 'piles') return { end: from, lines: 0 };
    // With no order given, rows of four or thirteen say something about it.
    const mayWrap = this.#givenOrder !== undefined;
    return skimPlain(text, from, mayWrap, this.#takeSkimmed);
  }

  readonly #takeSkimmed = (codes: readonly Code[]): void => {
    this.#uva.seeDeckOnOneLine();
    this.#enqueue(codes, false);
  };

  #takeDeck(listing: Listing): void {
    const { codes, rows } = listing;
    if (this.#options.needsSuits && !hasSuit(codes[0] as Code))
      throw new DeckError({ kind: 'needs-suits', line: rows[0]?.line ?? 1 });
    const isPiles = rows.some(({ isPile }) => isPile);
    if (isPiles || this.#givenOrder === 'piles') refuseUnevenPiles(listing);
    else if (!this.#givenOrder && looksLikePiles(listing)) this.#notice({ kind: 'maybe-piles' });
    const misplaced = misplacedPile(rows);
    if (misplaced) this.#notice({ kind: 'reordered', word: misplaced });
    this.firstRows ??= rows;
    this.#uva.seeDeck(listing);
    this.#enqueue(codes, isPiles);
  }

  #enqueue(codes: readonly Code[], isPiles: boolean): void {
    this.decks++;
    this.#queue.add(codes, isPiles);
    if (this.decks > MOST_WAITING.decks) this.#order ??= this.#uva.chooseOrder(false);
  }
}

/** A row holds whole piles, unless there is a card to a row. */
function refuseUnevenPiles({ codes, rows }: Listing): void {
  const pileSize = codes.length / RANKS.length;
  const uneven = rows.find((row) => row.codes.length % pileSize > 0);
  if (uneven && rows.length < codes.length) throw new DeckError({ kind: 'uneven-pile', line: uneven.line });
}

/** Whether the cards come in thirteen fours, as rows or between blank lines. */
function looksLikePiles({ rows, blanks }: Listing): boolean {
  return RANKS.every((_, pile) => pile === 0 || rows[pile]?.codes.length === 4 || blanks.has(pile * 4));
}

/** The first label of thirteen rows, such as "Queens" or "# pile 3", that names another hour than that of its place. */
function misplacedPile(rows: readonly Row[]): string | undefined {
  if (rows.length !== RANKS.length || rows.filter(({ label }) => label).length < RANKS.length - 1) return undefined;
  return rows.find(({ label }, i) => label?.isHint && label.number !== i + 1)?.label?.word;
}

/** Every deck in a whole text. */
export function decksIn(text: string, reader: DeckReader = new DeckReader()): Generator<ReadDeck> {
  return reader.read(text, true);
}
