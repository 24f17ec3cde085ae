// What the solver can say about a game of Grandfather's Clock.
import { at, type Deck } from '../../../cards/card.ts';
import { type Move, playMove } from '../../../engine/rules.ts';
import type { Solution } from '../../../engine/study.ts';
import type { Table } from '../../../engine/table.ts';
import { grandfather } from '../rules.ts';
import { Board } from './board.ts';
import { columnsOf } from './columns.ts';
import { search } from './search.ts';

/** Positions to keep before giving up. Each takes 40 bytes. */
const BUDGET = 1_000_000;
/** Small enough to spend after every move, without a worker. */
const QUICK_BUDGET = 2000;

/** Decides any position. It says `unknown` only when it has met `budget` positions without an answer. */
export function solveGrandfather(table: Table, budget: number = BUDGET): Solution {
  return search(columnsOf(table), 0, budget);
}

/** The rest of the game, once sending cards to their hours, in any order, is enough to win it. */
export function finishingMoves(table: Table): readonly Move[] | undefined {
  const board = new Board(columnsOf(table));
  board.sendHome(true);
  return board.left === 0 ? board.moves() : undefined;
}

/** Whether it is certain that no card can reach an hour again, however the others are moved about. */
export function isStuck(table: Table): boolean {
  const columns = columnsOf(table);
  const left = columns.flat().length;
  return left > 0 && search(columns, left - 1, QUICK_BUDGET).verdict === 'unwinnable';
}

/**
 * The latest position of a game that is known to be winnable: after `played` of its moves.
 * When there is none, `played` is 0 and the verdict is that of the deal.
 */
export function lastWinnable(deck: Deck, moves: readonly Move[]): Solution & { readonly played: number } {
  const states = [grandfather.start(deck, {})];
  for (const move of moves) states.push(playMove(grandfather, at(states, -1), move));
  const solveAfter = (played: number) => ({ ...solveGrandfather(grandfather.table(at(states, played))), played });

  // Whatever came before a winnable position was winnable too, so halving finds the last.
  let best = solveAfter(0);
  for (let lost = states.length; best.verdict === 'winnable' && best.played + 1 < lost; ) {
    const middle = solveAfter((best.played + lost) >> 1);
    if (middle.verdict === 'winnable') best = middle;
    else lost = middle.played;
  }
  return best;
}
