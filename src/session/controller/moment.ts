import type { Descriptor, Position } from '../../catalogue/descriptor.ts';
import type { Table } from '../../games/table.ts';
import type { Round } from '../round.ts';
import { outcomeOf, positionOf } from '../session.ts';

/** What lies on the table, and how it came to. There is a new one for each change of the cards. */
export interface Moment extends Position {
  readonly round: Round;
  readonly cause: 'deal' | 'resume' | 'move' | 'undo';
  /** The table that was on show before. */
  readonly before: Table;
  /** She can go back, or give up. It is no result yet, even where the rules say `lost`. */
  readonly deadEnd: boolean;
  /** The last moves are playing themselves. */
  readonly finishing: boolean;
  /** An ending that the record has too. */
  readonly over: boolean;
}

export function isDeadEnd(game: Descriptor, { session }: Round, decided: boolean): boolean {
  if (game.kind !== 'skill') return false;
  const outcome = outcomeOf(session);
  if (outcome === 'playing') return game.isStuck?.(positionOf(session)) ?? false;
  return outcome === 'lost' && !decided && session.moves[session.cursor - 1] !== (game.resign ?? '');
}

export function momentOf(round: Round, cause: Moment['cause'], before?: Table, finishing = false): Moment {
  const position = positionOf(round.session);
  const deadEnd = round.stuck && !finishing;
  const over = position.outcome !== 'playing' && !deadEnd;
  return { ...position, round, cause, before: before ?? position.table, deadEnd, finishing, over };
}
