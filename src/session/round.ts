import type { Session } from './session.ts';

/**
 * How a deal came to the table. Only `random` says anything about luck: a `chosen` deal was named,
 * typed or followed from a link, and an `arranged` one was picked for how it ends.
 */
export const ORIGINS = ['random', 'daily', 'chosen', 'replay', 'arranged'] as const;
export type Origin = (typeof ORIGINS)[number];

/** Played at the table, played in a lesson, or only watched. Each keeps its own game in progress. */
export const MODES = ['play', 'learn', 'calm'] as const;
export type Mode = (typeof MODES)[number];

/** One sitting at one deal. However much is undone, a round has at most one result. */
export interface Round {
  readonly id: string;
  readonly session: Session;
  readonly origin: Origin;
  readonly mode: Mode;
  /** Milliseconds since 1970. */
  readonly startedAt: number;
  /** Milliseconds of play, without pauses. */
  readonly elapsed: number;
  /** Whether a hint or the solver was used. */
  readonly helped: boolean;
  /** In a lesson, the places in `session.moves` of the cards that were not placed at the first try. */
  readonly missed: readonly number[];
}
