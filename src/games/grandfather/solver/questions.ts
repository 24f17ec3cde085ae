// The questions that a table asks the solver.

import type { Deck } from '../../../cards/card.ts';
import type { Move } from '../../../engine/rules.ts';
import type { Solution } from '../../../engine/study.ts';
import type { Table } from '../../../engine/table.ts';
import { lastWinnable, solveGrandfather } from './solve.ts';

export type Question = { readonly table: Table } | { readonly deck: Deck; readonly moves: readonly Move[] };
/** For a deck and its moves, `played` says how many of them leave the last winnable position. */
export type Answer = Solution & { readonly played?: number };

export function answer(question: Question): Answer {
  return 'table' in question ? solveGrandfather(question.table) : lastWinnable(question.deck, question.moves);
}

/** Answers one question at a time. A new question, or `stop`, drops the one before. */
export interface Solver {
  /** `slow` is called if the search has gone on long enough to be worth mentioning. */
  ask(question: Question, listener: { answered(answer: Answer): void; slow(): void }): void;
  stop(): void;
}

/** Searches on the calling thread. */
export const AT_ONCE: Solver = { ask: (question, { answered }) => answered(answer(question)), stop() {} };
