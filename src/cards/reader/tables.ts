// Notices where a table begins, in CSV or in a list of JSON objects, and picks the cards out of its rows.
// Everything else is passed on as it is.
import Papa from 'papaparse';
import { RANKS } from '../card.ts';
import { DeckError, type OnNotice } from '../deck-problem.ts';
import type { Assembler } from './assembler.ts';
import { DECK_SIZE, isClean, isKnown } from './codes.ts';
import { type Cells, type Choice, chooseColumns, mayReorder, numberIn, seriesIn, weightOf } from './columns.ts';
import { isComment, isTitle, type Label, NEARLY_A_CARD, readLine, withoutComment } from './lines.ts';
import { codesIn } from './words.ts';

/** A line, or a part of some JSON. */
export interface Entry {
  readonly text: string;
  readonly line: number;
  /** For a row of a table: all its cells, and what the cells that were chosen as cards hold. */
  readonly cells?: Cells;
  readonly picked?: string;
  readonly label?: Label;
  /** Whether the JSON calls these cards a pile. */
  readonly isPile?: boolean;
}

interface CsvRow {
  readonly cells: Cells;
  readonly delimiter: string;
  /** `open` if a quoted cell goes on in the next line. */
  readonly quotes: 'sound' | 'open' | 'broken';
}

const LONGEST_HEADER = 2000;
const MOST_LINES_IN_A_ROW = 100;

/** With no delimiter, Papa Parse finds it. */
function parseRow(text: string, delimiter = ''): CsvRow {
  // In `AS, "torn, a bit"` the space is part of the delimiter, since a quoted cell must begin with its quote.
  const isSpaced = delimiter !== '' && text.includes(`${delimiter} "`) && !text.includes(`${delimiter}"`);
  const { data, errors, meta } = Papa.parse<string[]>(text, {
    delimiter: isSpaced ? `${delimiter} ` : delimiter,
    newline: '\n',
  });
  const fault = errors.find(({ type }) => type === 'Quotes')?.code;
  return {
    cells: (data[0] ?? []).map((cell) => cell.trim()),
    delimiter: meta.delimiter,
    quotes: fault === undefined ? 'sound' : fault === 'MissingQuotes' ? 'open' : 'broken',
  };
}

function looksLikeCard(cell: string): boolean {
  return NEARLY_A_CARD.test(cell) || (/\w|[^ -~]/.test(cell) && isClean(codesIn(cell)));
}

class Table {
  readonly headings: Cells;
  /** A list of JSON objects has none. */
  readonly delimiter: string | undefined;
  /** Whether a heading such as "card" or "rank" shows that this is a table. Otherwise it may be a title with a comma. */
  readonly namesCards: boolean;
  hasRows = false;
  readonly #assembler: Assembler;
  readonly #onNotice: OnNotice;
  /** The first deck's worth of rows wait here until the columns are chosen. */
  readonly #waiting: Entry[] = [];
  #choice: Choice | undefined;
  #rowsOfDeck: Cells[] = [];

  constructor(headings: Cells, delimiter: string | undefined, assembler: Assembler, onNotice: OnNotice) {
    this.headings = headings;
    this.delimiter = delimiter;
    this.namesCards = headings.some(weightOf);
    this.#assembler = assembler;
    this.#onNotice = onNotice;
  }

  add(entry: Entry): void {
    if (entry.cells) this.hasRows = true;
    if (this.#choice || !this.hasRows) {
      this.#assembler.take(this.#pick(entry));
      return;
    }
    this.#waiting.push(entry);
    const rows = this.#waiting.filter(({ cells }) => cells).length;
    if (this.#waiting.length === 1) this.flush({ onlyIfWhole: true });
    else if (rows === DECK_SIZE || this.#waiting.length > 4 * DECK_SIZE) this.flush();
  }

  /** Chooses the columns from the rows that are waiting, and passes those rows on. */
  flush({ onlyIfWhole = false }: { onlyIfWhole?: boolean } = {}): void {
    const sample = this.#waiting.filter(({ cells }) => cells);
    const [first] = sample;
    if (!first) return;
    const choice = chooseColumns(this.headings, sample);
    if (onlyIfWhole && !choice.isWhole) return;
    if (!this.delimiter && !this.namesCards && choice.fit === 0)
      throw new DeckError({ kind: 'no-cards-in-json', line: first.line });
    if (choice.rival !== undefined) this.#onNotice({ kind: 'rival', read: choice.name, other: choice.rival });
    this.#choice = choice;
    for (const entry of this.#waiting.splice(0)) this.#assembler.take(this.#pick(entry));
  }

  /** Under a heading that names cards, a row may have too few cells or too many, unless the line is cards by itself. */
  isRow(text: string, cells: Cells): boolean {
    const isSpacedComment = /^\W{0,9}#(?:\s|$)/.test(text);
    if (isSpacedComment || cells.length < 2 || !cells.some(Boolean)) return false;
    if (cells.length === this.headings.length) return true;
    const { codes } = readLine(text);
    const isCards = codes.filter(isKnown).length >= RANKS.length || (codes.length > 1 && isClean(codes));
    return this.namesCards && !isCards && cells.some(looksLikeCard);
  }

  #pick(entry: Entry): Entry {
    const { cells } = entry;
    if (!cells || !this.#choice?.columns) return entry;
    const { columns, positionColumn } = this.#choice;
    const picked = columns.map((column) => cells[column]).join(' ');
    if (this.delimiter && entry.text.includes('\n')) refuseHiddenDecks(entry, cells, columns);
    if (picked.trim()) this.#checkOrder(cells, this.#choice);
    const word = cells[positionColumn];
    const heading = this.headings[positionColumn];
    return { ...entry, picked, label: word === undefined ? undefined : { word, number: numberIn(word), heading } };
  }

  /** After each deck of several rows, looks for another column that numbers them differently. */
  #checkOrder(cells: Cells, { columns = [], positionColumn, rowsInDeck }: Choice): void {
    if (rowsInDeck <= 1) return;
    this.#rowsOfDeck.push(cells);
    if (this.#rowsOfDeck.length < rowsInDeck) return;
    const other = this.headings.findIndex(
      (heading, column) =>
        column !== positionColumn && !columns.includes(column) && mayReorder(heading, column, this.#rowsOfDeck),
    );
    if (other >= 0) this.#onNotice({ kind: 'reordered', word: this.headings[other] || `${other + 1}` });
    this.#rowsOfDeck = [];
  }
}

/** Two stray quotation marks make valid CSV, in which the rows between them are one cell. */
function refuseHiddenDecks({ line }: Entry, cells: Cells, columns: readonly number[]): void {
  const hidesDeck = (cell: string, column: number) =>
    !columns.includes(column) && cell.includes('\n') && codesIn(cell).filter(isKnown).length >= DECK_SIZE;
  if (cells.some(hidesDeck)) throw new DeckError({ kind: 'open-quote', line });
}

/** The header that this line is, if it is one. A row of cards may well hold the word "card", but a header holds no cards. */
function headerIn(text: string, current: Table | undefined): CsvRow | undefined {
  if (text.length > LONGEST_HEADER || !/[,;\t|]/.test(text)) return undefined;
  // A first column may be headed "#".
  if (text.startsWith('#') && !/^#?#[,;\t|]/.test(text)) return undefined;
  if (current?.namesCards && !/card|code|rank|face|deck|suit|value|[a-z]_?\d/i.test(text)) return undefined;
  if (!isComment(text) && (isClean(codesIn(text)) || isClean(readLine(text).codes))) return undefined;

  const header = parseRow(text);
  const { cells } = header;
  if (seriesIn(cells).length > 0) return header;
  if (!cells.some(weightOf) && (current?.namesCards || cells.some(looksLikeCard))) return undefined;
  // "c1" may head a column, or be the Ace of Clubs.
  const mayBeHeading = (cell: string) =>
    weightOf(cell) > 0 && (cells.includes('c1') || current?.headings.includes(cell));
  if (current && cells.some((cell) => looksLikeCard(cell) && !mayBeHeading(cell))) return undefined;
  const withoutHash = text.replace(/(^|[,;\t|])"?#/, '$1no');
  return cells.length > 1 && isTitle(withoutHash) ? header : undefined;
}

export class Tables {
  readonly #assembler: Assembler;
  readonly #onNotice: OnNotice;
  #table: Table | undefined;
  /** The lines so far of a row in which a quoted cell is still open. */
  #open: Entry[] = [];

  constructor(assembler: Assembler, onNotice: OnNotice) {
    this.#assembler = assembler;
    this.#onNotice = onNotice;
  }

  get isInTable(): boolean {
    return this.#table !== undefined;
  }

  get namesCards(): boolean {
    return this.#table?.namesCards ?? false;
  }

  get #csv(): Table | undefined {
    return this.#table?.delimiter ? this.#table : undefined;
  }

  /** Whether a line that starts with a bracket is part of a row of CSV, and not JSON. */
  isRow(text: string): boolean {
    if (this.#open.length > 0) return true;
    const csv = this.#csv;
    return csv !== undefined && (csv.namesCards || csv.hasRows) && !/^[\s[{]+"/.test(text);
  }

  takeLine(latest: Entry): void {
    const csv = this.#csv;
    const { line } = this.#open[0] ?? latest;
    const isContinued = this.#open.length > 0;
    const text = isContinued ? [...this.#open, latest].map((entry) => entry.text).join('\n') : latest.text;
    const row = csv && parseRow(text, csv.delimiter);
    if (row?.quotes === 'open' && !isComment(text)) {
      this.#open.push(latest);
      if (this.#open.length >= MOST_LINES_IN_A_ROW) throw new DeckError({ kind: 'open-quote', line });
      return;
    }
    if (isContinued && row?.quotes === 'broken') throw new DeckError({ kind: 'open-quote', line });
    this.#open = [];

    const header = headerIn(text, csv);
    if (header) {
      this.#endTable();
      if (this.#assembler.takeTitle({ text, line }, header.cells)) this.#beginTable(header.cells, header.delimiter);
      else this.#takeOtherLine(text, line);
    } else if (csv && row && csv.isRow(text, row.cells)) csv.add({ text, line, cells: row.cells });
    else this.#takeOtherLine(text, line);
  }

  /** `fields` are those of an object that is one row of a table. */
  takeJsonEntry(entry: Entry, fields?: ReadonlyMap<string, string>): void {
    const keys = fields && [...fields.keys()];
    if (this.#csv || (keys && !this.#table?.headings.includes(keys[0] ?? ''))) {
      this.#endTable();
      if (keys) this.#beginTable(keys, undefined);
    }
    this.#pass({ ...entry, cells: fields && this.#table?.headings.map((key) => fields.get(key) ?? '') });
  }

  flush(): void {
    const [open] = this.#open;
    if (open) throw new DeckError({ kind: 'open-quote', line: open.line });
    this.#table?.flush();
  }

  #takeOtherLine(text: string, line: number): void {
    // A table of JSON has ended, or what seemed a header was only a title with a comma.
    const hasContent = /[^\s,;]/.test(text) && !isComment(text);
    if (hasContent && !this.#csv?.namesCards && !this.#csv?.hasRows) this.#endTable();
    // In a list that is not JSON, such as [[AS, KH], [2C, 7D]], each bracket ends a row.
    const hasLists = text.includes(']') && /^[^#{\]]*\]/.test(text);
    for (const part of hasLists ? withoutComment(text).split(/()\]/) : [text]) this.#pass({ text: part, line });
  }

  #pass(entry: Entry): void {
    if (this.#table) this.#table.add(entry);
    else this.#assembler.take(entry);
  }

  #beginTable(headings: Cells, delimiter: string | undefined): void {
    this.#table = new Table(headings, delimiter, this.#assembler, this.#onNotice);
  }

  #endTable(): void {
    this.flush();
    this.#table = undefined;
  }
}
