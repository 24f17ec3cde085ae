// For the games in which the player arranges the cards, and Clock then plays itself.
import { at } from '../../cards/card.ts';
import type { Position } from '../../engine/game.ts';
import type { Move, Rules } from '../../engine/rules.ts';
import { TURN } from './rules.ts';

/** The first legal move, again and again, to the end. */
export function runningClock(rules: Rules, { deck, options, played }: Position): Move[] {
  const moves: Move[] = [];
  let state = played.reduce(rules.play, rules.start(deck, options));
  while (rules.outcome(state) === 'playing') {
    moves.push(at(rules.moves(state), 0));
    state = rules.play(state, at(moves, -1));
  }
  return moves;
}

/** Once the clock is running, there is nothing to take back but the start itself. */
export function stopsBeforeTurn(moves: readonly Move[]): number[] {
  const start = moves.includes(TURN) ? moves.indexOf(TURN) : moves.length;
  return [...new Set([...Array(start + 1).keys(), moves.length])];
}
