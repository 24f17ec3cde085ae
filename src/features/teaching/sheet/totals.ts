// Sheets that say how many games struck each number of hours: how to know one, and its first ticks.
import { SCORES, WIN } from '../../../records/classes.ts';
import { UNKNOWN } from '../tally.ts';
import { ACROSS, type Axis, type Cell, numbersIn, type Sheet } from './cells.ts';
import { isCount, isHours } from './numbers.ts';
import { ask, findDerived, ON, off, type Series, type Tick, type Ticks, tickByMeaning } from './ticks.ts';
import { meaningOf, meaningOfRow, namesHours } from './words.ts';

/** The row or column that gives the hours. Without an index there is none, and the totals run from 0 hours to 12. */
export interface Scale {
  readonly axis: Axis;
  readonly index?: number;
}

/** The hours are looked for among this many rows and columns that have numbers. */
const MOST_SEARCHED = 20;

/** The first rows or columns that have numbers, each with the last words before them. */
export function firstSeries(sheet: Sheet, axis: Axis): Series[] {
  const found: Series[] = [];
  for (const [index, cells] of sheet.cells[axis].entries()) {
    const first = cells.findIndex(({ value }) => value !== undefined);
    if (first >= 0) found.push({ index, label: cells[first - 1]?.text ?? '', numbers: numbersIn(cells) });
    if (found.length === MOST_SEARCHED) break;
  }
  return found;
}

const valuesOf = ({ numbers }: Series) => numbers.map(({ value }) => value);

/** Whether it starts with every number of hours. The last may be written as a word, such as "Win". */
function hasEveryHour(series: Series): boolean {
  const start = valuesOf(series).slice(0, SCORES.length);
  return SCORES.every((hours) => start.includes(hours)) || start.slice(0, WIN).join() === SCORES.slice(0, WIN).join();
}

function isOrderedHours(series: Series): boolean {
  const values = valuesOf(series);
  const directions = new Set(values.slice(1).map((value, i) => Math.sign(value - (values[i] ?? 0))));
  return values.every(isHours) && directions.size === 1 && !directions.has(0);
}

/** The series along a sheet's longer side. */
function longSeries(sheet: Sheet): { axis: Axis; series: Series[] } {
  const [row, column] = [firstSeries(sheet, 'row'), firstSeries(sheet, 'column')];
  return row.length < column.length ? { axis: 'row', series: row } : { axis: 'column', series: column };
}

/** Looks for hours on either axis, with at least one other series beside them. */
function search(sheet: Sheet, isScale: (series: Series, all: readonly Series[]) => boolean): Scale | undefined {
  for (const axis of ['column', 'row'] as const) {
    const all = firstSeries(sheet, axis);
    const found = all.length > 1 && all.find((series) => isScale(series, all));
    if (found) return { axis, index: found.index };
  }
  return undefined;
}

/** Gives nothing if the teacher must say where the hours are. */
export function findScale(sheet: Sheet): Scale | undefined {
  const found = search(sheet, hasEveryHour) ?? search(sheet, ({ label }) => namesHours(label));
  if (found) return found;
  const { axis, series } = longSeries(sheet);
  if (series.length < 2) return series.some(hasEveryHour) ? undefined : { axis };
  const [ordered, another] = series.filter(isOrderedHours);
  return ordered && !another && ordered.numbers.length > 2 ? { axis, index: ordered.index } : undefined;
}

/** Whether a sheet holds totals, and not games. Gives nothing if it could be either. */
export function holdsTotals(sheet: Sheet): boolean | undefined {
  const isCounts = ({ label }: Series) => meaningOf(label) === 'count';
  const isGame = ({ label }: Series) => meaningOf(label) === 'numbered';
  const isHeadedHours = (series: Series, all: readonly Series[]) => namesHours(series.label) && all.some(isCounts);
  if (search(sheet, hasEveryHour)) return true;

  const { axis, series } = longSeries(sheet);
  const [first] = series;
  const isNamed = (cells: readonly Cell[]) => cells.length > 2 && numbersIn(cells).length === 0;
  const hasNames = sheet.cells[axis].some((cells) => isNamed(cells) && cells.length >= (first?.numbers.length ?? 0));
  if (search(sheet, isHeadedHours)) return hasNames ? undefined : true;
  if (!first || hasNames) return false;

  if (series.length === 1) {
    const places = first.numbers.map((cell) => cell[ACROSS[axis]]);
    const span = (places.at(-1) ?? 0) - (places[0] ?? 0) + 1;
    if (places.length !== SCORES.length && span !== SCORES.length) return false;
    if (isCounts(first)) return true;
    return namesHours(first.label) || isGame(first) ? false : undefined;
  }
  if (series.some(isGame)) return false;
  const values = valuesOf(first);
  const isLikeHours = values[0] === 0 || (values.at(-1) === WIN && series.length === 2) || namesHours(first.label);
  return isOrderedHours(first) && values.length > 3 && isLikeHours ? undefined : false;
}

/** Ticks the places along the totals, one for each number of hours. Before them are headings, and after them sums. */
function tickPlaces(sheet: Sheet, { axis, index }: Scale): Tick[] {
  const across = ACROSS[axis];
  const scale = new Map(sheet.cells[axis][index ?? -1]?.map((cell) => [cell[across], cell]));
  const start = numbersIn([...scale.values()])[0]?.[across] ?? 0;
  const ticks = sheet.cells[across].map((cells, place) => {
    const hours = scale.get(place);
    if (cells.length === 0) return off('empty');
    if (isHours(hours?.value) || hours?.text === UNKNOWN) return ON;
    // A number with no hours beside it may be a title, or a total whose hours were left out.
    if (place < start && !hours && numbersIn(cells).length === cells.length) return ask('heading');
    if (place < start || numbersIn(cells).length === 0) return off('heading');
    const meanings = cells.filter(({ value }) => value === undefined).map(({ text }) => meaningOf(text));
    const total = meanings.find((meaning) => meaning === 'sum' || meaning === 'mean');
    return tickByMeaning(total) ?? ON;
  });

  const places = sheet.cells[across]
    .map((cells, place) => ({
      index: place,
      label: '',
      numbers: numbersIn(cells).filter((cell) => cell[axis] !== index),
    }))
    .filter((place) => ticks[place.index] === ON && place.numbers.length > 0);
  for (const [place, tick] of findDerived(places, across))
    if (index === undefined ? places.length > SCORES.length : !isHours(scale.get(place)?.value)) ticks[place] = tick;
  return index === undefined ? withEmptyTotals(ticks) : ticks;
}

/** Where the totals go by their order alone, an empty cell is a total of none, if that makes them thirteen. */
function withEmptyTotals(ticks: readonly Tick[]): Tick[] {
  const [first, last] = [ticks.indexOf(ON), ticks.lastIndexOf(ON)];
  if (ticks.filter((tick) => tick === ON).length >= SCORES.length) return [...ticks];
  const missing = SCORES.length - (last - first + 1);
  return ticks.map((tick, place) => {
    if (tick.reason !== 'empty') return tick;
    if (place > first && place < last) return ON;
    // At either end it may as well be a margin, and counting it would shift every total.
    return place >= first - missing && place <= last + missing ? ask('empty') : tick;
  });
}

function tickTotalsSeries(sheet: Sheet, { axis, index }: Scale, places: readonly Tick[]): Tick[] {
  const across = ACROSS[axis];
  const start = places.findIndex(({ state }) => state !== 'off');
  const end = places.findLastIndex(({ state }) => state !== 'off');
  const all = sheet.cells[axis].map((cells, i) => {
    const label = cells.findLast((cell) => cell[across] < start)?.text ?? '';
    const numbers = numbersIn(cells).filter((cell) => places[cell[across]]?.state !== 'off');
    // A class may be called "7", which numbers nothing.
    return { index: i, label, numbers, meaning: /\p{L}|%/u.test(label) ? meaningOfRow(label) : undefined };
  });
  const totals = all.filter((series) => series.index !== index && series.numbers.length > 0);
  const hasCounts = totals.some(({ meaning }) => meaning === 'count');
  const secondScale = totals.find((series) => namesHours(series.label) || hasEveryHour(series))?.index ?? Infinity;

  const ticks = all.map((series): Tick => {
    const { meaning, numbers } = series;
    if (series.index === index) return ON;
    if (numbers.length === 0) return off(sheet.cells[axis][series.index]?.length ? 'words' : 'empty');
    // A typed row that is too short has lost an empty cell somewhere, and its totals stand under the wrong hours.
    if (axis === 'row' && (sheet.rows[series.index]?.length ?? 0) <= end) return ask('short');
    if (totals.length === 1) return ON;
    if (series.index >= secondScale) return series.index === secondScale ? off('counter') : ask('unlike');
    if (2 * numbers.filter(({ value }) => !isCount(value)).length >= numbers.length) return off('fraction');
    if (hasCounts && meaning !== 'count') return tickByMeaning(meaning) ?? off('unlike');
    return tickByMeaning(meaning) ?? ON;
  });

  // No pupil stands here, so a heading such as "All" is no reason to doubt a sum.
  const counted = totals.filter((series) => ticks[series.index] === ON).map((series) => ({ ...series, label: '' }));
  for (const [i, tick] of findDerived(counted, axis)) ticks[i] = tick;
  if (totals.every((series) => ticks[series.index]?.state === 'off'))
    for (const series of totals) ticks[series.index] = { ...ticks[series.index], state: 'ask' };
  return ticks;
}

export function tickTotals(sheet: Sheet, scale: Scale): Ticks {
  const places = tickPlaces(sheet, scale);
  const series = tickTotalsSeries(sheet, scale, places);
  return scale.axis === 'row' ? { row: series, column: places } : { row: places, column: series };
}
