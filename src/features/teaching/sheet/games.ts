// The first ticks of a sheet that has a cell for each game.
import { WIN } from '../../../records/classes.ts';
import { type Axis, type Cell, type NumberCell, numbersIn, type Sheet } from './cells.ts';
import { findHeadings, type Headings, labelOf } from './headings.ts';
import { isHours } from './numbers.ts';
import {
  ask,
  findDerived,
  ON,
  off,
  type Series,
  type Tick,
  type Ticks,
  tickByEvidence,
  tickByMeaning,
} from './ticks.ts';
import { isAbsence, type Meaning, meaningOf, meaningOfRow, stemOf } from './words.ts';

/** How surely a heading names games. Beside a surer one, it names something else. */
const SURENESS: Partial<Record<Meaning, number>> = { numbered: 3, hours: 2, score: 1, game: 1 };
const surenessOf = (meaning: Meaning | undefined) => (meaning && SURENESS[meaning]) ?? 0;

const namesColumn = (text: string) => surenessOf(meaningOf(text)) > 0 || meaningOfRow(text) === 'other';

function tickRowsByLabel(sheet: Sheet, labels: readonly string[], { start, doubt }: Headings): Tick[] {
  const rows = sheet.cells.row;
  const meanings = labels.map((label) => (label ? meaningOfRow(label) : undefined));
  const results = [...rows.keys()].filter((i) => i >= start && numbersIn(rows[i] ?? []).length > 0);
  // Some sheets have the pupils across the top, and a row for each game.
  const namesGames = (i: number) => surenessOf(meanings[i]) > 1;
  const isByGame = 2 * results.filter(namesGames).length >= results.length;

  return rows.map((cells, i) => {
    if (cells.length === 0) return off('empty');
    if (i < start) return off('heading');
    if (i === start && doubt) return doubt;
    if (numbersIn(cells).length === 0) {
      // Another table may start further down. Any other word may stand for a game, and is asked about.
      const isHeading = cells.some(({ text }) => namesColumn(text)) || /^\p{L}{3,} \d/u.test(labels[i] ?? '');
      return isHeading ? off('heading') : ON;
    }
    const isUnlike = isByGame && labels[i] && !namesGames(i);
    return tickByMeaning(meanings[i]) ?? (isUnlike || meanings[i] === 'count' ? ask('unlike') : ON);
  });
}

interface Column extends Series {
  readonly meaning: Meaning | undefined;
  /** How many of its cells hold words. */
  readonly words: number;
  /** Whether those words name games, as "Game 1" does. The pupils are then across the top. */
  readonly listsGames: boolean;
}

const isWords = ({ numbers, words }: Column) => numbers.length === 0 || words > numbers.length;

function tickByHeading(column: Column, results: readonly Column[], surest: number, hasNames: boolean): Tick {
  const { label, meaning } = column;
  const named = tickByMeaning(meaning);
  if (named) return named;
  if (meaning === 'count') return surest > 0 ? off('unlike') : ask('unlike');
  if (surenessOf(meaning) < surest) {
    // One heading may stand over several columns.
    if (!label) return surest === SURENESS.numbered ? ask('unlike') : ON;
    return meaning === undefined || (/^\p{L}+$/u.test(label) && meaning === 'game') ? off('unlike') : ask('unlike');
  }
  if (surest > 0 || !label || !hasNames) return ON;
  // Beside names, headings that say nothing of games may name any fact about a pupil, unless they form a series.
  const unknown = results.filter((other) => other.label && other.meaning === undefined);
  const isSeries = unknown.some((other) => other !== column && stemOf(other.label) === stemOf(label));
  return isSeries || unknown.length === 1 ? ON : ask('unlike');
}

/** Counters and constants. `isFirst` is a column with neither names nor numbers before it. */
function tickByPattern(numbers: readonly NumberCell[], isFirst: boolean): Tick | undefined {
  const values = numbers.map(({ value }) => value);
  const steps = values.slice(1).map((value, i) => value - (values[i] ?? 0));
  const fromOne = values[0] === 1;
  if (steps.every((step) => step === 0)) return tickByEvidence('constant', values.length, 4);
  if (steps.every((step) => step === 1))
    return tickByEvidence('counter', values.length, isFirst ? (fromOne ? 3 : 4) : 5);
  // Groups are numbered 1, 1, 2, 2, and each pupil's games 1, 2, 1, 2.
  if (fromOne && steps.every((step, i) => step === 0 || step === 1 || values[i + 1] === 1))
    return values.length < 4 ? undefined : values.length < 6 ? ask('counter') : off('counter');
  // The numbers of the pupils who were there.
  return isFirst && steps.length > 1 && steps.every((step) => step > 0) ? ask('counter') : undefined;
}

/** One wrong number among games is a slip, and is named by its line. Many make the series something else. */
function tickByRange(numbers: readonly NumberCell[]): Tick | undefined {
  const wrong = numbers.filter(({ value }) => !isHours(value));
  if (wrong.length === 0) return undefined;
  const reason = wrong.some(({ value }) => value > WIN) ? 'large' : 'fraction';
  if (wrong.length > 1 && 2 * wrong.length >= numbers.length) return off(reason);
  return numbers.length > 1 ? ask(reason) : undefined;
}

/** A row of headings has more than this only if it is no such row, and comparing them all would be slow. */
const MOST_COMPARED = 200;

function tickColumns(columns: readonly Column[]): Tick[] {
  const results = columns.filter((column) => !isWords(column));
  const surest = results.reduce((most, { meaning }) => Math.max(most, surenessOf(meaning)), 0);
  const namesAt = columns.findIndex((column) => isWords(column) && column.words > 0);
  const hasResultsAfterNames = namesAt >= 0 && results.some(({ index }) => index > namesAt);
  const hasPupilColumns = columns.some(({ listsGames }) => listsGames);
  const compared = results.slice(0, MOST_COMPARED);

  return columns.map((column) => {
    const { index, numbers, words, meaning } = column;
    if (numbers.length === 0 && words === 0) return off('empty');
    if (isWords(column)) {
      // Words under "Game 3", or games among the names, are not dropped without a question.
      if (surenessOf(meaning) > 1 && index !== namesAt) return ON;
      return numbers.some(({ value }) => isHours(value)) ? ask('words') : off('words');
    }
    const byHeading = tickByHeading(column, compared, surest, namesAt >= 0 && !hasPupilColumns);
    if (results.length === 1) return byHeading.state === 'off' ? { ...byHeading, state: 'ask' } : byHeading;
    if (byHeading.state === 'off' || (byHeading === ON && surenessOf(meaning) > 1)) return byHeading;
    if (hasPupilColumns) return byHeading;
    const isBeforeNames = hasResultsAfterNames && index < namesAt;
    const isFirst = column === results[0] && (namesAt < 0 || isBeforeNames);
    return tickByPattern(numbers, isFirst) ?? (isBeforeNames ? ask('counter') : byHeading);
  });
}

export function tickGames(sheet: Sheet): Ticks {
  const headings = findHeadings(sheet);
  const labels = sheet.cells.row.map(labelOf);
  const ticks: Record<Axis, Tick[]> = { row: tickRowsByLabel(sheet, labels, headings), column: [] };
  const inRows = (cells: readonly Cell[]) => cells.filter(({ row }) => ticks.row[row]?.state === 'on');
  const inColumns = (cells: readonly Cell[]) => cells.filter(({ column }) => ticks.column[column]?.state !== 'off');

  const readColumns = (): Column[] =>
    sheet.cells.column.map((all, index) => {
      const cells = inRows(all);
      const label = headings.byColumn.get(index) ?? '';
      const words = cells.filter(({ text, value }) => value === undefined && !isAbsence(text));
      const listsGames = words.slice(0, 3).some(({ text }) => surenessOf(meaningOfRow(text)) > 1);
      const meaning = label ? meaningOf(label) : undefined;
      return { index, label, meaning, numbers: numbersIn(cells), words: words.length, listsGames };
    });

  // A row of totals would hide a column's pattern, so the columns are judged again once such rows are out.
  ticks.column = tickColumns(readColumns());
  const rows = sheet.cells.row
    .map((cells, index) => ({ index, label: labels[index] ?? '', numbers: numbersIn(inColumns(cells)) }))
    .filter(({ index, numbers }) => ticks.row[index]?.state === 'on' && numbers.length > 0);
  for (const [index, tick] of findDerived(rows, 'row')) ticks.row[index] = tick;
  if (rows.length > 2)
    for (const { index, numbers } of rows) {
      const tick = numbers.some(({ value }) => isHours(value)) ? undefined : tickByRange(numbers);
      if (tick && ticks.row[index] === ON) ticks.row[index] = tick;
    }

  const columns = readColumns();
  ticks.column = tickColumns(columns);
  const candidates = columns.filter((column) => !isWords(column) && ticks.column[column.index]?.state !== 'off');
  const derived = findDerived(candidates, 'column');
  for (const { index, meaning, numbers } of candidates) {
    const isNamedGame = ticks.column[index] === ON && surenessOf(meaning) > 1;
    const tick = derived.get(index) ?? tickByRange(numbers);
    if (tick && !isNamedGame && candidates.length > 1) ticks.column[index] = tick;
  }

  // A column that only a doubtful row reaches must be there to count, should the row be ticked.
  for (const [index, cells] of sheet.cells.column.entries())
    if (ticks.column[index]?.reason === 'empty' && numbersIn(cells).some(({ row }) => ticks.row[row]?.state === 'ask'))
      ticks.column[index] = ON;
  return ticks;
}
