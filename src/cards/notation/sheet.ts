// Follows a text from row to row, telling cards from the titles, headers and comments around them.
import { DeckError } from '../deck-problem.ts';
import type { Code } from './codes.ts';
import { type Columns, columnsOf, pickColumns } from './columns.ts';
import { type Gathered, Hand } from './hand.ts';
import { faultOf, isComment, isTitle, type Line, readLine } from './lines.ts';
import { listingsIn } from './objects.ts';
import { scanPlain } from './plain.ts';
import type { Row } from './rows.ts';
import { scan } from './words.ts';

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
  readonly #preferPiles: boolean;
  #columns: Columns | undefined;
  #inPiles = false;
  #refused: readonly Code[] = [];

  /** `take` is also told whether the text itself calls the deck's rows piles. */
  constructor(take: (deck: Gathered, asPiles: boolean) => void, preferPiles: boolean) {
    this.#hand = new Hand((deck) => take(deck, this.#inPiles));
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

  read({ text, line, kind }: Row): 'cards' | 'blank' | 'comment' | 'title' {
    if (kind === 'object') return this.#readObject(text, line);
    const plain = this.#columns ? undefined : scanPlain(text);
    if (!plain) this.bare = false;
    if (!plain && isComment(text)) return 'comment';
    const cells = this.#columns && pickColumns(text, this.#columns);
    const codes = cells ? scanPlain(cells) : plain;
    const cards = codes ? { codes, faults: [] } : readLine(cells ?? text);
    // Under a header, a row with something in its card columns is cards, unless it is the header again.
    if (!codes && (!cells || columnsOf(text)) && this.#skipsTitle(text, line, cards)) return 'title';
    this.#add(cards, line);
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

  #skipsTitle(text: string, line: number, cards: Line): boolean {
    const fault = faultOf(cards);
    if (!fault || !isTitle(text)) return false;
    if (namesDeck(text)) this.#hand.close();
    if (this.#hand.codes.length > 0) return false;
    if (this.titles.push(new DeckError({ ...fault, line })) > MOST_TITLE_LINES) throw this.titles[0];
    this.#columns = columnsOf(text) ?? this.#columns;
    return true;
  }

  #add(cards: Line, line: number): void {
    const fault = faultOf(cards);
    if (fault) {
      this.#refused = cards.codes;
      throw new DeckError({ ...fault, line });
    }
    if (cards.codes.length === 0) return;
    if (this.titles.length > 0) this.titles = [];
    this.#hand.add(cards.codes, line, cards.number);
  }
}
