import { LAST_DEAL } from '../cards/shuffle.ts';
import { ridersOf } from '../games/ferris.ts';
import { type GameId, parseGame } from '../games/list.ts';
import { MOST_GAMES, SimulationError } from './problem.ts';

export interface SimulationOptions {
  readonly games: number;
  /** The first numbered deal: 1 unless told. */
  readonly from?: number | undefined;
  readonly game?: GameId | undefined;
  /** For Ferris Wheel. */
  readonly riders?: readonly number[] | undefined;
  /** Leaves out everything but the wins, which is far quicker for Clock. */
  readonly winsOnly?: boolean | undefined;
}

/** The numbered deals `from` … `from + games − 1`, and how to play them. A shard of one is an experiment too. */
export interface Experiment {
  readonly games: number;
  readonly from: number;
  readonly game: GameId;
  readonly riders: readonly number[];
  readonly winsOnly: boolean;
}

/** What became of consecutive deals. */
export interface Totals {
  readonly games: number;
  readonly wins: number;
  /** Games by their score: cards turned in Clock, par in Peek, and for the solver 1 if it gave up. */
  readonly scores: readonly number[];
}

export const PACK_SIZE = 52;
export const NO_GAMES: Totals = { games: 0, wins: 0, scores: Array(PACK_SIZE + 1).fill(0) };

/** `b` may leave out its scores. */
export function addTotals(a: Totals, b: Totals): Totals {
  const scores = a.scores.map((games, score) => games + (b.scores[score] ?? 0));
  return { games: a.games + b.games, wins: a.wins + b.wins, scores };
}

function isCountUpTo(count: number, most: number): boolean {
  return Number.isInteger(count) && count >= 1 && count <= most;
}

/** Fills in the defaults, and refuses what cannot be run. */
export function experimentOf(options: SimulationOptions, most: number = MOST_GAMES): Experiment {
  const { games, from = 1, game = 'clock', riders, winsOnly = false } = options;
  if (!isCountUpTo(games, most)) throw new SimulationError({ kind: 'bad-games', most });
  if (!isCountUpTo(from, LAST_DEAL)) throw new SimulationError({ kind: 'bad-first-deal', most: LAST_DEAL });
  if (games - 1 > LAST_DEAL - from) throw new SimulationError({ kind: 'past-last-deal', most: LAST_DEAL });
  return { games, from, game: parseGame(game), riders: ridersOf(riders ? { riders } : {}), winsOnly };
}
