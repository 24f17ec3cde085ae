// The half of a game's definition that needs no player: solving, playing out, exact odds and simulation.
import type Fraction from 'fraction.js';
import type { Card, Deck } from '../cards/card.ts';
import type * as laws from '../odds/laws.ts';
import type { Move, Options } from './rules.ts';

export type Verdict = 'winnable' | 'unwinnable' | 'unknown';

export interface Solution {
  /** `unknown` means that the search gave up. */
  readonly verdict: Verdict;
  /** Empty unless the verdict is `winnable`. */
  readonly moves: readonly Move[];
  /** How many ways there are to win in so few moves, in any order, where the solver counts them. */
  readonly solutions?: number;
}

/** A deck played straight to its end. */
export interface Playout {
  readonly won: boolean;
  /** How many cards ended face up. */
  readonly turned: number;
  readonly lastCard: Card;
  /** Every card that came into play, in order. */
  readonly trace: Deck;
  /** These are given by the games that have them. */
  readonly loops?: readonly (readonly number[])[];
  readonly hours?: number;
  readonly exploded?: readonly number[];
  readonly exchange?: Move | null;
}

/** What deals are counted by, under the names that results give them. */
export type MeasureName = 'turned' | 'hours' | 'par' | 'kings';

export interface Measure {
  readonly name: MeasureName;
  readonly least: number;
  readonly most: number;
}

export interface Odds {
  /** With best play, where there is a choice. */
  readonly win: Fraction;
  readonly laws?: Readonly<Partial<Record<MeasureName, laws.Law>>>;
}

/** What became of one simulated deal. */
export interface Result {
  readonly won: boolean;
  /** One for each measure. */
  readonly scores?: readonly number[];
}

/** A routine of `simulation/assembly/kernel.ts`, which plays sixteen deals at once. */
export interface Routine {
  readonly name: 'loopless' | 'loops' | 'playedOut' | 'noneStruck' | 'secondChance';
  readonly hours?: readonly number[];
  /** The deals that it plays in some tens of milliseconds. */
  readonly shard: number;
}

export interface Study {
  /** For a game with choices to get right, and nothing that matters hidden. The others are simply played out. */
  solve?(deck: Deck, options: Options): Solution;
  /** Quicker than the rules, and with the best choices. Unless told, the first legal move is played to the end. */
  playOut?(deck: Deck, options: Options): Playout;
  /** Thirteen piles of places in the deck, bottom card first, if they are not simply dealt round. */
  layOut?(deck: Deck): readonly (readonly number[])[];
  /** The laws are handed in, so that a page which only plays need not download exact fractions. */
  odds?(known: typeof laws, options: Options): Odds;
  /**
   * Up to two measures that the simulator counts deals by, and how it finds them. `first(n)` deals only so many cards.
   * Unless told, it counts the solver's verdicts, or else the wins of `playOut`.
   */
  readonly counting?: {
    readonly measures: readonly Measure[];
    play(first: (cards: number) => Deck, run: { options: Options; winsOnly: boolean }): Result;
  };
  /** The simulator's quick way to the same counts. */
  routine?(options: Options, winsOnly: boolean): Routine;
}
