// Spreadsheets with a header: only the columns that hold cards are read.
import { DECK_SIZE } from './codes.ts';

export interface Columns {
  readonly separator: string;
  readonly width: number;
  readonly cards: readonly number[];
  /** The column that numbers the rows, or -1. */
  readonly position: number;
}

/** In order of preference: beside a "card" column, "deck" only says which deck the card is in. */
const CARD_HEADINGS = [/^(?:(?:card|c)s?[ _]?\d*|code)$/, /^(?:rank|value|suit)$/, /^deck$/];
const POSITION_HEADING = /^(?:pos|position|order|index|n|no\.?|number|pile|hour)$/;

function cellsOf(text: string, separator: string): readonly string[] {
  if (!text.includes('"')) return text.split(separator);
  const cells = [''];
  let quoted = false;
  for (const character of text) {
    if (character === '"') quoted = !quoted;
    else if (character === separator && !quoted) cells.push('');
    else cells[cells.length - 1] += character;
  }
  return cells;
}

/** The columns that a header names, if it names any that hold cards. */
export function columnsOf(header: string): Columns | undefined {
  const separator = /[,;\t|]/.exec(header)?.[0];
  if (!separator) return undefined;
  const headings = cellsOf(header, separator).map((cell) => cell.trim().toLowerCase());
  const cards = CARD_HEADINGS.map((pattern) => headings.flatMap((heading, i) => (pattern.test(heading) ? i : []))).find(
    (places) => places.length > 0,
  );
  const position = headings.findIndex((heading) => POSITION_HEADING.test(heading));
  return cards && { separator, width: headings.length, cards, position };
}

/** A row's cards, led by its number if it has one. Nothing if it does not fit the header, or those cells are empty. */
export function pickColumns(text: string, { separator, width, cards, position }: Columns): string | undefined {
  const cells = cellsOf(text, separator);
  const picked = cards.map((place) => cells[place]).join(' ');
  if (cells.length !== width || !picked.trim()) return undefined;
  const number = cells[position]?.normalize('NFKC');
  return number ? `${Number(number.replace(',', '.'))}: ${picked}` : picked;
}

/** Whether a row numbers 52 columns in order, as "Card 1, Card 2 …" and "0, 1, 2 …" do. */
export function numbersColumns(text: string): boolean {
  const numbers = text.match(/\d+/g)?.map(Number) ?? [];
  const [first = 2] = numbers;
  return numbers.length === DECK_SIZE && first <= 1 && numbers.every((number, i) => number === first + i);
}
