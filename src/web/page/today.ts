// The local date, and whether its games are done. The header needs both without reading the history.
import { type ReadonlySignal, signal } from '@preact/signals';
import { calendarDate } from '../../cards/deal.ts';
import type { GameId } from '../../games/list.ts';
import { makeGameLink } from '../platform/links.ts';

/** Only a copy of what the history says, so it is no setting, and backups leave it out. */
const DONE_KEY = 'clock-solitaire.done.1';
const MINUTE = 60_000;

const date = signal(calendarDate(new Date()));
const done = signal('');

export const today: ReadonlySignal<string> = date;
/** Those of the dates around today whose games are done, in one string. */
export const datesDone: ReadonlySignal<string> = done;

function look(): void {
  date.value = calendarDate(new Date());
  try {
    done.value = localStorage.getItem(DONE_KEY) ?? '';
  } catch {
    // With storage denied, it is known until the page closes.
  }
}

// One long timer would miss midnight after a sleep, or a change of time zone.
function lookEachMinute(): void {
  look();
  setTimeout(lookEachMinute, MINUTE - (Date.now() % MINUTE));
}

lookEachMinute();
addEventListener('storage', look);
document.addEventListener('visibilitychange', look);

export function markDone(dates: readonly string[]): void {
  done.value = dates.join();
  try {
    localStorage.setItem(DONE_KEY, dates.join());
  } catch {
    // As above.
  }
}

const DAY_LINKS: Partial<Record<GameId, (date: string) => string>> = { kingmaker: (day) => `#/kingmaker?day=${day}` };

/** A game's deal or puzzle of one day. */
export function makeDayLink(game: GameId, day: string): string {
  return DAY_LINKS[game]?.(day) ?? makeGameLink(game, `daily:${day}`);
}
