// Saves hold single moves. What the player did in one gesture is worked out from them, so it survives a reload.
import { at, type Deck, rankOf } from '../../../cards/card.ts';
import type { Move } from '../../../engine/rules.ts';
import { isHour, type Table } from '../../../engine/table.ts';
import { grandfather, parseGrandfatherMove, RESIGN } from '../rules.ts';
import { runFrom, runMoves } from './runs.ts';
import { finishingMoves } from './solve.ts';

/** How many of these moves, from the first, shift one run as `runMoves` would. At least one. */
function gestureLength(table: Table, moves: readonly Move[]): number {
  const first = parseGrandfatherMove(at(moves, 0)).card;
  let highest = rankOf(first) + 1;
  let length = 1;
  for (const move of moves) {
    const { card, to } = parseGrandfatherMove(move);
    if (isHour(to) || runFrom(table, card)?.at(-1) !== first) break;
    // A card that lies above one that has moved cannot be the foot of the run.
    if (rankOf(card) < highest) continue;
    highest = rankOf(card);
    const shift = runMoves(table, card, to);
    if (shift?.every((single, i) => single === moves[i])) length = Math.max(length, shift.length);
  }
  return length;
}

/** The cursors that undo and redo stop at, from 0. An ending belongs to the move that led to it. */
export function stopsOf(deck: Deck, moves: readonly Move[]): number[] {
  if (moves[0] === RESIGN) return [0, 1];
  const stops = [0];
  let state = grandfather.start(deck, {});
  for (let cursor = 0; cursor < moves.length; stops.push(cursor)) {
    const end = cursor + gestureLength(grandfather.table(state), moves.slice(cursor));
    state = moves.slice(cursor, end).reduce(grandfather.play, state);
    const ends = moves[end] === RESIGN || finishingMoves(grandfather.table(state))?.length === moves.length - end;
    cursor = ends ? moves.length : end;
  }
  return stops;
}
