import type { Deal } from '../cards/deal.ts';
import type { Options } from '../games/game.ts';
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

/** What a round is started from. */
export interface Setup {
  readonly deal: Deal;
  readonly origin: Origin;
  readonly options?: Options;
  readonly notes?: Notes;
}

/** What a game or a lesson remembers about a round besides its moves, such as a riddle answered. */
export type Notes = Readonly<Record<string, string | number | readonly number[]>>;

/** One play of one deal. However much is undone, a round has at most one result. */
export interface Round {
  readonly id: string;
  readonly session: Session;
  readonly origin: Origin;
  readonly mode: Mode;
  /** Milliseconds since 1970. */
  readonly startedAt: number;
  /** Milliseconds of play, without pauses. */
  readonly elapsed: number;
  /** Whether a hint or the solver was used, or a move was taken back after it had shown something. */
  readonly helped: boolean;
  /** At a dead end, which becomes a loss if the player moves on from it. */
  readonly stuck: boolean;
  readonly notes: Notes;
  /** Only in lessons that version 1 stored: the places in `session.moves` of cards not placed at the first try. */
  readonly missed: readonly number[];
}

/** An id that no other device will draw, from a source of random 32-bit words. */
export function drawId(random: () => number): string {
  return [random(), random()].map((word) => word.toString(36).padStart(7, '0')).join('');
}
