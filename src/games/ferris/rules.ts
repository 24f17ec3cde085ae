// Clock as a race: each finished hour blows up its gondola, and the last King must come before one with a rider.
import { at, rankOf } from '../../cards/card.ts';
import {
  GameError,
  type Move,
  type OptionProblem,
  type Options,
  type Outcome,
  type Rules,
} from '../../engine/rules.ts';
import { CENTRE } from '../../engine/table.ts';
import { type ClockState, cardInPlay, clock, deal, hasStarted, place } from '../clock/rules.ts';

interface FerrisState {
  readonly clock: ClockState;
  readonly riders: readonly number[];
  readonly blown: boolean;
}

export interface FerrisOptions {
  /** Ferris Wheel's occupied gondolas: 1 and 3 unless told. */
  readonly riders?: readonly number[];
}

export type FerrisProblem = OptionProblem<'riders' | 'seconds'>;

export const DEFAULT_RIDERS: readonly number[] = [1, 3];
/** Time is outside the rules: whoever keeps it plays this move. */
export const TIMEOUT: Move = 'timeout';

/** The occupied gondolas in rising order: one or more of the hours 1 to 12, each once. */
export function ridersOf({ riders = DEFAULT_RIDERS }: Options): readonly number[] {
  const hours = [riders].flat();
  const valid = hours.every((hour) => Number.isInteger(hour) && hour >= 1 && hour < CENTRE);
  if (!valid || hours.length === 0 || new Set(hours).size < hours.length)
    throw new GameError({ kind: 'bad-riders', riders: hours.join(',').slice(0, 60) });
  return hours.toSorted((a, b) => a - b);
}

function outcome(state: FerrisState): Outcome {
  if (state.blown) return 'lost';
  return clock.outcome(state.clock) === 'playing' ? 'playing' : 'won';
}

function moves(state: FerrisState): readonly Move[] {
  if (outcome(state) !== 'playing') return [];
  return hasStarted(state.clock) ? [...clock.moves(state.clock), TIMEOUT] : clock.moves(state.clock);
}

function play(state: FerrisState, move: Move): FerrisState {
  if (move === TIMEOUT) return { ...state, blown: true };
  const card = cardInPlay(state.clock);
  // The card that finishes an hour finds one card left there.
  const fatal = card && state.riders.includes(rankOf(card)) && at(state.clock.waiting, rankOf(card) - 1).length === 1;
  return fatal
    ? { ...state, clock: place(state.clock), blown: true }
    : { ...state, clock: clock.play(state.clock, move) };
}

export const ferris: Rules<FerrisState> = {
  version: 1,
  start: (deck, options) => ({ clock: deal(deck), riders: ridersOf(options), blown: false }),
  moves,
  play,
  outcome,
  table: (state) => clock.table(state.clock),
};
