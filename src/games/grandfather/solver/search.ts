// Best-first search of every position that can be reached. The cost only orders it, so no win is missed.
import type { Solution } from '../../../engine/study.ts';
import { COLUMNS } from '../rules.ts';
import { Board, TO_HOUR } from './board.ts';
import type { Columns } from './columns.ts';
import { Frontier, NONE } from './frontier.ts';
import { FLOOR, HOME, RANK } from './pieces.ts';

// Fitted for few positions and short solutions together, on deals outside the benchmark.
const PER_CARD_LEFT = 6;
const PER_SHIFT = 5;
const PER_CARD_IN_THE_WAY = 2;
const PER_BREAK = 3;

function costOf(board: Board, shifts: number): number {
  let cost = board.left * PER_CARD_LEFT + shifts * PER_SHIFT;
  for (let column = 0; column < COLUMNS; column++) {
    for (let piece = board.tops[column] as number, above = 0; piece !== FLOOR; above++) {
      const support = board.under[piece] as number;
      if (board.isNeeded(piece)) cost += above * PER_CARD_IN_THE_WAY;
      if (support !== FLOOR && RANK[support] !== (RANK[piece] as number) + 1) cost += PER_BREAK;
      piece = support;
    }
  }
  return cost;
}

/** Empty columns are all alike, so only the first is tried, and not for a card that is alone already. */
function isWorthTrying(board: Board, piece: number, to: number): boolean {
  if (to === TO_HOUR) return board.isNeeded(piece);
  const top = board.tops[to] as number;
  if (top === FLOOR) return board.under[piece] !== FLOOR && board.tops.indexOf(FLOOR) === to;
  return RANK[top] === (RANK[piece] as number) + 1;
}

/** A step names a piece and what it goes on, since the search does not keep the columns in order. */
function replay(columns: Columns, steps: readonly number[]): Solution {
  const board = new Board(columns);
  board.sendHome(false);
  for (const step of steps) {
    const support = step & 255;
    board.move(board.tops.indexOf(step >> 8), support === HOME ? TO_HOUR : board.tops.indexOf(support));
    board.sendHome(false);
  }
  return { verdict: 'winnable', moves: board.moves() };
}

/** Looks for moves that leave at most `goal` cards in the columns, among at most `budget` positions. */
export function search(columns: Columns, goal: number, budget: number): Solution {
  const board = new Board(columns);
  board.sendHome(false);
  if (board.left <= goal) return replay(columns, []);
  const frontier = new Frontier();
  const first = frontier.add(board.key, NONE, 0, 0);
  board.rewind();

  for (let position = first; position !== NONE; position = frontier.takeCheapest()) {
    board.load(frontier.records, position);
    for (let from = 0; from < COLUMNS; from++) {
      const piece = board.tops[from] as number;
      if (piece === FLOOR) break;
      for (let to = 0; to <= TO_HOUR; to++) {
        if (!isWorthTrying(board, piece, to)) continue;
        if (frontier.size >= budget) return { verdict: 'unknown', moves: [] };
        const step = (piece << 8) | (to === TO_HOUR ? HOME : (board.tops[to] as number));
        const shifts = frontier.shiftsTo(position) + (to === TO_HOUR ? 0 : 1);
        board.move(from, to);
        board.sendHome(false);
        if (board.left <= goal) return replay(columns, [...frontier.stepsTo(position), step]);
        const next = frontier.add(board.key, position, step, shifts);
        if (next !== NONE) frontier.enqueue(next, costOf(board, shifts));
        board.rewind();
      }
    }
  }
  return { verdict: 'unwinnable', moves: [] };
}
