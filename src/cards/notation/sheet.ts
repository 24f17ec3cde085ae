// Follows a text from row to row, telling cards from the titles, headers and comments around them.
import { DeckError } from '../deck-problem.ts';
import { type Code, DECK_SIZE, hasSuit } from './codes.ts';
import { type Columns, columnsOf, misplacedHeading, pickColumns } from './columns.ts';
import { type Gathered, Hand } from './hand.ts';
import { faultOf, isComment, isTitle, type Line, mayBeName, readLine } from './lines.ts';
import { listingsIn } from './objects.ts';
import { scanPlain } from './plain.ts';
import type { Row } from './rows.ts';
import { scan, shortened } from './words.ts';

/** More lines of prose than this in a row are a deck in some spelling that we do not know. */
const MOST_TITLE_LINES = 8;

/** Whether a title is of the kind that is expected between decks. */
export function namesDeck(title: string): boolean {
  return /^\W{0,9}(?:deck|deal|game|hand)\b/i.test(title);
}

export class Sheet {
  /** The titles since the last card, each as the refusal that it would otherwise be. */
  titles: DeckError[] = [];
  /** Whether there has been nothing but plain cards. */
  bare = true;
  readonly #hand: Hand;
  readonly #skip: (title: Row) => void;
  readonly #preferPiles: boolean;
  /** A row such as "Jack", while it is all that the hand holds. What follows says whether it was a title. */
  #name: Row | undefined;
  #columns: Columns | undefined;
  #inPiles = false;
  #refused: readonly Code[] = [];

  /** `take` is also told whether the text itself calls the deck's rows piles. `skip` is told of each title. */
  constructor(take: (deck: Gathered, asPiles: boolean) => void, skip: (title: Row) => void, preferPiles: boolean) {
    this.#hand = new Hand((deck) => take(deck, this.#inPiles));
    this.#skip = skip;
    this.#preferPiles = preferPiles;
  }

  /** The cards of the unfinished deck, with any that could be made out in a refused line. */
  get unfinished(): readonly Code[] {
    return [...this.#hand.codes, ...this.#refused];
  }

  /** Whether what came before has no bearing on how the next deck is read. */
  get isClear(): boolean {
    return this.#hand.codes.length === 0 && this.titles.length === 0 && !this.#columns;
  }

  read(row: Row): 'cards' | 'blank' | 'comment' | 'title' {
    const { text, line, kind } = row;
    if (kind === 'object') return this.#readObject(text, line);
    const plain = this.#columns ? undefined : scanPlain(text);
    if (!plain) this.bare = false;
    if (!plain && isComment(text)) return 'comment';
    const cells = this.#columns && pickColumns(text, this.#columns);
    const codes = cells ? scanPlain(cells.text) : plain;
    const cards: Line = codes ? { codes, faults: [] } : readLine(cells?.text ?? text);
    // Under a header, a row with something in its card columns is cards, unless it is the header again.
    if (!codes && (!cells || columnsOf(text)) && this.#skipsTitle(row, cards)) return 'title';
    const isName = !codes && !cells && this.#hand.codes.length === 0 && mayBeName(text);
    this.#add(cells?.label ? { ...cards, label: cells.label } : cards, line);
    if (isName) this.#name = row;
    if (kind === 'array' || cards.codes.length === 0) this.#hand.endGroup();
    return cards.codes.length > 0 ? 'cards' : 'blank';
  }

  close(): void {
    this.#hand.close();
  }

  #readObject(json: string, line: number): 'cards' {
    this.bare = false;
    for (const { text, isPile } of listingsIn(json, line, this.#preferPiles)) {
      const codes = scanPlain(text);
      this.#inPiles = isPile;
      this.#add(codes ? { codes, faults: [] } : scan(text), line);
    }
    this.#inPiles = false;
    return 'cards';
  }

  #skipsTitle(row: Row, cards: Line): boolean {
    const { text, line } = row;
    const fault = faultOf(cards);
    if (!fault || !isTitle(text)) return false;
    this.#skipName();
    if (namesDeck(text)) this.#hand.close();
    if (this.#hand.codes.length > 0) return false;
    // Whether the places or the numbers give the order is not ours to guess.
    const heading = misplacedHeading(text);
    if (heading) throw new DeckError({ kind: 'misnumbered', line, word: shortened(heading) });
    if (this.titles.push(new DeckError({ ...fault, line })) > MOST_TITLE_LINES) throw this.titles[0];
    this.#columns = columnsOf(text) ?? this.#columns;
    this.#skip(row);
    return true;
  }

  #skipName(): void {
    if (!this.#name) return;
    this.#hand.clear();
    this.#skip(this.#name);
    this.#name = undefined;
  }

  /** Whether these cards cannot be of one deck with those held: they are a deck already, or only they have suits. */
  #startsAfresh(codes: readonly Code[]): boolean {
    return codes.length >= DECK_SIZE || (codes.some(hasSuit) && !this.#hand.codes.every(hasSuit));
  }

  #add(cards: Line, line: number): void {
    const fault = faultOf(cards);
    if (fault) {
      this.#refused = cards.codes;
      throw new DeckError({ ...fault, line });
    }
    if (cards.codes.length === 0) return;
    if (this.titles.length > 0) this.titles = [];
    if (this.#name && this.#startsAfresh(cards.codes)) this.#skipName();
    this.#name = undefined;
    this.#hand.add(cards.codes, line, cards.label);
  }
}
