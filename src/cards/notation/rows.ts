// Sends each line or part of some JSON on to be read: through the table that it is a row of, if there is one.
import Papa from 'papaparse';
import { RANKS } from '../card.ts';
import { DeckError, type DeckNotice } from '../deck-problem.ts';
import { DECK_SIZE, isClean, isKnown } from './codes.ts';
import { type Cells, type Choice, chooseColumns, mayReorder, numberIn, seriesIn, weightOf } from './columns.ts';
import { isComment, isTitle, type Label, NEARLY_A_CARD, readLine, withoutComment } from './lines.ts';
import type { Sheet } from './sheet.ts';
import { codesIn } from './words.ts';

/** A line, or a part of some JSON. `picked` is what the chosen ones of its `cells` hold. */
export type Entry = { text: string; line: number; cells?: Cells; picked?: string; label?: Label; pile?: boolean };
/** A row of CSV is `open` if a quoted cell goes on in the next line. JSON has no `delimiter`. */
type Parsed = { cells: Cells; delimiter?: string; open?: boolean };
type Table = Parsed & { namesCards: boolean; used: boolean; add(entry: Entry): void; flush(): void };

function parseRow(text: string, delimiter = ''): Parsed {
  const { data, errors, meta } = Papa.parse<string[]>(text.replace(/([,;|]) +"/g, '$1"'), { delimiter, newline: '\n' });
  const cells = (data[0] ?? []).map((cell) => cell.trim());
  return { cells, delimiter: meta.delimiter, open: errors[0]?.code === 'MissingQuotes' };
}

/** The first deck's worth of rows wait until the columns are chosen. */
function makeTable(header: Parsed, take: (entry: Entry) => void, notice: (notice: DeckNotice) => void): Table {
  const { cells: headings, delimiter } = header;
  const [waiting, rows, namesCards]: [Entry[], Cells[], boolean] = [[], [], headings.some(weightOf)];
  let choice: Choice | undefined;

  function pick(entry: Entry): Entry {
    const [{ cells }, { columns, position = -1, rows: size = 0 } = {}] = [entry, choice];
    if (!cells || !columns) return entry;
    const [picked, word] = [columns.map((column) => cells[column]).join(' '), cells[position]];
    if (size > 1 && picked.trim() && rows.push(cells) === size) {
      const other = headings.findIndex(
        (name, i) => i !== position && !columns.includes(i) && mayReorder(name, i, rows),
      );
      if (other >= 0) notice({ kind: 'reordered', word: headings[other] || `${other + 1}` });
      rows.length = 0;
    }
    return { ...entry, picked, label: word === undefined ? undefined : { word, number: numberIn(word) } };
  }

  function flush(onlyIfWhole = false): void {
    const sample = waiting.filter(({ cells }) => cells);
    const chosen = sample[0] && chooseColumns(headings, sample);
    if (!sample[0] || !chosen || (onlyIfWhole && !chosen.whole)) return;
    if (!delimiter && !namesCards && !chosen.fit) throw new DeckError({ kind: 'bad-json', line: sample[0].line });
    if (chosen.rival !== undefined) notice({ kind: 'rival', read: chosen.name, other: chosen.rival });
    choice = chosen;
    for (const entry of waiting.splice(0)) take(pick(entry));
  }

  function add(entry: Entry): void {
    if (choice || (!entry.cells && waiting.length === 0)) take(pick(entry));
    else if (waiting.push(entry) === 1) flush(true);
    else if (waiting.length > 4 * DECK_SIZE || waiting.filter(({ cells }) => cells).length === DECK_SIZE) flush();
  }

  return { ...header, namesCards, used: false, add, flush };
}

const MOST_LINES_IN_A_CELL = 100;
const isCard = (cell: string) => NEARLY_A_CARD.test(cell) || (/\w|[^ -~]/.test(cell) && isClean(codesIn(cell)));

/** A row of cards may well hold the word "card", but a header holds no cards. */
function headerIn(text: string, table?: Table): Parsed | undefined {
  if (text.length > 2000 || !/[,;\t|]/.test(text) || !/^\W?#[,;\t|]|^[^#]/.test(text)) return undefined;
  if (table?.namesCards && !/card|code|rank|face|deck|suit|value|[a-z]_?\d/i.test(text)) return undefined;
  if (!isComment(text) && (isClean(codesIn(text)) || isClean(readLine(text).codes))) return undefined;
  const header = parseRow(text);
  if (seriesIn(header.cells).length > 0) return header;
  if (!header.cells.some(weightOf) && (table?.namesCards || header.cells.some(isCard))) return undefined;
  const mayHead = (cell: string) => weightOf(cell) && (header.cells.includes('c1') || table?.cells.includes(cell));
  if (table && header.cells.some((cell) => isCard(cell) && !mayHead(cell))) return undefined;
  return header.cells.length > 1 && isTitle(text.replace(/(^|[,;\t|])"?#/, '$1no')) ? header : undefined;
}

/** Under a heading that names cards, a short row or a stray comma still fits, unless the line is cards by itself. */
function fits(text: string, cells: readonly string[], table: Table): boolean {
  if (/^\W{0,9}#(?:\s|$)/.test(text) || cells.length < 2 || !cells.some(Boolean)) return false;
  if (cells.length === table.cells.length) return true;
  const { codes } = readLine(text);
  const isCards = codes.filter(isKnown).length >= RANKS.length || (codes.length > 1 && isClean(codes));
  return table.namesCards && !isCards && cells.some(isCard);
}

export class Rows {
  table: Table | undefined;
  readonly #sheet: Sheet;
  /** The lines of a row in which a quotation mark is still open. */
  readonly #open: Entry[] = [];

  constructor(sheet: Sheet) {
    this.#sheet = sheet;
  }

  /** Whether a line that starts like this, with a bracket, is part of a row of CSV and not JSON. */
  isRow(start: string): boolean {
    const inCsv = this.table?.delimiter !== undefined && (this.table.namesCards || this.table.used);
    return this.#open.length > 0 || (inCsv && !/^[\s[{]+"/.test(start));
  }

  line(last: Entry): void {
    if (this.#open.length === MOST_LINES_IN_A_CELL) this.flush();
    const [first = last] = this.#open;
    const text = this.#open.push(last) > 1 ? this.#open.map((entry) => entry.text).join('\n') : last.text;
    const table = this.table?.delimiter ? this.table : undefined;
    const { cells = [], open = false } = table ? parseRow(text, table.delimiter) : {};
    if (open && !isComment(text)) return;
    this.#open.length = 0;
    const [header, line] = [headerIn(text, table), first.line];
    if (header) this.#begin();
    if (header && this.#sheet.title({ text, line }, header.cells)) this.#begin(header);
    else if (!header && table && fits(text, cells, table))
      Object.assign(table, { used: true }).add({ text, line, cells });
    else {
      // A table of JSON has ended, or what seemed a header was only a title with a comma.
      if (/[^\s,;]/.test(text) && !isComment(text) && !table?.namesCards && !table?.used) this.#begin();
      // A list that is not JSON, such as [[AS, KH], [2C, 7D]], still ends a row at each bracket.
      const parts = text.includes(']') && /^[^#{\]]*\]/.test(text) ? withoutComment(text).split(/()\]/) : [text];
      for (const part of parts) this.#pass({ text: part, line });
    }
  }

  /** Takes a part of some JSON. `fields` are those of an object that is one row of a table. */
  part(entry: Entry, fields?: ReadonlyMap<string, string>): void {
    const cells = fields && [...fields.keys()];
    if (this.table?.delimiter || (cells && !this.table?.cells.includes(cells[0] ?? '')))
      this.#begin(cells && { cells });
    this.#pass({ ...entry, cells: fields && this.table?.cells.map((key) => fields.get(key) ?? '') });
  }

  /** A quotation mark that is never closed is only a mark. */
  flush(): void {
    for (const { text, line } of this.#open.splice(0)) this.line({ text: text.replaceAll('"', ''), line });
    this.table?.flush();
  }

  #pass(entry: Entry): void {
    if (this.table) this.table.add(entry);
    else this.#sheet.read(entry);
  }

  #begin(header?: Parsed): void {
    this.flush();
    this.table = header && makeTable(header, (entry) => this.#sheet.read(entry), this.#sheet.reader.notice);
  }
}
