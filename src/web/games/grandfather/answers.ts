// The questions that the solver's worker answers.
import { lastWinnable, type Solution, solveGrandfather } from '../../../analysis/solver/solve.ts';
import type { Deck } from '../../../cards/card.ts';
import type { Move } from '../../../games/game.ts';
import type { Table } from '../../../games/table.ts';

export type Question = { readonly table: Table } | { readonly deck: Deck; readonly moves: readonly Move[] };
/** For a deck and its moves, `played` says how many of them leave the last winnable position. */
export type Answer = Solution & { readonly played?: number };

export function answer(question: Question): Answer {
  return 'table' in question ? solveGrandfather(question.table) : lastWinnable(question.deck, question.moves);
}
