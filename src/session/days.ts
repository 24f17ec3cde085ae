// The calendar and the run of days, from entries oldest first. Those of rounds still at the table belong among them.
import { DAILY_GAMES, dateFrom, dateOfDeal, dayAt, listIn } from './daily.ts';
import type { Entry } from './entry.ts';

/** How far each of a day's games has got. */
export type Day = Readonly<Partial<Record<Entry['game'], Entry>>>;

const HOUR = 3_600_000;
/** Minutes by which clocks must be put forward, as across the date line, for a date to go by unlived. */
const LEAP = 12 * 60;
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

/**
 * The dates on which a card was moved in any game, and any that a flight skipped between two of them. Catching up on
 * a past day counts for the day it is done on.
 */
export function datesPlayed(entries: readonly Entry[]): ReadonlySet<string> {
  const zonesOn = new Map<number, Set<number>>();
  for (const entry of entries) {
    if (entry.mode !== 'play') continue;
    const { playedOn, zones } = entry.notes;
    const days = typeof playedOn === 'object' ? playedOn : [likelyDay(entry)];
    for (const [i, day] of days.entries()) {
      const known = zonesOn.get(day) ?? new Set();
      // From the end, since a round's first dates may have been noted without their zones.
      const zone = listIn(zones).at(i - days.length);
      zonesOn.set(day, zone === undefined ? known : known.add(zone));
    }
  }
  const dates = new Map(
    [...zonesOn].flatMap(([day, zones]) => {
      const date = dateFrom(day);
      return date && Date.parse(date) > 0 ? [[date, zones] as const] : [];
    }),
  );
  const skipped = [...dates]
    .filter(([date, zones]) => Math.max(...zones) - Math.min(...(dates.get(dateAfter(date, 2)) ?? [])) >= LEAP)
    .map(([date]) => dateAfter(date, 1));
  return new Set([...dates.keys(), ...skipped]);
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
