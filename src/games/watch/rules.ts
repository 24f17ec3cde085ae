// Clock with a second chance: an early last King is exchanged, once, for any face-down card.
import { at, type Card } from '../../cards/card.ts';
import type { Move, Rules } from '../../engine/rules.ts';
import { advance, type ClockState, cardInPlay, clock, deal, holdsLastKing, isCleared, settle } from '../clock/rules.ts';

interface WatchState {
  readonly clock: ClockState;
  readonly exchanged: boolean;
}

/** `KS>5.1` exchanges the King with the first card from the bottom of pile 5. `depth` counts from 0. */
export function makeWatchMove(king: Card, hour: number, depth: number): Move {
  return `${king}>${hour}.${depth + 1}`;
}

export function parseWatchMove(move: Move): { readonly hour: number; readonly depth: number } | undefined {
  const [, hour, place] = /^K.>(\d+)\.(\d)$/.exec(move) ?? [];
  return hour ? { hour: Number(hour), depth: Number(place) - 1 } : undefined;
}

function moves(state: WatchState): readonly Move[] {
  const king = cardInPlay(state.clock);
  if (!king || !holdsLastKing(state.clock)) return clock.moves(state.clock);
  return state.clock.waiting.flatMap((pile, i) => pile.map((_, depth) => makeWatchMove(king, i + 1, depth)));
}

function play(state: WatchState, move: Move): WatchState {
  const choice = parseWatchMove(move);
  const { waiting, inPlay: king } = state.clock;
  if (choice && king) {
    const pile = at(waiting, choice.hour - 1);
    const inPlay = { id: at(pile, choice.depth), from: choice.hour };
    const piles = waiting.with(choice.hour - 1, pile.with(choice.depth, king.id));
    return { clock: { ...state.clock, waiting: piles, inPlay }, exchanged: true };
  }
  const next = advance(state.clock);
  return { ...state, clock: state.exchanged || isCleared(next) ? settle(next) : next };
}

export const watch: Rules<WatchState> = {
  version: 1,
  start: (deck) => ({ clock: deal(deck), exchanged: false }),
  moves,
  play,
  outcome: (state) => clock.outcome(state.clock),
  table: (state) => clock.table(state.clock),
};
