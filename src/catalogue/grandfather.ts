import { hintFrom, type Plan, planOf } from '../analysis/solver/plan.ts';
import { finishingMoves, isStuck, solveGrandfather } from '../analysis/solver/solve.ts';
import { stopsOf } from '../analysis/solver/steps.ts';
import type { Deck } from '../cards/card.ts';
import { countsOf } from '../games/counts.ts';
import { RESIGN, grandfather as rules } from '../games/grandfather.ts';
import type { Descriptor } from './descriptor.ts';

const plans = new WeakMap<Deck, Plan>();

export const grandfather: Descriptor = {
  id: 'grandfather',
  kind: 'skill',
  options: {},
  score: ({ table }) => ({ left: countsOf(table).waiting }),
  bestMove({ deck, table }) {
    const planned = () => hintFrom(plans.get(deck) ?? new Map(), table);
    if (!planned()) plans.set(deck, planOf(table, solveGrandfather(table).moves));
    return planned();
  },
  isStuck: ({ table }) => isStuck(table),
  resign: RESIGN,
  formality: ({ table }) => finishingMoves(table) ?? [],
  stops: stopsOf,

  solve: (deck) => solveGrandfather(rules.table(rules.start(deck, {}))),
};
