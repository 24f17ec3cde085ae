import { at, type Card, type Deck, FULL_CLOCK, hoursOf, KING, rankOf } from '../../cards/card.ts';
import { GameError, type Move, type Outcome, type Rules } from '../../engine/rules.ts';
import { CENTRE, faceUp, hourName, type Table } from '../../engine/table.ts';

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

/** Deals round the hours and then to the centre. The hours that a small clock lacks stay empty. */
function start(deck: Deck): ClockState {
  const hours = hoursOf(deck);
  const waiting = Array.from({ length: CENTRE }, (): number[] => []);
  for (const id of deck.keys()) {
    const pile = id % (hours + 1);
    at(waiting, pile < hours ? pile : CENTRE - 1).push(id);
  }
  return { deck, waiting, placed: waiting.map(() => []) };
}

/** The deal of the games that build on Clock. They need all twelve hours. */
export function deal(deck: Deck): ClockState {
  const hours = hoursOf(deck);
  if (hours < FULL_CLOCK) throw new GameError({ kind: 'small-clock', hours });
  return start(deck);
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
  const hours = hoursOf(deck);
  return {
    piles,
    ...(inPlay && { inPlay: { id: inPlay.id, face: at(deck, inPlay.id), from: hourName(inPlay.from) } }),
    ...(hours < FULL_CLOCK && { hours }),
  };
}

export const clock: Rules<ClockState> = {
  version: 1,
  start,
  moves,
  play: (state) => settle(advance(state)),
  outcome,
  table,
};
