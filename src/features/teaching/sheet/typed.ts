// A typed list is looser than a spreadsheet: "Ann 5, 7, 12" has a name and a game in its first cell.
import { isNumber } from './numbers.ts';
import { isAbsence, meaningOf, namesGame, namesIdentity } from './words.ts';

type Row = readonly string[];

/** A cell that is longer than this, and has words in it, is a remark. */
const LONGEST_NAME = 200;
const AND = /^(?:and|und|y|et|&|\+)$/i;

/** Cuts at spaces and punctuation, but not inside "6,5", "10:30" or "12 hours". */
function tokensOf(cell: string): string[] {
  const spaced = cell
    .replace(/^(\d+)[.)]\s+(?=\p{L})/u, '$1.\u00a0')
    .replace(/(\p{L})[-:](?=\d)/gu, '$1 ')
    .replace(/([\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}])(?=\d+(?:\s|$))/gu, '$1 ');
  const tokens: string[] = [];
  for (const chunk of spaced.split(/[ \t\n;|=]+/)) {
    const bare = chunk.replace(/[,:]$|(\d)\.$/, '$1');
    for (const token of isNumber(bare) ? [bare] : bare.split(',').filter(Boolean)) {
      const withUnit = `${tokens.at(-1)} ${token}`;
      if (/\p{L}/u.test(token) && isNumber(withUnit)) tokens[tokens.length - 1] = withUnit;
      else tokens.push(token);
    }
  }
  return tokens;
}

/** Whether the number at this place belongs to the word before it, as in "Game 2" or "Table 3". */
function isPartOfName(tokens: Row, place: number): boolean {
  const word = tokens[place - 1] ?? '';
  // "Game 1 2 3" numbers the columns, and "Our class 4 5" has two results.
  if (tokens.slice(place, place + 3).join() === '1,2,3') return false;
  if (namesGame(word)) return true;
  return namesIdentity(word) && (place === 1 || tokens.indexOf(word) !== tokens.lastIndexOf(word));
}

/** A cell's numbers, and the words between them. */
function piecesOf(cell: string): Row {
  const isRemark = cell.length > LONGEST_NAME && /\p{L}{2}/u.test(cell.slice(LONGEST_NAME));
  if (isRemark || isNumber(cell) || !/\d/.test(cell)) return [cell.replace(/^(?:and|&) /, '')];
  const tokens = tokensOf(cell);
  const pieces: string[] = [];
  let isInName = false;
  for (const [place, token] of tokens.entries()) {
    if (AND.test(token) && !isInName) continue;
    const standsAlone: boolean = isNumber(token)
      ? !(isInName && isPartOfName(tokens, place))
      : !isInName && isAbsence(token);
    if (isInName && !standsAlone) pieces[pieces.length - 1] += ` ${token}`;
    else pieces.push(token);
    isInName = !standsAlone;
  }
  return pieces.some(isNumber) ? pieces : [cell];
}

/** Cuts "Name Guess Hours" before each word that can head a column, if that gives every column its heading. */
function headingsIn(row: Row, width: number): Row {
  const [line = ''] = row;
  if (row.length > 1 || line.length > LONGEST_NAME) return row;
  const headings: string[] = [];
  for (const word of line.split(/\s+/)) {
    const isNew = !isNumber(word) && meaningOf(word) !== undefined && word.toLowerCase() !== 'struck';
    if (isNew || headings.length === 0) headings.push(word);
    else headings[headings.length - 1] += ` ${word}`;
  }
  return headings.length === width ? headings : row;
}

interface Line {
  readonly cells: Row;
  /** Its cells with their numbers set apart. */
  readonly pieces: Row;
  readonly hasNumberCell: boolean;
  /** Whether a cell has a number in it beside something else. */
  readonly isLoose: boolean;
}

function lineOf(cells: Row): Line {
  const pieces = cells.flatMap(piecesOf);
  const isLoose = pieces.filter(isNumber).length > cells.filter(isNumber).length;
  return { cells, pieces, hasNumberCell: cells.some(isNumber), isLoose };
}

/** In a table, a name such as "Sam 2" keeps its cell. Only a line that falls short of the others was typed. */
function tableRows(lines: readonly Line[], width: number, headingsAt: number): Row[] {
  return lines.map(({ cells, pieces, isLoose }, place) => {
    const isTyped = isLoose && place > headingsAt && (cells.length < width || pieces.every(isNumber));
    return isTyped ? pieces : cells;
  });
}

function listRows(lines: readonly Line[]): Row[] {
  const rows = lines.map(({ pieces }) => pieces);
  const results = rows.filter((row) => row.some(isNumber));
  const named = results.filter(([first = '']) => !isNumber(first));
  const hasNames = 2 * named.length >= results.length;
  return rows.map((row) => {
    const isResult = row.some(isNumber);
    const [first = ''] = row;
    const lacksName = isNumber(first) || (!isResult && row.length > 1 && meaningOf(first) === 'numbered');
    if (hasNames && lacksName) return ['', ...row];
    return isResult ? row : headingsIn(row, (named[0] ?? results[0])?.length ?? 0);
  });
}

/** Gives each number of a typed list a cell of its own. The cells of a table keep their columns. */
export function spreadTypedRows(rows: readonly Row[], hasTabs: boolean): Row[] {
  const lines = rows.map(lineOf);
  const results = lines.filter(({ hasNumberCell, isLoose }) => hasNumberCell || isLoose);
  const plain = results.filter(({ isLoose }) => !isLoose);
  const width = (plain[0] ?? results.find(({ hasNumberCell }) => hasNumberCell))?.cells.length ?? 0;
  const headingsAt = lines.findIndex(
    ({ cells, hasNumberCell, isLoose }) =>
      !hasNumberCell &&
      !isLoose &&
      cells.length === width &&
      meaningOf(cells[0] ?? '') !== 'numbered' &&
      cells.slice(1).some(meaningOf),
  );
  const isHeaded = headingsAt >= 0 && !lines.slice(0, headingsAt).some(({ hasNumberCell }) => hasNumberCell);
  const isTable = width > 0 && (hasTabs || isHeaded || 2 * plain.length > results.length);
  return isTable ? tableRows(lines, width, isHeaded ? headingsAt : -1) : listRows(lines);
}
