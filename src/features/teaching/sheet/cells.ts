// Cuts what a teacher pastes, types or opens into a grid of cells.
import Papa from 'papaparse';
import { isNumber, numberIn } from './numbers.ts';
import { spreadTypedRows } from './typed.ts';

export type Axis = 'row' | 'column';

export const ACROSS: Readonly<Record<Axis, Axis>> = { row: 'column', column: 'row' };

export interface Cell {
  readonly row: number;
  readonly column: number;
  readonly text: string;
  readonly value: number | undefined;
}

export interface NumberCell extends Cell {
  readonly value: number;
}

export interface Sheet {
  /** The cells of each row and of each column. Empty ones are left out, so one long row costs no more than its cells. */
  readonly cells: Readonly<Record<Axis, readonly (readonly Cell[])[]>>;
  /** For each row: the line of the text on which it starts, and its length with its empty cells. */
  readonly rows: readonly { readonly line: number; readonly length: number }[];
  /** The lines on which a quotation mark is out of place, so that the rows after it cannot be told apart. */
  readonly brokenLines: readonly number[];
}

export function numbersIn(cells: readonly Cell[]): NumberCell[] {
  return cells.filter((cell): cell is NumberCell => cell.value !== undefined);
}

const DELIMITERS = ['\t', ';', '|', ','];
const SAMPLE = 20_000;

/** The delimiter that sets the most numbers apart. Papa's own guess is thrown by a title, or by rows that differ. */
function delimiterOf(text: string): string {
  // A line such as "1,250" is as likely to be one number as two, so it has no say.
  const lines = text
    .slice(0, SAMPLE)
    .split('\n')
    .filter((line) => !/^[1-9]\d{0,2}(,\d{3})+$/.test(line));
  const found = DELIMITERS.map(
    (delimiter) => lines.flatMap((line) => line.split(delimiter)).filter((cell) => isNumber(cell.trim())).length,
  );
  return DELIMITERS[found.indexOf(Math.max(...found))] ?? '\t';
}

/** Two stray quotation marks can make one cell of several rows, which is no error to Papa. */
function holdsRows(cell: string, delimiter: string): boolean {
  const lines = cell.split('\n');
  return lines.length > 1 && lines.some((line) => line.split(delimiter).slice(1).some(isNumber));
}

export function cutSheet(pasted: string): Sheet {
  // NFKC turns full-width digits and signs into plain ones.
  const text = pasted.normalize('NFKC').replace(/\r\n?/g, '\n').replace(/、/g, ',').replace(/\n$/, '');
  const delimiter = delimiterOf(text);
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: '\n' });

  const failed = new Set(errors.map(({ row }) => row));
  const lines: number[] = [];
  const brokenLines: number[] = [];
  let line = 1;
  for (const [place, row] of data.entries()) {
    lines.push(line);
    if (failed.has(place) || row.some((cell) => holdsRows(cell, delimiter))) brokenLines.push(line);
    line += row.join('').split('\n').length;
  }

  const trimmed = data.map((row) => row.map((cell) => cell.trim()));
  const texts = spreadTypedRows(trimmed, delimiter === '\t' && text.includes('\t'));
  const byRow = texts.map((cells, row) =>
    cells.map((text, column) => ({ row, column, text, value: numberIn(text) })).filter((cell) => cell.text),
  );
  const width = texts.reduce((most, cells) => Math.max(most, cells.length), 0);
  const byColumn = Array.from({ length: width }, (): Cell[] => []);
  for (const cells of byRow) for (const cell of cells) byColumn[cell.column]?.push(cell);

  return {
    cells: { row: byRow, column: byColumn },
    rows: texts.map(({ length }, row) => ({ line: lines[row] ?? 0, length })),
    brokenLines,
  };
}
