// Reads what a teacher pastes from a spreadsheet, or types. It is taken whole or not at all.
import Papa from 'papaparse';
import { parseCount } from '../../../../simulation/count.ts';
import { resultOf, SCORES, type Scores, scoresOf, UNKNOWN, WIN } from './class.ts';

/** A cell for each game, or the games that struck each number of hours. Thirteen numbers could be either. */
export type PasteKind = 'games' | 'totals';

export const MOST_PASTED = 100_000;
const LONGEST_PASTE = 2_000_000;

interface Cell {
  readonly line: number;
  readonly text: string;
  readonly count: number | undefined;
}

export type PasteProblem =
  | { readonly kind: 'bad-hours' | 'bad-count'; readonly line: number; readonly text: string }
  | { readonly kind: 'no-numbers' | 'not-totals' | 'like-totals' | 'too-many' };

export type Paste =
  | {
      readonly scores: Scores;
      /** Headings, and the first cell of each column of names. */
      readonly skipped: readonly string[];
    }
  | { readonly problems: readonly PasteProblem[] };

type Grid = readonly (readonly Cell[])[];

const isNumber = (cell: Cell | undefined) => cell?.count !== undefined;
const filled = (cells: readonly Cell[]) => cells.filter(({ text }) => text);
const countsUp = (cells: readonly Cell[], from: number) => cells.every(({ count }, i) => count === from + i);
const isScale = (cells: readonly Cell[]) => cells.length > WIN && countsUp(cells.slice(0, WIN + 1), 0);

/** A whole number in any of a spreadsheet's formats. "7B" is a class, and no count. */
function countIn(text: string): number | undefined {
  const digits = text.replace(/^'/, '').replace(/[.,]0{1,2}$/, '');
  const plain = /^[\d.]+e\+\d+$/i.test(digits) ? String(Number(digits)) : digits;
  return /^[\d ,]+$/.test(plain) ? parseCount(plain) : undefined;
}

function rowsIn(pasted: string): Grid {
  const plain = pasted.normalize('NFKC').replace(/\r\n?/g, '\n').replace(/、/g, ',');
  const lines = plain.split('\n').filter((line) => /\d/.test(line));
  // Papa's own guess is thrown by a title, and would split a lone column at "6,5" or "7,0".
  const parts = (mark: string) => lines.filter((line) => line.includes(mark) && !/^\s*\d+,0+\s*$/.test(line)).length;
  const delimiter = ['\t', ';', '|', ','].find((mark) => parts(mark) > lines.length / 2) ?? '\t';
  return Papa.parse<string[]>(plain, { delimiter, newline: '\n' }).data.map((row, i) =>
    (row.length === 1 && /^[\d\s]+$/.test(row.join()) ? row.join().trim().split(/\s+/) : row).map((cell) => {
      const text = cell.trim();
      return { line: i + 1, text, count: countIn(text) };
    }),
  );
}

function columnsOf(rows: Grid): Grid {
  const columns: Cell[][] = [];
  for (const row of rows)
    for (const [i, cell] of row.entries()) {
      columns[i] ??= [];
      columns[i].push(cell);
    }
  return columns;
}

function badHours({ line, text, count = Infinity }: Cell): PasteProblem[] {
  return count <= WIN ? [] : [{ kind: 'bad-hours', line, text }];
}

function readGames(columns: Grid): Scores | PasteProblem[] {
  const cells = columns.flatMap(filled).toSorted((a, b) => a.line - b.line);
  const problems = cells.flatMap(badHours);
  return problems.length ? problems : scoresOf(cells.map(({ count = 0 }) => count));
}

/** Hours beside their games, in any order and any number of times; or the thirteen counts alone. */
function readTotals(series: Grid): Scores | PasteProblem[] {
  const [games = [], scale] = isScale(series[1] ?? []) ? series : series.toReversed();
  if (series.length > 2 || (!scale && (games.length !== SCORES.length || isScale(games))))
    return [{ kind: 'not-totals' }];
  if (scale && scale.length < games.length) return [{ kind: 'not-totals' }];
  const problems: PasteProblem[] = [];
  const hours = SCORES.map(() => 0);
  let lost = 0;
  for (const [i, { line, text, count }] of games.entries()) {
    const beside = scale?.[i];
    if (!text) continue;
    if (beside && beside.text !== UNKNOWN) problems.push(...badHours(beside));
    const score = beside ? beside.count : i;
    if (count === undefined) problems.push({ kind: 'bad-count', line, text });
    else if (score === undefined) lost += count;
    else hours[score] = (hours[score] ?? 0) + count;
  }
  return problems.length ? problems : { hours, lost };
}

/** A row that numbers the games of each pupil: a name's place, then 1, 2, 3. */
function numbersGames(row: readonly Cell[]): boolean {
  const numbers = row.filter(isNumber);
  return !isNumber(row[0]) && numbers.length > 1 && countsUp(numbers, 1);
}

/**
 * Where the entries start, given the first row that has a number. A column has one heading, so a word under it is an
 * entry, to be refused by name. A title is narrower than the entries, or has an empty line under it.
 */
function firstEntry(rows: Grid, first: number): number {
  const numeric = columnsOf(rows.slice(first)).flatMap((column, i) => (column.some(isNumber) ? i : []));
  const lineOf = (place: number) => rows[place]?.[0]?.line ?? 0;
  const heading = rows
    .slice(0, first)
    .findIndex((row, place) => numeric.every((i) => row[i]?.text) && lineOf(place + 1) === lineOf(place) + 1);
  return heading < 0 ? first : heading + 1;
}

export function readPaste(pasted: string, kind: PasteKind): Paste {
  if (pasted.length > LONGEST_PASTE) return { problems: [{ kind: 'too-many' }] };
  const rows = rowsIn(pasted).filter((row) => filled(row).length > 0);
  // A mistyped first entry, such as -1, is no heading.
  const first = rows.findIndex(
    (row) => row.some((cell) => isNumber(cell)) || filled(row).every(({ text }) => !/\p{L}/u.test(text)),
  );
  if (first < 0) return { problems: [{ kind: 'no-numbers' }] };
  const isNumbering = kind === 'games' && rows.length > first + 1 && numbersGames(rows[first] ?? []);
  const start = isNumbering ? first + 1 : firstEntry(rows, first);
  const body = rows.slice(start);
  const columns = columnsOf(body);
  const numeric = columns.filter((column) => column.some(isNumber));
  const names = columns.filter((column) => !column.some(isNumber));
  const skipped = [...rows.slice(0, start).flat(), ...names.flatMap((column) => filled(column).slice(0, 1))];

  const across = body.map((row) => row.slice(Math.max(0, row.findIndex(isNumber))));
  const isAcross = body.length === 1 ? numeric.length > 2 : isScale(across[0] ?? []);
  const scale = numeric.findIndex(isScale);
  let read: Scores | PasteProblem[];
  if (numeric.length === 0) read = columns.flatMap(filled).flatMap(badHours);
  else if (kind === 'totals')
    read = readTotals(isAcross ? across : numeric.slice(numeric.length > 2 ? Math.max(0, scale) : 0));
  else if ((body.length > 1 && isAcross) || (scale >= 0 && numeric.length > 1)) read = [{ kind: 'like-totals' }];
  else {
    // Pupils may be numbered.
    const [numbers = []] = numeric;
    const isNumbered = numeric.length > 1 && numbers.length > 2 && countsUp(numbers, 1);
    if (isNumbered) skipped.push({ line: 0, count: undefined, text: `1–${numbers.length}` });
    read = readGames(numeric.slice(isNumbered ? 1 : 0));
  }
  if (Array.isArray(read)) return { problems: read };
  const { games } = resultOf(read);
  if (games === 0 || games > MOST_PASTED) return { problems: [{ kind: games ? 'too-many' : 'no-numbers' }] };
  return { scores: read, skipped: filled(skipped).map(({ text }) => text) };
}
