// Gathers rows of cards into decks, past the titles and comments around them.
// A bad deck is read to its end before it is refused, so that the message can say what is doubled and what is missing.
import { RANKS } from '../card.ts';
import { DeckError, type DeckProblem, type OnNotice } from '../deck-problem.ts';
import { type Code, DECK_SIZE, hasSuit, isClean, isKnown, isWhole, UNKNOWN } from './codes.ts';
import { type Cells, seriesIn, weightOf } from './columns.ts';
import { diagnose, type Findings, type Row, shortened } from './faults.ts';
import { type Cards, hintIn, isComment, isTitle, type Label, mayBeName, namesDeck, readLine } from './lines.ts';
import { scanPlain } from './plain.ts';
import type { Entry } from './tables.ts';
import { codesIn } from './words.ts';

/** More lines of prose than this in a row are a deck in some spelling that we do not know. */
const MOST_TITLES = 8;
/** A short deck is read only under the name of its deal: otherwise it is a deck with cards missing. */
const SHORT_DEAL = /\bdeck:((?:[A-Za-z]{13}){1,3})\b/;

/** The cards of one deck, as they are listed. */
export interface Listing {
  readonly codes: Code[];
  readonly rows: Row[];
  /** How many cards had been read at each blank line. */
  readonly blanks: Set<number>;
  /** How many cards are expected. */
  size: number;
  /** The title above it, which may be a mistyped first card. */
  title?: Row;
  /** The first row whose number is out of order. */
  misnumbered?: DeckProblem;
}

/** `plain` is a line with nothing but cards written as `AS TH`. */
export type LineKind = 'plain' | 'cards' | 'comment' | 'title';

export interface DeckReceiver {
  readonly onNotice: OnNotice;
  hasDecks(): boolean;
  onLine(kind: LineKind, entry: Entry): void;
  takeDeck(listing: Listing): void;
}

function newListing(title?: Row): Listing {
  return { codes: [], rows: [], blanks: new Set(), size: DECK_SIZE, title };
}

export class Assembler {
  /** What is wrong with the deck that was refused. */
  findings: Findings | undefined;
  readonly #receiver: DeckReceiver;
  #listing = newListing();
  /** The titles since the last card. */
  #titles: Row[] = [];
  /** The comment above the next row, if it may name that row's pile. */
  #pileComment = '';

  constructor(receiver: DeckReceiver) {
    this.#receiver = receiver;
  }

  get isInDeck(): boolean {
    return this.#listing.rows.length > 0;
  }

  /** Whether nothing that was read so far bears on the next deck. */
  get isIdle(): boolean {
    return !this.isInDeck && this.#listing.size === DECK_SIZE && this.#titles.length === 0;
  }

  /** The first of the titles that no card has followed. */
  get looseTitle(): Row | undefined {
    return this.#titles[0];
  }

  take(entry: Entry): void {
    const { text, line, picked } = entry;
    const plain = scanPlain(picked ?? text);
    if (!plain || picked) this.takeDealName(text);

    // The chosen cells of a table are cards whatever the rest of the row holds, unless the row is a title or a comment.
    const fromCells = picked ? readCells(picked, text, plain) : undefined;
    if (!fromCells && isComment(text)) {
      this.#takeComment(entry);
      return;
    }
    const cards = fromCells ?? (plain && picked === undefined ? { text, codes: plain } : readLine(text));
    const { codes } = cards;
    const hasEmptyCells = picked?.trim() === '';
    if (hasEmptyCells && codes.length < RANKS.length && !codes.some(hasSuit) && !namesDeck(text))
      this.#receiver.onNotice({ kind: 'skipped', line });
    else if (codes.length === 0) this.#listing.blanks.add(this.#listing.codes.length);
    else if (fromCells || isClean(codes) || !isTitle(text) || !this.takeTitle(entry))
      this.#takeCards(cards, entry, plain && !picked ? 'plain' : 'cards');
  }

  /** Says whether a title or a header can stand here. In the middle of a deck it cannot, and is read as cards. */
  takeTitle({ text, line }: Entry, headings: Cells = []): boolean {
    this.#dropName();
    if (namesDeck(text) || headings.some(weightOf)) this.end();
    if (this.isInDeck) return false;
    // Under "Card 2, Card 1" it is not ours to guess whether the places or the numbers give the order.
    for (const series of seriesIn(headings)) {
      const lowest = Math.min(...series.map(({ number }) => number));
      const misplaced = series.find(({ number }, place) => number !== lowest + place);
      if (misplaced) throw new DeckError({ kind: 'misnumbered', line, word: shortened(misplaced.word) });
    }
    this.#titles.push({ text, line, codes: codesIn(text) });
    if (this.#titles.length > MOST_TITLES) this.refuseTitle();
    // Among decks, a line of prose might be what is left of one.
    if (this.#receiver.hasDecks() && !namesDeck(text)) this.#receiver.onNotice({ kind: 'skipped', line });
    this.#receiver.onLine('title', { text, line });
    return true;
  }

  /** Looks in some text for the name of a short deal, which gives the size of the next deck. */
  takeDealName(text: string): void {
    const letters = this.isInDeck ? undefined : SHORT_DEAL.exec(text)?.[1];
    if (letters) this.#listing.size = letters.length;
  }

  /** No more cards can join the deck in hand, so it is refused if it has any. */
  end(): void {
    this.#refuse(this.#listing.rows);
  }

  /** Refuses the first loose title, if there is one, as cards that cannot be read. */
  refuseTitle(): void {
    this.#refuse(this.#titles.slice(0, 1));
  }

  #refuse(rows: readonly Row[], isBesideDeck: boolean = this.#receiver.hasDecks()): void {
    if (rows.length === 0) return;
    this.findings = diagnose(rows, this.#listing.title, isBesideDeck);
    throw new DeckError(this.#listing.misnumbered ?? this.findings.problem);
  }

  #takeCards({ text, codes, dropped, label }: Cards, entry: Entry, kind: LineKind): void {
    const addsSuits = codes.some(hasSuit) && !this.#listing.codes.every(hasSuit);
    if (codes.length >= DECK_SIZE || addsSuits) this.#dropName();
    this.#receiver.onLine(kind, entry);
    if (this.#titles.length > 0) {
      this.#listing.title = this.#titles.at(-1);
      this.#titles = [];
    }
    const { line, isPile } = entry;
    this.#addRow({ text, dropped, codes, line, isPile, label: entry.label ?? label ?? hintIn(this.#pileComment) });
    this.#pileComment = '';
  }

  /** A deck ends where a row does, unless that row holds several whole decks. */
  #addRow(row: Row): void {
    const listing = this.#listing;
    const { length } = row.codes;
    if (length >= DECK_SIZE) this.#refuse(listing.rows, true);
    if (length > DECK_SIZE && length % DECK_SIZE === 0) {
      for (let from = 0; from < length; from += DECK_SIZE)
        this.#addRow({ ...row, codes: row.codes.slice(from, from + DECK_SIZE), from });
      return;
    }
    if (row.label && !listing.codes.includes(UNKNOWN))
      listing.misnumbered ??= misnumbering(row.label, row.line, listing.rows);
    listing.rows.push(row);
    for (const code of row.codes) listing.codes.push(code);
    if (listing.codes.length === listing.size && !listing.misnumbered && isWhole(listing.codes)) {
      this.#receiver.takeDeck(listing);
      this.#listing = newListing();
    } else if (length >= DECK_SIZE || listing.codes.length >= 2 * DECK_SIZE) this.end();
  }

  #takeComment(entry: Entry): void {
    const { text, line } = entry;
    if (hidesCards(text)) this.#receiver.onNotice({ kind: 'commented', line });
    this.#pileComment = /pile|hour|clock|cent/i.test(text.slice(0, 20)) ? text : '';
    this.#receiver.onLine('comment', entry);
  }

  /** A first row such as "Jack" was a name after all, if what follows cannot be of one deck with it. */
  #dropName(): void {
    const [name, second] = this.#listing.rows;
    if (!name || second || name.dropped || !mayBeName(name.text)) return;
    this.#listing = newListing(name);
    if (this.#receiver.hasDecks()) this.#receiver.onNotice({ kind: 'skipped', line: name.line });
  }
}

function readCells(picked: string, row: string, plain: readonly Code[] | undefined): Cards | undefined {
  const cards = plain ? { text: picked, codes: plain } : readLine(picked);
  if (cards.codes.length === 0) return undefined;
  return isClean(cards.codes) || !(namesDeck(picked) || isComment(row)) ? cards : undefined;
}

/** Whether a comment has enough cards that it may have been meant as a deck, or as a numbered row of one. */
function hidesCards(comment: string): boolean {
  const isNumbered = /^\W?#\d/.test(comment);
  const mayHaveCards = comment.length > DECK_SIZE || comment.split(/[cdhs♠-♧❤\ud83c]/i).length > RANKS.length;
  if (!isNumbered && !mayHaveCards) return false;
  const codes = codesIn(comment.replace(/#\d*/, ' ')).filter(isKnown);
  if (isNumbered) return codes.some(hasSuit) || codes.length >= RANKS.length;
  return codes.filter(hasSuit).length >= RANKS.length || codes.length >= DECK_SIZE;
}

/** Rows numbered 12, 1, 2 … are not in the order that they seem to be. */
function misnumbering(label: Label, line: number, rows: readonly Row[]): DeckProblem | undefined {
  const above = rows.at(-1);
  const { number } = label;
  if (!above || label.isHint || Number.isNaN(number) || number - 1 === above.label?.number) return undefined;
  // The numbers start again after a deck with a card too few.
  if (number === rows[0]?.label?.number && rows.length === DECK_SIZE - 1) return undefined;
  // The row above is to blame if it has no number, or if this is the second row and says so.
  const isAboveWrong = Number.isNaN(above.label?.number) || (rows.length === 1 && number === 2);
  const wrong = above.label && isAboveWrong ? { ...above.label, line: above.line } : { ...label, line };
  const word = shortened(wrong.word);
  if (wrong.heading) return { kind: 'unsorted', line: wrong.line, word, heading: wrong.heading };
  return { kind: 'misnumbered', line: wrong.line, word };
}
