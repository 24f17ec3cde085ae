import type { Messages } from '../../locales/messages.ts';
import { chanceOfAtLeast, chanceOfAtMost, winCounts } from '../../odds/binomial.ts';
import { usualWins, verdictOf } from '../../odds/verdict.ts';
import { experimentOf } from '../../simulation/experiment.ts';
import { SimulationError } from '../../simulation/problem.ts';
import { CHANCE, readCount } from './counts.ts';
import type { Result } from './tally.ts';

/** A result rarer than this is not put down to luck. */
const BEYOND_LUCK = 0.001;
const MOST_GAMES = 1e9;

export function readResult(typed: Record<keyof Result, string>, mostGames: number = MOST_GAMES): Result {
  const { games } = experimentOf({ games: readCount(typed.games) }, mostGames);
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
  const isHigh = wins > games * CHANCE;
  const chance = (isHigh ? chanceOfAtLeast : chanceOfAtMost)(wins, games, CHANCE);
  const side = wins === 0 ? 'none' : wins === games ? 'all' : isHigh ? 'more' : 'fewer';
  return {
    headline: { usual: odds.fair, many: odds.tooMany, few: odds.tooFew }[verdict],
    reasons: `${odds.usual(games, ...usualWins(games, CHANCE))} ${odds.tail(wins, side, chance)}`,
    advice: verdict === 'usual' ? undefined : chance < BEYOND_LUCK ? odds.notLuck : odds.unusual,
  };
}

/** Counts that are less likely than the likeliest by this factor are off the chart. */
const VISIBLE = 1e-4;
const MOST_BARS = 1000;

/**
 * The chance of each likely number of wins, and as far as the class's own unless that would squash the rest. Of very
 * many games it gives every so many counts.
 */
export function chancesAround({ wins, games }: Result): { wins: number; exact: number }[] {
  const { fewest, chances } = winCounts(games, CHANCE);
  const least = VISIBLE * chances.reduce((a, b) => Math.max(a, b));
  const first = fewest + chances.findIndex((chance) => chance > least);
  const last = fewest + chances.findLastIndex((chance) => chance > least);
  const reach = Math.max(last - first, 10);
  const low = Math.min(first, Math.max(wins, first - reach));
  const high = Math.max(last, Math.min(wins, last + reach));
  const step = Math.ceil((high - low + 1) / MOST_BARS);
  return Array.from({ length: Math.ceil((high - low) / step) + 1 }, (_, i) => {
    const count = low + i * step;
    return { wins: count, exact: chances[count - fewest] ?? 0 };
  });
}
