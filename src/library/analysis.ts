import { arrowsOf, loopsOf } from '../analysis/loops.ts';
import { playClock } from '../analysis/playout.ts';
import { SOLVERS } from '../analysis/solve.ts';
import type { Solution } from '../analysis/solver/solve.ts';
import type { Card } from '../cards/card.ts';
import { type GameId, isSolvable, SOLVABLE_GAMES, type SolvableGame } from '../games/list.ts';
import { type ExactOdds, exactOdds as oddsOf } from '../simulation/exact.ts';
import type { SimulationOptions } from '../simulation/experiment.ts';
import { simulate as playDeals } from '../simulation/simulate.ts';
import type { Simulation } from '../simulation/summary.ts';
import { checkGameOptions, type GameOptions, gameNamed } from './arguments.ts';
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
  const { deck } = worded(() => dealFor('clock', deal));
  return { ...playClock(deck), loops: loopsOf(arrowsOf(deck)) };
}

/** The moves that win a deal, if any do. For Peek they are the fewest exchanges, after which the clock is started. */
export function solve(game: SolvableGame, deal: DealLike): Solution {
  return worded(() => {
    if (!isSolvable(game)) throw new TypeError(`solve takes ${SOLVABLE_GAMES.join(' or ')}.`);
    return SOLVERS[game](dealFor(game, deal).deck);
  });
}

/** A game's odds as reduced fractions. None are known for Grandfather's Clock, which is refused. */
export function exactOdds(game: GameId = 'clock', options: GameOptions = {}): ExactOdds {
  checkGameOptions(options);
  return worded(() => oddsOf(gameNamed(game), options));
}

/** Plays consecutive numbered deals, on the calling thread. */
export function simulate(options: SimulationOptions): Simulation {
  checkGameOptions(options, '{ games: 1000 }');
  const { games, from = 1, game = 'clock', winsOnly = false } = options;
  if (typeof games !== 'number' || typeof from !== 'number') throw new TypeError('games and from must be numbers.');
  if (typeof winsOnly !== 'boolean') throw new TypeError('winsOnly must be true or false.');
  return worded(() => playDeals({ ...options, game: gameNamed(game) }));
}
