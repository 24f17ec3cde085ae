import type { Deal } from '../cards/deal.ts';
import type { Options } from './rules.ts';
import type { Session } from './session.ts';

/**
 * How a deal came to the table. Only `random` says anything about luck: a `chosen` deal was named, typed or followed
 * from a link, and an `arranged` one was picked for how it ends. A `replay` is of a deal that had its result already.
 */
export const ORIGINS = ['random', 'daily', 'chosen', 'replay', 'arranged'] as const;
export type Origin = (typeof ORIGINS)[number];

/** Played at the table, played in a lesson, or only watched. Each keeps its own rounds. */
export const MODES = ['play', 'learn', 'calm'] as const;
export type Mode = (typeof MODES)[number];

/** A round is `abandoned` from New deal or Replay until the player returns to it. `won` and `lost` are for good. */
export const STATUSES = ['playing', 'abandoned', 'won', 'lost'] as const;
export type Status = (typeof STATUSES)[number];

/** What a round is started from. */
export interface Setup {
  readonly deal: Deal;
  readonly origin: Origin;
  readonly options?: Options;
  readonly notes?: Notes;
}

/** What a game or a lesson remembers about a round besides its moves, such as a riddle answered. */
export type Notes = Readonly<Record<string, string | number | readonly number[]>>;

/** One play of one deal. However much is undone, a round has at most one ending. */
export interface Round {
  readonly id: string;
  readonly session: Session;
  readonly origin: Origin;
  readonly mode: Mode;
  readonly status: Status;
  /** Milliseconds since 1970. */
  readonly startedAt: number;
  /** When it was last on the table. It is later than any such time before it, even if the clock has been set back. */
  readonly shownAt: number;
  /** Counts the changes to the round, so that of two copies the further one is known without a clock. */
  readonly revision: number;
  /** Milliseconds of play, without pauses. */
  readonly elapsed: number;
  /** The local dates of its moves, each with its time zone, as in `2027-01-15+09:00`. */
  readonly playedOn: readonly string[];
  /** Whether a hint or the solver was used, or a move was taken back after it had shown something. */
  readonly helped: boolean;
  readonly notes: Notes;
  /** The unfinished round that this one was dealt in place of. */
  readonly replaces?: { readonly deal: string; readonly id: string } | undefined;
}

export function hasEnded({ status }: Pick<Round, 'status'>): boolean {
  return status === 'won' || status === 'lost';
}

/** Whether it has moves, or the note `marked`, by which a game says that the player has marked its board. */
export function hasBegun(moves: { readonly length: number }, notes: Notes): boolean {
  return moves.length > 0 || notes.marked !== undefined;
}

/** Whether it has begun and has no ending. */
export function isUnfinished(round: Round): boolean {
  return !hasEnded(round) && hasBegun(round.session.moves, round.notes);
}

/** An id that no other device will draw, from a source of random 32-bit words. */
export function drawId(random: () => number): string {
  return [random(), random()].map((word) => word.toString(36).padStart(7, '0')).join('');
}
