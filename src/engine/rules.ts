import { type Deck, FULL_CLOCK, hoursOf } from '../cards/card.ts';
import { InputError } from '../cards/input-error.ts';
import type { Table } from './table.ts';

/** A short string such as `7D>h7`. Saves hold these, so their spelling is permanent. */
export type Move = string;
export type Outcome = 'playing' | 'won' | 'lost';
/** What was agreed before the deal. A game reads the entries it knows. */
export type Options = Readonly<Record<string, number | readonly number[]>>;

/** The rules of a game, as pure functions of a state that only the game itself looks into. */
export interface Rules<State = unknown> {
  /** Rises when a change of rules would make saved moves replay differently. */
  readonly version: number;
  /** Set if suits affect how it goes, so that it cannot be played with a deck written as ranks alone. */
  readonly needsSuits?: boolean;
  start(deck: Deck, options: Options): State;
  moves(state: State): readonly Move[];
  /** Takes one of `moves(state)`. `playMove` checks that first. */
  play(state: State, move: Move): State;
  outcome(state: State): Outcome;
  table(state: State): Table;
}

/** A refused option, with what was given under the option's own name. */
export type OptionProblem<Name extends string> = Name extends unknown
  ? { readonly kind: `bad-${Name}` } & Readonly<Record<Name, string>>
  : never;

export type GameProblem =
  | { readonly kind: 'illegal-move'; readonly move: string }
  | { readonly kind: 'unknown-game'; readonly name: string; readonly games: readonly string[] }
  | { readonly kind: 'small-clock'; readonly hours: number }
  | { readonly kind: 'short-deck'; readonly cards: number };

/** `Problem` may also be one that a single game has, such as an option that it refuses. */
export class GameError<const Problem extends { readonly kind: string } = GameProblem> extends InputError<Problem> {}

/** For the solvers and playouts, which do not deal by the rules: throws unless the game is played on this deck's clock. */
export function checkClock(game: Rules, deck: Deck, options: Options): void {
  if (hoursOf(deck) < FULL_CLOCK) game.start(deck, options);
}

export function playMove<State>(game: Rules<State>, state: State, move: Move): State {
  if (!game.moves(state).includes(move)) throw new GameError({ kind: 'illegal-move', move: move.slice(0, 40) });
  return game.play(state, move);
}
