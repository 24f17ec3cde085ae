// Hints follow one solution for as long as the player does. Solving afresh for each could send a card to and fro.
import type { Deck } from '../../../cards/card.ts';
import type { Move } from '../../../engine/rules.ts';
import type { Table } from '../../../engine/table.ts';
import { parseGrandfatherMove } from '../rules.ts';
import { columnName, columnsOf } from './columns.ts';

/** The next move from each position along a solution. */
export type Plan = ReadonlyMap<string, Move>;

export function planOf(table: Table, solution: readonly Move[]): Plan {
  const plan = new Map<string, Move>();
  let columns = columnsOf(table);
  for (const move of solution) {
    const { card, to } = parseGrandfatherMove(move);
    plan.set(columns.join('/'), move);
    columns = columns.map((cards, i) =>
      columnName(i) === to ? [...cards, card] : cards.filter((held) => held !== card),
    );
  }
  return plan;
}

/** Nothing once the player has left the plan: then solve again, and make a new one. */
export function hintFrom(plan: Plan, table: Table): Move | undefined {
  return plan.get(columnsOf(table).join('/'));
}

/** The plan that each deal's hints and autoplay are following. */
const plans = new WeakMap<Deck, Plan>();

export function rememberPlan(deck: Deck, table: Table, solution: readonly Move[]): void {
  plans.set(deck, planOf(table, solution));
}

export function plannedMove(deck: Deck, table: Table): Move | undefined {
  const plan = plans.get(deck);
  return plan && hintFrom(plan, table);
}
