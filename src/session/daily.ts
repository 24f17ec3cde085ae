// What ties a round to the calendar. Dates are local, and spelled YYYY-MM-DD.
import type { Options } from '../games/game.ts';
import type { GameId } from '../games/list.ts';
import type { Notes } from './round.ts';

/** What each day brings. */
export const DAILY_GAMES = ['clock', 'kingmaker'] as const;
export type DailyGame = (typeof DAILY_GAMES)[number];

/** Notes and options hold a date as the number YYYYMMDD. */
export const dateFrom = (day: unknown): string | undefined =>
  /^(\d{4})(\d\d)(\d\d)$/.exec(`${day}`)?.slice(1).join('-');

const DATES: Partial<Record<GameId, (deal: string, named: Options) => string | undefined>> = {
  clock: (deal) => /^daily:(\d{4}-\d\d-\d\d)$/.exec(deal)?.[1],
  kingmaker: (_, { day }) => dateFrom(day),
};

/** The date whose Clock or puzzle this is, if any. `named` is a round's options, or an entry's score. */
export function dateOfDeal(game: GameId, deal: string, named: Options): string | undefined {
  return DATES[game]?.(deal, named);
}

/** The local date at an instant, as YYYYMMDD. */
export function dayAt(time: number): number {
  const date = new Date(time);
  return date.getFullYear() * 10_000 + (date.getMonth() + 1) * 100 + date.getDate();
}

/** A note that is a list of numbers. */
export const listIn = (note: Notes[string] | undefined): readonly number[] => (typeof note === 'object' ? note : []);

/**
 * Adds the date of a move, and its time zone in minutes behind UTC. The date is the player's own at that moment, so no
 * later change of zone can shift it.
 */
export function withDatePlayed(notes: Notes, time: number): Notes {
  const day = dayAt(time);
  const days = listIn(notes.playedOn);
  if (days.includes(day)) return notes;
  return { ...notes, playedOn: [...days, day], zones: [...listIn(notes.zones), new Date(time).getTimezoneOffset()] };
}
