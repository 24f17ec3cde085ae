import { at, type Card, type Deck, KING, rankOf } from '../cards/card.ts';
import type { Game, Move, Outcome } from './game.ts';
import { CENTRE, faceUp, hourName, type Table } from './table.ts';

/** Thirteen piles, hour 1 first. Cards are held as their places in the deck. */
type Piles = readonly (readonly number[])[];

export interface ClockState {
  readonly deck: Deck;
  /** Face down, bottom card first. */
  readonly waiting: Piles;
  readonly placed: Piles;
  readonly inPlay?: { readonly id: number; readonly from: number };
}

/** The first move. Every later one places the card in play and turns the next. */
export const TURN: Move = 'turn';

export function deal(deck: Deck): ClockState {
  const waiting = Array.from({ length: CENTRE }, (): number[] => []);
  for (const id of deck.keys()) at(waiting, id % CENTRE).push(id);
  return { deck, waiting, placed: waiting.map(() => []) };
}

export function cardInPlay(state: ClockState): Card | undefined {
  return state.inPlay && at(state.deck, state.inPlay.id);
}

export function hasStarted(state: ClockState): boolean {
  return state.inPlay !== undefined || state.placed.some((pile) => pile.length > 0);
}

export function isCleared(state: ClockState): boolean {
  return state.waiting.every((pile) => pile.length === 0);
}

/** The last King finds the centre empty, so nothing can be turned after it. */
export function holdsLastKing(state: ClockState): boolean {
  const card = cardInPlay(state);
  return card !== undefined && rankOf(card) === KING && at(state.waiting, CENTRE - 1).length === 0;
}

/** Slides the card in play under its pile. */
export function place(state: ClockState): ClockState {
  const { inPlay, ...rest } = state;
  if (!inPlay) return state;
  const home = rankOf(at(state.deck, inPlay.id)) - 1;
  return { ...rest, placed: state.placed.with(home, [...at(state.placed, home), inPlay.id]) };
}

/** Places the card in play and turns the top card of that pile; at the start, of the centre. */
export function advance(state: ClockState): ClockState {
  const card = cardInPlay(state);
  const hour = card ? rankOf(card) : CENTRE;
  const pile = at(state.waiting, hour - 1);
  return {
    ...place(state),
    waiting: state.waiting.with(hour - 1, pile.slice(0, -1)),
    inPlay: { id: at(pile, -1), from: hour },
  };
}

/** Turning the last King ends the game, so it goes home without a further move. */
export function settle(state: ClockState): ClockState {
  return holdsLastKing(state) ? place(state) : state;
}

function moves(state: ClockState): readonly Move[] {
  const card = cardInPlay(state);
  if (card) return [`${card}>${hourName(rankOf(card))}`];
  return hasStarted(state) ? [] : [TURN];
}

function outcome(state: ClockState): Outcome {
  if (state.inPlay || !hasStarted(state)) return 'playing';
  return isCleared(state) ? 'won' : 'lost';
}

function table({ deck, waiting, placed, inPlay }: ClockState): Table {
  const piles = waiting.map((ids, pile) => ({
    name: hourName(pile + 1),
    waiting: ids.map((id) => ({ id })),
    placed: at(placed, pile).map((id) => faceUp(deck, id)),
  }));
  return inPlay
    ? { piles, inPlay: { id: inPlay.id, face: at(deck, inPlay.id), from: hourName(inPlay.from) } }
    : { piles };
}

export const clock: Game<ClockState> = {
  version: 1,
  start: deal,
  moves,
  play: (state) => settle(advance(state)),
  outcome,
  table,
};
