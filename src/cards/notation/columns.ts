// Spreadsheets with a header: only the columns that hold cards are read.
import { RANKS } from '../card.ts';
import { DECK_SIZE } from './codes.ts';
import type { Label } from './hand.ts';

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
const NUMBERED_HEADING = /^(\p{L}+)[ _]?(\d+)$/u;
const SEPARATOR = /[,;\t|]/;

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
  const separator = SEPARATOR.exec(header)?.[0];
  if (!separator) return undefined;
  const headings = cellsOf(header, separator).map((cell) => cell.trim().toLowerCase());
  const cards = CARD_HEADINGS.map((pattern) => headings.flatMap((heading, i) => (pattern.test(heading) ? i : []))).find(
    (places) => places.length > 0,
  );
  const position = headings.findIndex((heading) => POSITION_HEADING.test(heading));
  return cards && { separator, width: headings.length, cards, position };
}

/** A row's cards and its position. Nothing if it does not fit the header, or the cards' cells are empty. */
export function pickColumns(
  text: string,
  { separator, width, cards, position }: Columns,
): { readonly text: string; readonly label?: Label } | undefined {
  const cells = cellsOf(text, separator);
  const picked = cards.map((place) => cells[place]).join(' ');
  if (cells.length !== width || !picked.trim()) return undefined;
  const word = cells[position]?.normalize('NFKC').trim();
  if (word === undefined) return { text: picked };
  return { text: picked, label: { word, number: word ? Number(word.replace(',', '.')) : Number.NaN } };
}

/** Each series of headings such as "Card 1, Card 2 …". Under another name it must outnumber a suit, or "C1, C2" would be one. */
export function seriesIn(header: string): readonly (readonly Label[])[] {
  const separator = SEPARATOR.exec(header)?.[0];
  const series = new Map<string, Label[]>();
  for (const cell of separator ? cellsOf(header, separator) : []) {
    const [word, name, digits] = NUMBERED_HEADING.exec(cell.trim()) ?? [];
    if (!word || !name) continue;
    const headings = series.get(name.toLowerCase()) ?? [];
    headings.push({ word, number: Number(digits) });
    series.set(name.toLowerCase(), headings);
  }
  return [...series].flatMap(([name, headings]) =>
    headings.length > (/^cards?$/.test(name) ? 1 : RANKS.length) ? [headings] : [],
  );
}

/** The first heading that is not where its number puts it. */
export function misplacedHeading(header: string): string | undefined {
  return seriesIn(header).flatMap((headings) => {
    const lowest = headings.reduce((least, { number }) => Math.min(least, number), Infinity);
    return headings.filter(({ number }, place) => number !== lowest + place);
  })[0]?.word;
}

/** Whether a row numbers 52 columns in order, as "Card 1, Card 2 …" and "0, 1, 2 …" do. */
export function numbersColumns(text: string): boolean {
  const numbers = text.match(/\d+/g)?.map(Number) ?? [];
  const [first = 2] = numbers;
  return numbers.length === DECK_SIZE && first <= 1 && numbers.every((number, i) => number === first + i);
}
