import type { Position } from '../game.ts';
import { hasEnded, type Notes, type Round } from '../round.ts';
import { outcomeOf, positionOf } from '../session.ts';
import type { Table } from '../table.ts';

/** What lies on the table, and how it came to. There is a new one for each change of the cards. */
export interface Snapshot extends Position {
  readonly round: Round;
  readonly cause: 'deal' | 'resume' | 'move' | 'undo';
  /** The table that was on show before. */
  readonly before: Table;
  /** The player can go back, or give up. It is no ending yet, even where the rules say `lost`. */
  readonly deadEnd: boolean;
  /** The last moves are playing themselves. */
  readonly finishing: boolean;
  /** An ending that the record has too. */
  readonly over: boolean;
}

/** `forced` stops where the player gets a choice, `all` makes the best one, and `endless` also deals again. */
export type Autoplay = 'off' | 'forced' | 'all' | 'endless';

/** All that a front end draws. */
export interface View {
  readonly snapshot: Snapshot;
  readonly paused: boolean;
  readonly autoplay: Autoplay;
  /** How many hints have been asked for since the cards last moved. */
  readonly hints: number;
  readonly helped: boolean;
  readonly notes: Notes;
  /** Whole seconds, in a game against the clock. */
  readonly secondsLeft: number | undefined;
  /** The unfinished round that the player turned away from, and can go back to. */
  readonly left: Round | undefined;
}

export function isDeadEnd(round: Round): boolean {
  const { session } = round;
  const { game } = session;
  if (game.kind !== 'skill') return false;
  const outcome = outcomeOf(session);
  if (outcome === 'playing') return game.isStuck?.(positionOf(session)) ?? false;
  const resigned = session.cursor > 0 && session.moves[session.cursor - 1] === game.resign;
  return outcome === 'lost' && !hasEnded(round) && !resigned;
}

export function snapshotOf(round: Round, cause: Snapshot['cause'], before?: Table, finishing = false): Snapshot {
  const position = positionOf(round.session);
  const deadEnd = !finishing && isDeadEnd(round);
  const over = position.outcome !== 'playing' && !deadEnd;
  return { ...position, round, cause, before: before ?? position.table, deadEnd, finishing, over };
}
