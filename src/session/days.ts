// The calendar and the run of days, from entries oldest first. Those of rounds still at the table belong among them.
import { DAILY_GAMES, dateFrom, dateOfDeal, dayAt } from './daily.ts';
import type { Entry } from './entry.ts';

/** How far each of a day's games has got. */
export type Day = Readonly<Partial<Record<Entry['game'], Entry>>>;

const HOUR = 3_600_000;
const STANDING = { playing: 0, lost: 1, won: 2 };

export function dateAfter(date: string, days: number): string {
  return new Date(Date.parse(date) + days * 24 * HOUR).toISOString().slice(0, 10);
}

/** By date. A day keeps its first result, unless a later try solved what was given up. */
export function daysOf(entries: readonly Entry[]): ReadonlyMap<string, Day> {
  const days = new Map<string, Day>();
  for (const entry of entries) {
    const date = entry.mode === 'play' && dateOfDeal(entry.game, entry.deal, entry.score);
    if (!date) continue;
    const rival = days.get(date)?.[entry.game];
    if (!rival || STANDING[entry.outcome] > STANDING[rival.outcome])
      days.set(date, { ...days.get(date), [entry.game]: entry });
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
 * An older round has only the instant of its deal, and no time zone. A day's deal is taken to have been played on its
 * day, if it was that day anywhere on Earth.
 */
function likelyDay({ game, deal, score, startedAt }: Entry): number {
  const date = dateOfDeal(game, deal, score);
  if (!date) return dayAt(startedAt);
  const hours = (startedAt - Date.parse(date)) / HOUR;
  return hours >= -14 && hours < 24 + 12 ? Number(date.replaceAll('-', '')) : dayAt(startedAt);
}

/** The dates on which a card was moved in any game. Catching up on a past day counts for the day it is done on. */
export function datesPlayed(entries: readonly Entry[]): ReadonlySet<string> {
  const days = new Set<number>();
  for (const entry of entries) {
    const { playedOn } = entry.notes;
    if (entry.mode !== 'play') continue;
    for (const day of typeof playedOn === 'object' ? playedOn : [likelyDay(entry)]) days.add(day);
  }
  return new Set([...days].map(dateFrom).filter((date): date is string => Date.parse(date ?? '') > 0));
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
