// The local date, kept up to date, and the links to a day's games.

import { type ReadonlySignal, signal } from '@preact/signals';
import { calendarDate } from '../../cards/deal.ts';
import { GAMES } from '../../games/index.ts';
import type { GameId } from '../../games/names.ts';
import { makeGameLink } from '../../web/platform/links.ts';

const MINUTE = 60_000;

const date = signal(calendarDate(new Date()));

export const today: ReadonlySignal<string> = date;

function look(): void {
  date.value = calendarDate(new Date());
}

// One long timer would miss midnight after a sleep, or a change of time zone.
function lookEachMinute(): void {
  look();
  setTimeout(lookEachMinute, MINUTE - (Date.now() % MINUTE));
}

lookEachMinute();
document.addEventListener('visibilitychange', look);

/** A game's deal or puzzle of one day. */
export function makeDayLink(game: GameId, day: string): string {
  return GAMES[game].series?.day ? `#/${game}?day=${day}` : makeGameLink(game, `daily:${day}`);
}
