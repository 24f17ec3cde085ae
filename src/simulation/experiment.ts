import { type HandShuffle, METHODS, PACK_ORDERS, type PackOrder } from '../cards/hand-shuffle.ts';
import { LAST_DEAL } from '../cards/shuffle.ts';
import type { Options } from '../engine/rules.ts';
import { rulesFor } from '../games/index.ts';
import { GAME_IDS, type GameId, type GameOptions, parseGame } from '../games/names.ts';
import { MOST_GAMES, MOST_SHUFFLES, ShuffleError, SimulationError } from './problem.ts';

export interface SimulationOptions extends GameOptions {
  readonly games: number;
  /** The first numbered deal: 1 unless told. */
  readonly from?: number | undefined;
  readonly game?: GameId | undefined;
  /** Leaves out everything but the wins, which is far quicker for Clock. */
  readonly winsOnly?: boolean | undefined;
  /** Such as `riffle:3` or `overhand:10`: a sorted pack is shuffled so often, in place of each numbered deal. */
  readonly shuffle?: string | undefined;
  /** How that pack starts: `ranks` unless told. */
  readonly pack?: PackOrder | undefined;
}

/** The games `from` … `from + games − 1`, and how to deal and play them. A shard of one is an experiment too. */
export interface Experiment {
  readonly games: number;
  readonly from: number;
  readonly game: GameId;
  readonly options: Options;
  readonly winsOnly: boolean;
  /** Without it, the games are the numbered deals. */
  readonly byHand?: HandShuffle;
}

/** What became of consecutive deals. */
export interface Totals {
  readonly games: number;
  readonly wins: number;
  /** Games by the first of their game's measures. Where a solver's verdicts are counted, 1 means that it gave up. */
  readonly scores: readonly number[];
  readonly secondScores?: readonly number[];
}

export const PACK_SIZE = 52;
const NO_SCORES: readonly number[] = Array(PACK_SIZE + 1).fill(0);
export const NO_GAMES: Totals = { games: 0, wins: 0, scores: NO_SCORES, secondScores: NO_SCORES };

export function addTotals(a: Totals, b: Totals): Totals {
  const add = (scores: 'scores' | 'secondScores') =>
    NO_SCORES.map((_, score) => (a[scores]?.[score] ?? 0) + (b[scores]?.[score] ?? 0));
  return { games: a.games + b.games, wins: a.wins + b.wins, scores: add('scores'), secondScores: add('secondScores') };
}

function isCountUpTo(count: number, most: number): boolean {
  return Number.isInteger(count) && count >= 1 && count <= most;
}

function parseShuffle(shuffle: string, pack: PackOrder = 'ranks'): HandShuffle {
  const [, name, times] = /^([a-z]+)\s*:\s*(\d+)$/.exec(shuffle.trim().toLowerCase()) ?? [];
  const method = METHODS.find((known) => known === name);
  if (!method || Number(times) > MOST_SHUFFLES)
    throw new ShuffleError({ kind: 'bad-shuffle', shuffle: shuffle.slice(0, 60), most: MOST_SHUFFLES });
  if (!PACK_ORDERS.includes(pack)) throw new ShuffleError({ kind: 'bad-pack', pack: pack.slice(0, 60) });
  return { method, times: Number(times), pack };
}

/** Fills in the defaults, and refuses what cannot be run. */
export function experimentOf(given: SimulationOptions, most: number = MOST_GAMES): Experiment {
  const { games, from = 1, game: name = GAME_IDS[0], winsOnly = false, shuffle, pack } = given;
  if (!isCountUpTo(games, most)) throw new SimulationError({ kind: 'bad-games', most });
  if (!isCountUpTo(from, LAST_DEAL)) throw new SimulationError({ kind: 'bad-first-deal', most: LAST_DEAL });
  if (games - 1 > LAST_DEAL - from) throw new SimulationError({ kind: 'past-last-deal', most: LAST_DEAL });
  if (shuffle === undefined && pack !== undefined) throw new ShuffleError({ kind: 'pack-without-shuffle' });
  const game = parseGame(name);
  const experiment = { games, from, game, options: rulesFor(game, given), winsOnly };
  return shuffle === undefined ? experiment : { ...experiment, byHand: parseShuffle(shuffle, pack) };
}
