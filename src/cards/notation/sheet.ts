// Gathers rows of cards into decks, past the titles and comments around them. A bad deck is read to its end.
import { RANKS } from '../card.ts';
import { DeckError, type DeckProblem } from '../deck-problem.ts';
import { type Code, DECK_SIZE, hasSuit, isClean, isKnown, isWhole, UNKNOWN } from './codes.ts';
import { type Cells, seriesIn, weightOf } from './columns.ts';
import { diagnose, type Findings, type Row, shortened } from './faults.ts';
import { type Cards, hintIn, isComment, isTitle, type Label, mayBeName, namesDeck, readLine } from './lines.ts';
import { scanPlain } from './plain.ts';
import type { DeckReader } from './reader.ts';
import type { Entry } from './rows.ts';
import { codesIn } from './words.ts';

/** More lines of prose than this in a row are a deck in some spelling that we do not know. */
const MOST_TITLES = 8;
/** A short deck is read only under the name of its deal: otherwise it is a deck with cards missing. */
const SHORT_DEAL = /\bdeck:((?:[A-Za-z]{13}){1,3})\b/;

/** `gaps` has the cards held at each blank line. `title` may be a mistaken first card, and `slip` a misplaced row. */
export type Hand = { codes: Code[]; rows: Row[]; gaps: Set<number>; size: number; title?: Row; slip?: DeckProblem };
const newHand = (title?: Row): Hand => ({ codes: [], rows: [], gaps: new Set(), size: DECK_SIZE, title });

export class Sheet {
  readonly reader: DeckReader;
  hand: Hand = newHand();
  /** The titles since the last card. */
  titles: Row[] = [];
  findings: Findings | undefined;
  /** The comment above the next row, which may name its pile. */
  #above = '';

  constructor(reader: DeckReader) {
    this.reader = reader;
  }

  read(entry: Entry): void {
    const { text, line, picked, pile } = entry;
    const plain = scanPlain(picked ?? text);
    if (!plain || picked) this.hearName(text);
    const quick = plain ?? (!picked && text[0] === '#' && isComment(text) ? [] : undefined);
    const own = quick ? { text: picked ?? text, codes: quick } : readLine(picked ?? text);
    const isData = picked && own.codes.length > 0 && (isClean(own.codes) || !(namesDeck(picked) || isComment(text)));
    const { codes, dropped, label, text: cards }: Cards = isData || picked === undefined ? own : readLine(text);
    const isEmptyRow = picked?.trim() === '' && codes.length < RANKS.length && !codes.some(hasSuit) && !namesDeck(text);
    if (!isData && isComment(text)) this.#comment(entry);
    else if (isEmptyRow) this.reader.notice({ kind: 'skipped', line });
    else if (codes.length === 0) this.hand.gaps.add(this.hand.codes.length);
    else if (isData || isClean(codes) || !isTitle(text) || !this.title(entry)) {
      if (codes.length >= DECK_SIZE || (codes.some(hasSuit) && !this.hand.codes.every(hasSuit))) this.#dropName();
      this.reader.saw(plain && !picked ? 'plain' : 'cards', entry);
      if (this.titles.length > 0) [this.hand.title, this.titles] = [this.titles.at(-1), []];
      this.#add({ text: cards, dropped, codes, line, pile, label: entry.label ?? label ?? hintIn(this.#above) });
    }
  }

  /** Says whether a title or a header can stand here. In the middle of a deck it is a slip. */
  title({ text, line }: Entry, headings: Cells = []): boolean {
    this.#dropName();
    if (namesDeck(text) || headings.some(weightOf)) this.close();
    if (this.hand.rows.length > 0) return false;
    // Whether the places or the numbers give the order is not ours to guess.
    for (const series of seriesIn(headings)) {
      const lowest = Math.min(...series.map(({ number }) => number));
      const misplaced = series.find(({ number }, place) => number !== lowest + place);
      if (misplaced) throw new DeckError({ kind: 'misnumbered', line, word: shortened(misplaced.word) });
    }
    if (this.titles.push({ text, line, codes: codesIn(text) }) > MOST_TITLES) this.close(this.titles.slice(0, 1));
    // Among decks, a line of prose might be what is left of one.
    if (this.reader.decks > 0 && !namesDeck(text)) this.reader.notice({ kind: 'skipped', line });
    this.reader.saw('title', { text, line });
    return true;
  }

  hearName(text: string): void {
    if (this.hand.rows.length === 0) this.hand.size = SHORT_DEAL.exec(text)?.[1]?.length ?? this.hand.size;
  }

  /** Refuses these rows, if there are any. */
  close(rows: readonly Row[] = this.hand.rows, besideDeck: boolean = this.reader.decks > 0): void {
    if (rows.length === 0) return;
    this.findings = diagnose(rows, this.hand.title, besideDeck);
    throw new DeckError(this.hand.slip ?? this.findings.problem);
  }

  /** A deck ends where a row does, unless that row holds several whole decks. */
  #add(row: Row): void {
    const [{ codes, rows, size }, { length }] = [this.hand, row.codes];
    this.#above = '';
    if (length >= DECK_SIZE) this.close(rows, true);
    if (length > DECK_SIZE && length % DECK_SIZE === 0) {
      for (let from = 0; from < length; from += DECK_SIZE)
        this.#add({ ...row, codes: row.codes.slice(from, from + DECK_SIZE), from });
      return;
    }
    if (row.label && !codes.includes(UNKNOWN)) this.hand.slip ??= misnumbering(row.label, row.line, rows);
    rows.push(row);
    for (const code of row.codes) codes.push(code);
    if (codes.length === size && !this.hand.slip && isWhole(codes)) {
      this.reader.takeDeck(this.hand);
      this.hand = newHand();
    } else if (length >= DECK_SIZE || codes.length >= 2 * DECK_SIZE) this.close();
  }

  #comment(entry: Entry): void {
    const [{ text, line }, numbered] = [entry, /^\W?#\d/.test(entry.text)];
    const worthReading = numbered || text.length > DECK_SIZE || text.split(/[cdhs♠-♧❤\ud83c]/i).length > RANKS.length;
    const codes = worthReading ? codesIn(text.replace(/#\d*/, ' ')).filter(isKnown) : [];
    if (codes.filter(hasSuit).length >= (numbered ? 1 : RANKS.length) || codes.length >= DECK_SIZE)
      this.reader.notice({ kind: 'commented', line });
    this.#above = /pile|hour|clock|cent/i.test(text.slice(0, 20)) ? text : '';
    this.reader.saw('comment', entry);
  }

  /** A row such as "Jack" was a title after all, if what follows cannot be of one deck with it. */
  #dropName(): void {
    const [name, second] = this.hand.rows;
    if (!name || second || name.dropped || !mayBeName(name.text)) return;
    this.hand = newHand(name);
    if (this.reader.decks > 0) this.reader.notice({ kind: 'skipped', line: name.line });
  }
}

/** Rows numbered 12, 1, 2 … are not in the order that they seem to be. */
function misnumbering(label: Label, line: number, rows: readonly Row[]): DeckProblem | undefined {
  const [above, { number }] = [rows.at(-1), label];
  if (!above || label.hint || Number.isNaN(number) || number - 1 === above.label?.number) return undefined;
  // The numbers start again after a deck with a card too few.
  if (number === rows[0]?.label?.number && rows.length === DECK_SIZE - 1) return undefined;
  // The row above is to blame if it has no number, or if this is the second row and says so.
  if (above.label && (Number.isNaN(above.label.number) || (rows.length === 1 && number === 2)))
    return { kind: 'misnumbered', line: above.line, word: shortened(above.label.word) };
  return { kind: 'misnumbered', line, word: shortened(label.word) };
}
