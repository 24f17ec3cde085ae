// What the first ticks of both kinds of sheet go by. A series is a row or a column.
import { WIN } from '../../../records/classes.ts';
import { ACROSS, type Axis, type NumberCell } from './cells.ts';
import { isHours } from './numbers.ts';
import type { Meaning } from './words.ts';

export type Reason =
  | 'empty'
  | 'heading'
  | 'words'
  | 'unlike'
  | 'sum'
  | 'mean'
  | 'summary'
  | 'counter'
  | 'constant'
  | 'large'
  | 'fraction'
  | 'short';

/** With `ask`, nothing can be added until the teacher has said whether the series counts. */
export interface Tick {
  readonly state: 'on' | 'off' | 'ask';
  readonly reason?: Reason;
}

export type Ticks = Readonly<Record<Axis, readonly Tick[]>>;

export const ON: Tick = { state: 'on' };
export const off = (reason: Reason): Tick => ({ state: 'off', reason });
export const ask = (reason: Reason): Tick => ({ state: 'ask', reason });

export interface Series {
  readonly index: number;
  readonly label: string;
  readonly numbers: readonly NumberCell[];
}

/** Unticks a series whose heading says that it is something else. */
export function tickByMeaning(meaning: Meaning | undefined): Tick | undefined {
  if (meaning === 'sum' || meaning === 'mean' || meaning === 'summary') return off(meaning);
  return meaning === 'other' ? off('unlike') : undefined;
}

/** Games fall into any pattern now and then. One that is seen in `sure` cells is no luck; in one fewer, it may be. */
export function tickByEvidence(reason: Reason, cells: number, sure: number): Tick | undefined {
  if (cells >= sure) return off(reason);
  return cells === sure - 1 ? ask(reason) : undefined;
}

/** The numbers of several series, by their place along them. */
function byPlace(series: readonly Series[], axis: Axis): Map<number, number[]> {
  const places = new Map<number, number[]>();
  for (const { numbers } of series)
    for (const cell of numbers) {
      const values = places.get(cell[ACROSS[axis]]) ?? [];
      values.push(cell.value);
      places.set(cell[ACROSS[axis]], values);
    }
  return places;
}

const sumOf = (values: readonly number[]) => values.reduce((sum, value) => sum + value, 0);

/** Whether a cell shows this number, rounded to its own decimals. */
function shows({ value }: NumberCell, exact: number): boolean {
  const decimals = String(value).split('.')[1]?.length ?? 0;
  return Math.abs(value - exact) <= 0.5 * 10 ** -decimals + 1e-9;
}

interface Formula {
  readonly reason: Reason;
  readonly sure: number;
  /** The label that it needs. Max is a name too, so that label is believed only if the numbers agree. */
  readonly label?: RegExp;
  of(values: readonly number[]): number;
}

const FORMULAS: readonly Formula[] = [
  { reason: 'sum', sure: 3, of: sumOf },
  { reason: 'mean', sure: 4, of: (values) => sumOf(values) / values.length },
  { reason: 'summary', sure: 3, label: /^$/, of: (values) => values.filter((value) => value === WIN).length },
  { reason: 'summary', sure: 3, label: /^max\.?$/i, of: (values) => values.reduce((a, b) => Math.max(a, b)) },
  { reason: 'summary', sure: 3, label: /^min\.?$/i, of: (values) => values.reduce((a, b) => Math.min(a, b)) },
];

function tickByFormula({ label, numbers }: Series, others: Map<number, number[]>, axis: Axis): Tick | undefined {
  const pairs = numbers.map((cell) => ({ cell, values: others.get(cell[ACROSS[axis]]) ?? [] }));
  // A total is often 0 beside a pupil who was away, and there is a grand total beside the totals.
  const tested = pairs.filter(({ values }) => values.length > 0);
  if (!tested.some(({ values }) => values.length > 1)) return undefined;
  const formula = FORMULAS.find(
    (each) => (each.label?.test(label) ?? true) && tested.every(({ cell, values }) => shows(cell, each.of(values))),
  );
  if (!formula) return undefined;
  const { reason, sure } = formula;
  const couldBeGames = tested.map(({ cell }) => isHours(cell.value));
  // What has a name may be a pupil, whose games match by luck.
  const mayBePupil = label !== '' && !formula.label && couldBeGames.includes(true);
  if (couldBeGames.includes(false)) return mayBePupil ? ask(reason) : off(reason);
  // A lone sum needs several games behind it to be worth a question.
  if (tested.length === 1) return reason === 'sum' && (tested[0]?.values.length ?? 0) > 3 ? ask(reason) : undefined;
  const tick = tickByEvidence(reason, tested.length, sure);
  return tick && mayBePupil ? ask(reason) : tick;
}

const MOST_DERIVED = 4;

/** Finds the sums, means and the like, which stand after the series that they are made from, or just before them. */
export function findDerived(series: readonly Series[], axis: Axis): Map<number, Tick> {
  const splits: [derived: readonly Series[], others: readonly Series[]][] = [];
  for (let count = Math.min(MOST_DERIVED, series.length - 2); count > 0; count--)
    splits.push([series.slice(-count), series.slice(0, -count)]);
  if (series.length > 2 && !series[0]?.label) splits.push([series.slice(0, 1), series.slice(1)]);

  for (const [derived, others] of splits) {
    const values = byPlace(others, axis);
    const found = new Map<number, Tick>();
    for (const each of derived) {
      const tick = tickByFormula(each, values, axis);
      if (tick) found.set(each.index, tick);
    }
    if (found.size === derived.length) return found;
  }
  return new Map();
}
