// Which rounds are a day's. Dates are local, and spelled YYYY-MM-DD.
import type { Options } from '../engine/rules.ts';
import type { GameId } from '../games/names.ts';

/** Each day brings a deal of Clock, and a puzzle of this game. */
export const DAILY_PUZZLE = 'kingmaker';
export const DAILY_GAMES: readonly ['clock', typeof DAILY_PUZZLE] = ['clock', DAILY_PUZZLE];
export type DailyGame = (typeof DAILY_GAMES)[number];

/** Options hold a date as the number YYYYMMDD. */
export function dateFrom(day: unknown): string | undefined {
  return /^(\d{4})(\d\d)(\d\d)$/.exec(`${day}`)?.slice(1).join('-');
}

const DAILY_PREFIX = 'daily:';

/** The date whose Clock or puzzle this is, if any. `named` is a round's options, or an entry's score. */
export function dateOfDeal(game: GameId, deal: string, named: Options): string | undefined {
  if (named.day !== undefined) return dateFrom(named.day);
  return game === 'clock' && deal.startsWith(DAILY_PREFIX) ? deal.slice(DAILY_PREFIX.length) : undefined;
}
