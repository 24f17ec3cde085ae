import type { Deck } from '../cards/card.ts';
import { grandfather } from '../games/grandfather.ts';
import { solvePeek } from './peek.ts';
import { type Solution, solveGrandfather } from './solver/solve.ts';

/** The games with choices to get right, and nothing that matters hidden. */
export type SolvableGame = 'peek' | 'grandfather';

/** Each solves a deck from the deal. */
export const SOLVERS: Readonly<Record<SolvableGame, (deck: Deck) => Solution>> = {
  peek: (deck) => ({ verdict: 'winnable', moves: solvePeek(deck) }),
  grandfather: (deck) => solveGrandfather(grandfather.table(grandfather.start(deck, {}))),
};
