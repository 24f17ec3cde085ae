import { countsOf } from '../engine/counts.ts';
import type { Score } from '../engine/game.ts';
import { checkRecord, type RoundRecord, roundOf } from '../engine/record.ts';
import { hasBegun, hasEnded, type Round } from '../engine/round.ts';
import type { Outcome } from '../engine/rules.ts';
import { SaveError } from '../engine/save-problem.ts';
import { positionOf, seek } from '../engine/session.ts';
import { GAMES } from '../games/index.ts';
import type { GameId } from '../games/names.ts';

/** A round summed up: all that the statistics need, without its deck and moves. */
export interface Entry
  extends Pick<
    Round,
    'id' | 'mode' | 'origin' | 'startedAt' | 'shownAt' | 'elapsed' | 'playedOn' | 'helped' | 'notes'
  > {
  readonly game: GameId;
  readonly deal: string;
  /** `dealt` is a round that has not begun. */
  readonly status: Round['status'] | 'dealt';
  /** `playing` is any round that has not ended. */
  readonly outcome: Outcome;
  readonly moves: number;
  /** Cards that had not been reached. */
  readonly left: number;
  readonly score: Score;
}

/** A record whose moves have been replayed, and so are known to be legal. */
export interface CheckedRound {
  readonly record: RoundRecord;
  readonly entry: Entry;
}

/** A round that has ended is summed up at its ending, however far it has been undone since. */
export function entryOf(round: Round): Entry {
  const { id, mode, origin, status, startedAt, shownAt, elapsed, playedOn, helped, notes } = round;
  const { moves, cursor } = round.session;
  const session = hasEnded(round) && cursor < moves.length ? seek(round.session, moves.length) : round.session;
  const position = positionOf(session);
  return {
    id,
    game: session.game.id,
    mode,
    origin,
    deal: session.deal.name,
    status: hasBegun(moves, notes) ? status : 'dealt',
    outcome: hasEnded(round) ? position.outcome : 'playing',
    startedAt,
    shownAt,
    elapsed,
    playedOn,
    helped,
    moves: session.cursor,
    left: countsOf(position.table).waiting,
    score: session.game.score(position),
    notes,
  };
}

/** Throws a `SaveError` for a value that is not the record of a round. */
export function parseRound(value: unknown): Round {
  return roundOf(checkRecord(value), GAMES);
}

export function checkRound(value: unknown): CheckedRound {
  const record = checkRecord(value);
  const entry = entryOf(roundOf(record, GAMES));
  if (hasEnded(record) && entry.outcome !== record.status) throw new SaveError({ kind: 'damaged', field: 'status' });
  return { record, entry };
}
