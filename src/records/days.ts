// The calendar and the run of days, from the entries of the history and of the rounds in progress.
import { parseZonedDate } from '../engine/dates.ts';
import { DAILY_GAMES, dateOfDeal } from './daily.ts';
import type { Entry } from './entry.ts';
import { resultOf } from './results.ts';

/** How far each of a day's games has got. */
export type Day = Readonly<Partial<Record<Entry['game'], Entry>>>;

const DAY = 86_400_000;
/** Minutes by which clocks must be put forward, as across the date line, for a date to go by unlived. */
const LEAP = 12 * 60;

export function dateAfter(date: string, days: number): string {
  return new Date(Date.parse(date) + days * DAY).toISOString().slice(0, 10);
}

/** By date. A day shows its first result, or until it has one, a round that is unfinished. */
export function daysOf(entries: readonly Entry[]): ReadonlyMap<string, Day> {
  const days = new Map<string, Day>();
  for (const entry of entries) {
    const date = entry.mode === 'play' && dateOfDeal(entry.game, entry.deal, entry.score);
    if (!date) continue;
    const shown = days.get(date)?.[entry.game] ?? entry;
    days.set(date, { ...days.get(date), [entry.game]: resultOf([shown, entry]) ?? shown });
  }
  return days;
}

export function hasEnded(entry: Entry | undefined): entry is Entry {
  return entry !== undefined && entry.outcome !== 'playing';
}

export function isDone(day: Day | undefined): boolean {
  return DAILY_GAMES.every((game) => hasEnded(day?.[game]));
}

/**
 * The dates on which a card was moved in any game, and any that a flight skipped between two of them. Catching up on
 * a past day counts for the day it is done on.
 */
export function datesPlayed(entries: readonly Entry[]): ReadonlySet<string> {
  const zonesOn = new Map<string, number[]>();
  for (const text of new Set(entries.flatMap(({ mode, playedOn }) => (mode === 'play' ? playedOn : [])))) {
    const played = parseZonedDate(text);
    if (played) zonesOn.set(played.date, [...(zonesOn.get(played.date) ?? []), played.minutesAhead]);
  }
  const dates = new Set(zonesOn.keys());
  for (const [date, zones] of zonesOn) {
    const zonesTwoDaysOn = zonesOn.get(dateAfter(date, 2)) ?? [];
    if (Math.max(...zonesTwoDaysOn) - Math.min(...zones) >= LEAP) dates.add(dateAfter(date, 1));
  }
  return dates;
}

export interface Run {
  /** It stands until a whole day has gone by without play. */
  readonly days: number;
  readonly longest: number;
}

export function runOf(dates: ReadonlySet<string>, today: string): Run {
  // Whoever has flown west may have played tomorrow already.
  const near = [-1, 0, 1].map((days) => dateAfter(today, days));
  let [days, longest] = [0, 0];
  for (const first of dates) {
    if (dates.has(dateAfter(first, -1))) continue;
    let length = 1;
    while (dates.has(dateAfter(first, length))) length++;
    longest = Math.max(longest, length);
    if (near.some((date) => date >= first && date < dateAfter(first, length))) days = Math.max(days, length);
  }
  return { days, longest };
}
