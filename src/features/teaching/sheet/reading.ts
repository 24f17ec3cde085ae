// What a sheet adds up to, under its first ticks and the teacher's own. Every counted cell is marked for the grid.
import { SCORES, type Scores } from '../../../records/classes.ts';
import { resultOf, UNKNOWN } from '../tally.ts';
import { ACROSS, type Axis, type Cell, type Sheet } from './cells.ts';
import { tickGames } from './games.ts';
import { isCount, isHours } from './numbers.ts';
import type { Reason, Tick, Ticks } from './ticks.ts';
import { findScale, holdsTotals, type Scale, tickTotals } from './totals.ts';
import { isAbsence } from './words.ts';

export const MOST_GAMES = 100_000;
/** In characters, or in bytes for a file. It leaves room for a name and a time beside each of the most games. */
export const LONGEST_SHEET = 10_000_000;

/** A cell for each game, or the number of games that struck each number of hours. */
export type SheetKind = 'games' | 'totals';

/** How a sheet is read. A missing `kind`, or a missing `scale` for totals, is a question for the teacher. */
export interface Layout {
  readonly kind: SheetKind | undefined;
  readonly scale: Scale | undefined;
  readonly ticks: Ticks;
}

export function layoutOf(sheet: Sheet, chosenKind?: SheetKind, chosenScale?: Scale): Layout {
  const isTotals = chosenKind ? chosenKind === 'totals' : holdsTotals(sheet);
  const scale = isTotals ? (chosenScale ?? findScale(sheet)) : undefined;
  const kind = isTotals === undefined ? undefined : isTotals ? 'totals' : 'games';
  return { kind, scale, ticks: scale ? tickTotals(sheet, scale) : tickGames(sheet) };
}

export function withTick(layout: Layout, axis: Axis, index: number, isOn: boolean): Layout {
  const tick: Tick = { ...layout.ticks[axis][index], state: isOn ? 'on' : 'off' };
  return { ...layout, ticks: { ...layout.ticks, [axis]: layout.ticks[axis].with(index, tick) } };
}

/** A ticked cell that cannot be counted: it is no number of hours, no number of games, or a total with no hours. */
export interface BadCell {
  readonly cell: Cell;
  readonly fault: 'hours' | 'count' | 'unplaced';
}

interface Count {
  readonly scores: Scores;
  readonly counted: ReadonlySet<Cell>;
  readonly badCells: readonly BadCell[];
}

/** What stands in the way of adding a sheet to the tally. */
export type Obstacle =
  | { readonly kind: 'series'; readonly axis: Axis; readonly index: number; readonly reason: Reason }
  | { readonly kind: 'not-thirteen'; readonly totals: number }
  | { readonly kind: 'quotes' | 'kind' | 'scale' | 'bad-cells' | 'no-games' | 'too-many' };

export interface Reading extends Count {
  readonly obstacle: Obstacle | undefined;
}

const isOn = (ticks: Ticks, axis: Axis, index: number) => ticks[axis][index]?.state === 'on';

function tickedCells(sheet: Sheet, ticks: Ticks): Cell[] {
  return sheet.cells.row
    .flatMap((cells, row) => (isOn(ticks, 'row', row) ? cells : []))
    .filter(({ column, text, value }) => isOn(ticks, 'column', column) && (value !== undefined || !isAbsence(text)));
}

function countGames(cells: readonly Cell[]): Count {
  const hours = SCORES.map(() => 0);
  const counted = new Set<Cell>();
  const badCells: BadCell[] = [];
  for (const cell of cells) {
    if (isHours(cell.value)) {
      hours[cell.value] = (hours[cell.value] ?? 0) + 1;
      counted.add(cell);
    } else badCells.push({ cell, fault: 'hours' });
  }
  return { scores: { hours, lost: 0 }, counted, badCells };
}

/** For totals that go by their order: the hours that each ticked row or column stands for. */
export function hoursByOrder({ scale, ticks }: Layout): Map<number, number> {
  if (!scale || scale.index !== undefined) return new Map();
  const places = ticks[ACROSS[scale.axis]].flatMap(({ state }, place) => (state === 'on' ? [place] : []));
  return new Map(places.map((place, hours) => [place, hours]));
}

function countTotals(cells: readonly Cell[], { axis, index }: Scale, byOrder: ReadonlyMap<number, number>): Count {
  const scale = new Map(cells.filter((cell) => cell[axis] === index).map((cell) => [cell[ACROSS[axis]], cell]));
  const hours = SCORES.map(() => 0);
  let lost = 0;
  const counted = new Set<Cell>();
  const badCells: BadCell[] = [];
  for (const cell of cells.filter((each) => each[axis] !== index)) {
    const beside = scale.get(cell[ACROSS[axis]]);
    const score = beside ? beside.value : byOrder.get(cell[ACROSS[axis]]);
    if (!isCount(cell.value)) badCells.push({ cell, fault: 'count' });
    else if (isHours(score) || beside?.text === UNKNOWN) {
      if (score === undefined) lost += cell.value;
      else hours[score] = (hours[score] ?? 0) + cell.value;
      counted.add(cell);
    } else if (cell.value > 0) badCells.push(beside ? { cell: beside, fault: 'hours' } : { cell, fault: 'unplaced' });
  }
  return { scores: { hours, lost }, counted, badCells };
}

function firstQuestion({ ticks }: Layout): Obstacle | undefined {
  for (const axis of ['column', 'row'] as const) {
    const index = ticks[axis].findIndex(({ state }) => state === 'ask');
    const reason = ticks[axis][index]?.reason;
    if (reason) return { kind: 'series', axis, index, reason };
  }
  return undefined;
}

/** What must be settled before any cell can be counted. */
function obstacleToCounting(sheet: Sheet, { kind, scale }: Layout): Obstacle | undefined {
  if (sheet.brokenLines.length > 0) return { kind: 'quotes' };
  if (!kind) return { kind: 'kind' };
  return kind === 'totals' && !scale ? { kind: 'scale' } : undefined;
}

/** `skipsBadCells` is the teacher's word that the cells which cannot be counted are no games. */
export function readSheet(sheet: Sheet, layout: Layout, skipsBadCells = false): Reading {
  const early = obstacleToCounting(sheet, layout);
  if (early) return { ...countGames([]), obstacle: early };

  const { scale, ticks } = layout;
  const cells = tickedCells(sheet, ticks);
  const byOrder = hoursByOrder(layout);
  const question = firstQuestion(layout);
  if (scale && scale.index === undefined && byOrder.size !== SCORES.length)
    return { ...countGames([]), obstacle: question ?? { kind: 'not-thirteen', totals: byOrder.size } };

  const count = scale ? countTotals(cells, scale, byOrder) : countGames(cells);
  const { games } = resultOf(count.scores);
  if (games > MOST_GAMES) return { ...count, obstacle: question ?? { kind: 'too-many' } };
  if (count.badCells.length > 0 && !skipsBadCells) return { ...count, obstacle: question ?? { kind: 'bad-cells' } };
  return { ...count, obstacle: question ?? (games === 0 ? { kind: 'no-games' } : undefined) };
}
