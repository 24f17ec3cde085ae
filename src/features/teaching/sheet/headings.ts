// Finds where the results start in a sheet that has a cell for each game, and what heads its columns.
import { type Cell, numbersIn, type Sheet } from './cells.ts';
import { isHours } from './numbers.ts';
import { ask, off, type Tick } from './ticks.ts';
import { isAbsence, meaningOf, meaningOfRow } from './words.ts';

export interface Headings {
  /** The first row of results. */
  readonly start: number;
  readonly byColumn: ReadonlyMap<number, string>;
  /** For a first row of results that may be a title or headings after all. */
  readonly doubt: Tick | undefined;
}

/** How far down the headings may stand, when a title above them has a number. */
const TITLE_ROWS = 10;

const hasNumber = (row: readonly Cell[]) => row.some(({ value }) => value !== undefined);
const wordsIn = (row: readonly Cell[]) => row.filter(({ text }) => !isAbsence(text));

/** The words before the first result of a row. A pupil's number may stand before them. */
export function labelOf(row: readonly Cell[]): string {
  const last = row.findLastIndex(({ value }) => value !== undefined);
  const words = wordsIn(row.slice(0, last < 0 ? row.length : last)).filter(({ value }) => value === undefined);
  return words
    .slice(0, 3)
    .map(({ text }) => text)
    .join(' ');
}

/** The first row with a number, unless it is a title such as "Date, 3, March" above wider headings. */
function firstResultRow({ cells: { row: rows } }: Sheet): number {
  const first = rows.findIndex(hasNumber);
  let widest = 0;
  for (const [i, row] of rows.slice(first, first + TITLE_ROWS).entries()) {
    if (hasNumber(row)) widest = Math.max(widest, row.length);
    else if (row.length > widest && row.filter(({ text }) => meaningOf(text)).length > 1) {
      const next = rows.findIndex((later, place) => place > first + i && hasNumber(later));
      if (next >= 0) return next;
    }
  }
  return first;
}

/** "Name, 1, 2, 3" numbers the games, but Ann may well have struck 1, 2 and 3 hours. */
function tickAsNumbering(row: readonly Cell[], above: ReadonlyMap<number, string>): Tick | undefined {
  const numbers = numbersIn(row);
  if (numbers.length < 2 || numbers.some(({ value }, i) => value !== i + 1)) return undefined;
  if (numbers.every(({ column }) => above.has(column))) return undefined;
  const label = labelOf(row);
  const isHeading = label ? !/\d/.test(label) && meaningOfRow(label) !== undefined : numbers[0]?.column !== 0;
  if (isHeading || numbers.length > 4) return off('heading');
  return label && numbers.length < 4 ? undefined : ask('counter');
}

/** A title such as "Monday 3" has words and a lone number, unlike the rows below it. */
function tickAsTitle(row: readonly Cell[], below: readonly (readonly Cell[])[]): Tick | undefined {
  const numbers = numbersIn(row);
  const isLike = (other: readonly Cell[]) => numbersIn(other).length <= numbers.length && labelOf(other) !== '';
  if (numbers.length === row.length || below.some(isLike)) return undefined;
  const hasYear = numbers.some(({ value }) => value > 1900);
  if (hasYear && below.every((other) => numbersIn(other).every(({ value }) => isHours(value)))) return off('heading');
  return numbers.length === 1 && below.some((other) => other.length !== row.length) ? ask('heading') : undefined;
}

export function findHeadings(sheet: Sheet): Headings {
  const rows = sheet.cells.row;
  const start = firstResultRow(sheet);
  if (start < 0) return { start: rows.length, byColumn: new Map(), doubt: undefined };

  const textRows = rows.slice(0, start).filter((row) => !hasNumber(row));
  const widest = textRows.map(wordsIn).reduce((best, row) => (row.length >= best.length ? row : best), []);
  const byColumn = new Map(widest.map(({ column, text }) => [column, text]));
  // A lone cell above several columns is a title.
  if (widest.length === 1 && widest[0]?.column === 0 && (rows[start]?.length ?? 0) > 1) byColumn.clear();

  const [first = [], ...below] = rows.slice(start).filter(hasNumber);
  if (below.length === 0) return { start, byColumn, doubt: undefined };
  const numbering = tickAsNumbering(first, byColumn);
  if (numbering?.state !== 'off') return { start, byColumn, doubt: numbering ?? tickAsTitle(first, below) };
  for (const { column, text } of first) byColumn.set(column, text);
  return { start: start + 1, byColumn, doubt: undefined };
}
