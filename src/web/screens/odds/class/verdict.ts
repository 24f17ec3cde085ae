import { binomialTest, winCounts } from '../../../../odds/samples.ts';
import { usualWins, verdictOf } from '../../../../odds/verdict.ts';
import { experimentOf } from '../../../../simulation/experiment.ts';
import { SimulationError } from '../../../../simulation/problem.ts';
import type { Messages } from '../../../../text/messages.ts';
import { CHANCE, readCount } from '../numbers.ts';

/** A result rarer than this is not put down to luck. */
const BEYOND_LUCK = 0.001;
const MOST_GAMES = 100_000;

export interface Result {
  readonly wins: number;
  readonly games: number;
}

export function readResult(typed: Record<keyof Result, string>): Result {
  const { games } = experimentOf({ games: readCount(typed.games) }, MOST_GAMES);
  const wins = readCount(typed.wins);
  if (Number.isNaN(wins)) throw new SimulationError({ kind: 'bad-wins' });
  if (wins > games) throw new SimulationError({ kind: 'more-wins-than-games' });
  return { wins, games };
}

/** What is said of games played with real cards. Only a surprising result gets `advice`. */
export function judge(
  { wins, games }: Result,
  odds: Messages['odds'],
): { headline: string; reasons: string; advice: string | undefined } {
  const verdict = verdictOf(wins, games, CHANCE);
  const { atMost, atLeast } = binomialTest(wins, winCounts(games, CHANCE));
  const isHigh = wins > games * CHANCE;
  const chance = isHigh ? atLeast : atMost;
  const side = wins === 0 ? 'none' : wins === games ? 'all' : isHigh ? 'more' : 'fewer';
  return {
    headline: { usual: odds.fair, many: odds.tooMany, few: odds.tooFew }[verdict],
    reasons: `${odds.usual(games, ...usualWins(games, CHANCE))} ${odds.tail(wins, side, chance)}`,
    advice: verdict === 'usual' ? undefined : chance < BEYOND_LUCK ? odds.notLuck : odds.unusual,
  };
}
