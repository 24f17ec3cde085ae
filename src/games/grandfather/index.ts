import { countsOf } from '../../engine/counts.ts';
import type { Position } from '../../engine/game.ts';
import type { Move } from '../../engine/rules.ts';
import { BEST_PLAY, COUNTS, type GameProfile } from '../profile.ts';
import { RESIGN, grandfather as rules } from './rules.ts';
import { plannedMove, rememberPlan } from './solver/plan.ts';
import { finishingMoves, isStuck, solveGrandfather } from './solver/solve.ts';
import { stopsOf } from './solver/steps.ts';

function bestMove({ deck, table }: Position): Move | undefined {
  if (!plannedMove(deck, table)) rememberPlan(deck, table, solveGrandfather(table).moves);
  return plannedMove(deck, table);
}

export const grandfather: GameProfile = {
  id: 'grandfather',
  rules,
  kind: 'skill',
  options: {},
  score: ({ table }) => ({ left: countsOf(table).waiting }),
  bestMove,
  hint(position) {
    const move = bestMove(position);
    return move === undefined ? undefined : { move };
  },
  isStuck: ({ table }) => isStuck(table),
  resign: RESIGN,
  formality: ({ table }) => finishingMoves(table) ?? [],
  stops: stopsOf,

  solve: (deck) => solveGrandfather(rules.table(rules.start(deck, {}))),

  // Wins in a row say something only where skill brings them.
  report: { figures: [...COUNTS, 'streak', 'bestStreak', 'nearestMiss'], origins: true },
  commandLine: BEST_PLAY,
};
