import type { Deck } from '../cards/card.ts';
import type { GameId } from './game-ids.ts';
import type { OptionSchema } from './options.ts';
import type { Notes, Origin } from './round.ts';
import type { Move, Options, Outcome, Rules } from './rules.ts';
import type { Series } from './series.ts';
import type { Study } from './study.ts';
import type { Table } from './table.ts';

/** A game at one point of its play. */
export interface Position {
  readonly deck: Deck;
  readonly options: Options;
  readonly played: readonly Move[];
  readonly legal: readonly Move[];
  readonly table: Table;
  readonly outcome: Outcome;
}

/** How a game stands, in that game's own named figures. */
export type Score = Readonly<Record<string, number>>;

/** A round as the history keeps it, without its deck and moves. */
export interface RoundSummary {
  readonly deal: string;
  readonly origin: Origin;
  /** `playing` is a round that was left unfinished. */
  readonly outcome: Outcome;
  /** Milliseconds of play. */
  readonly elapsed: number;
  readonly helped: boolean;
  readonly score: Score;
  readonly notes: Notes;
}

/** A hint as data. A game may add its reasons, in fields of its own. */
export interface Hint {
  /** One of the legal moves. */
  readonly move: Move;
}

/** All that the engine knows about one game. */
export interface GameDefinition extends Study {
  readonly id: GameId;
  readonly rules: Rules;
  /** In a game of skill a dead end is no result: the player may go back, or give up. */
  readonly kind: 'luck' | 'skill';
  /** What can be agreed before the deal, by the name that links, flags, saves and the library use. */
  readonly options: Readonly<Record<string, OptionSchema>>;
  /** Other ways than its name to ask for a deal, by the name that links and flags use. See `dealInSeries`. */
  readonly series?: Readonly<Record<string, Series>>;
  score(position: Position): Score;
  /** The move that a hint shows and that autoplay makes, or nothing if none leads to a win. */
  bestMove(position: Position): Move | undefined;
  /** The best move with its reasons, while the player has a choice that can still lead to a win. */
  hint?(position: Position): Hint | undefined;
  /** Whether a deck drawn at random is worth playing. Unless told, any is. */
  accepts?(deck: Deck, options?: Options): boolean;
  /** For a game against the clock: `seconds` gives 0 for no limit, and `move` is played when they are up. */
  readonly countdown?: {
    seconds(options: Options): number;
    readonly move: Move;
    /** Whether a round with these notes is not being timed yet. */
    waits?(notes: Readonly<Record<string, unknown>>): boolean;
  };
  /** Whether nothing can come of playing on, although the rules still allow moves. */
  isStuck?(position: Position): boolean;
  /** The move that ends a game which is stuck. */
  readonly resign?: Move;
  /** After a move of the player's: the moves that are then a formality, and play themselves. */
  formality?(position: Position): readonly Move[];
  /** The cursors that undo and redo stop at, from 0. Unless told, every one. */
  stops?(deck: Deck, moves: readonly Move[]): readonly number[];
  /** Whether taking this move back counts as help. */
  undoHelps?(move: Move): boolean;
  /** For a puzzle that is thought out before the first move: its time runs from the deal. */
  readonly timedFromDeal?: boolean;
  /** The notes that go on to the next try, when a round that has not ended is started again. */
  notesOnReplay?(position: Position, round: Pick<RoundSummary, 'notes' | 'elapsed'>): Notes;
}
