import type { Deck } from '../cards/card.ts';
import { grandfather } from '../games/grandfather.ts';
import type { SolvableGame } from '../games/list.ts';
import { solvePeek } from './peek.ts';
import { type Solution, solveGrandfather } from './solver/solve.ts';

/** Each solves a deck from the deal. */
export const SOLVERS: Readonly<Record<SolvableGame, (deck: Deck) => Solution>> = {
  peek: (deck) => ({ verdict: 'winnable', moves: solvePeek(deck) }),
  grandfather: (deck) => solveGrandfather(grandfather.table(grandfather.start(deck, {}))),
};
