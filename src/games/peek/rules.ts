// Clock, after the player has seen the bottom cards and exchanged Kings with some of them.
import { at, type Card, KING, rankOf } from '../../cards/card.ts';
import type { Move, Rules } from '../../engine/rules.ts';
import { reveal } from '../../engine/table.ts';
import { type ClockState, clock, deal, hasStarted, TURN } from '../clock/rules.ts';

/** `KS>5` exchanges the King of Spades with the bottom card of pile 5. */
export function makePeekMove(king: Card, hour: number): Move {
  return `${king}>${hour}`;
}

export function parsePeekMove(move: Move): { readonly king: Card; readonly hour: number } | undefined {
  const [, king, hour] = /^(K.)>(\d+)$/.exec(move) ?? [];
  return king ? { king: king as Card, hour: Number(hour) } : undefined;
}

function exchanges({ deck, waiting }: ClockState): Move[] {
  return deck
    .filter((card) => rankOf(card) === KING)
    .flatMap((king) => waiting.flatMap((pile, i) => (deck[at(pile, 0)] === king ? [] : makePeekMove(king, i + 1))));
}

function play(state: ClockState, move: Move): ClockState {
  const exchange = parsePeekMove(move);
  if (!exchange) return clock.play(state, move);
  const king = state.deck.indexOf(exchange.king);
  const bottom = at(at(state.waiting, exchange.hour - 1), 0);
  const swap = (id: number) => (id === king ? bottom : id === bottom ? king : id);
  return { ...state, waiting: state.waiting.map((pile) => pile.map(swap)) };
}

export const peek: Rules<ClockState> = {
  ...clock,
  start: deal,
  moves: (state) => (hasStarted(state) ? clock.moves(state) : [TURN, ...exchanges(state)]),
  play,
  table: (state) =>
    hasStarted(state)
      ? clock.table(state)
      : reveal(clock.table(state), state.deck, (card, depth) => depth === 0 || rankOf(card) === KING),
};
