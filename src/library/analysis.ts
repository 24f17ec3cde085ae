import type { Card } from '../cards/card.ts';
import type { Solution } from '../engine/study.ts';
import { loopsIn, playClock } from '../games/clock/playout.ts';
import { rulesFor, SOLVABLE_GAMES, solutionOf } from '../games/index.ts';
import { GAME_IDS, type GameId, type GameOptions } from '../games/names.ts';
import { type ExactOdds, exactOdds as oddsOf } from '../simulation/exact.ts';
import type { SimulationOptions } from '../simulation/experiment.ts';
import { simulate as playDeals } from '../simulation/simulate.ts';
import type { Simulation } from '../simulation/summary.ts';
import { checkGameOptions, gameNamed } from './arguments.ts';
import { type DealLike, dealFor } from './deals.ts';
import { worded } from './refusal.ts';

/** How a deal of Clock ends, and why. */
export interface Explanation {
  readonly won: boolean;
  readonly turned: number;
  readonly lastCard: Card;
  /** Every card turned, in order. */
  readonly trace: readonly Card[];
  /** Hours whose bottom cards lead round to one another. The deal is won exactly when there are none. */
  readonly loops: readonly (readonly number[])[];
}

/** Plays a deal of Clock to its end. */
export function explainDeal(deal: DealLike): Explanation {
  const { deck } = worded(() => dealFor(GAME_IDS[0], deal));
  return { ...playClock(deck), loops: loopsIn(deck) };
}

/** The moves that win a game of skill, if any do. Where the clock then plays itself, they stop before `turn`. */
export function solve(game: GameId, deal: DealLike, options: GameOptions = {}): Solution {
  if (!SOLVABLE_GAMES.includes(game)) throw new TypeError(`solve takes one of ${SOLVABLE_GAMES.join(', ')}.`);
  checkGameOptions(options);
  return worded(() => solutionOf(game, dealFor(game, deal).deck, rulesFor(game, options)));
}

/** A game's odds as reduced fractions. A game for which none are known is refused. */
export function exactOdds(game: GameId = GAME_IDS[0], options: GameOptions = {}): ExactOdds {
  checkGameOptions(options);
  return worded(() => oddsOf(gameNamed(game), options));
}

/** Plays consecutive numbered deals, on the calling thread. */
export function simulate(options: SimulationOptions): Simulation {
  checkGameOptions(options, '{ games: 1000 }');
  const { games, from = 1, game = GAME_IDS[0], winsOnly = false, shuffle = '', pack = '' } = options;
  if (typeof games !== 'number' || typeof from !== 'number') throw new TypeError('games and from must be numbers.');
  if (typeof winsOnly !== 'boolean') throw new TypeError('winsOnly must be true or false.');
  if (typeof shuffle !== 'string' || typeof pack !== 'string') throw new TypeError('shuffle and pack must be strings.');
  return worded(() => playDeals({ ...options, game: gameNamed(game) }));
}
