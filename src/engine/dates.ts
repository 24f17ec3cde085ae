// The dates on which a round was played. A date is the player's own at that time, so no later flight can shift it.
import { calendarDate } from '../cards/deal.ts';

const twoDigits = (number: number) => String(number).padStart(2, '0');

/** `2027-01-15+09:00`. `minutesAhead` is the time zone, in minutes ahead of UTC. */
export function makeZonedDate(date: string, minutesAhead: number): string {
  const minutes = Math.abs(Math.round(minutesAhead));
  return `${date}${minutesAhead < 0 ? '-' : '+'}${twoDigits(Math.floor(minutes / 60))}:${twoDigits(minutes % 60)}`;
}

export function parseZonedDate(text: string): { readonly date: string; readonly minutesAhead: number } | undefined {
  const [, date, sign, hours, minutes] = /^(\d{4}-\d\d-\d\d)([+-])(\d\d):(\d\d)$/.exec(text) ?? [];
  if (!date || Number.isNaN(Date.parse(date))) return undefined;
  return { date, minutesAhead: (sign === '-' ? -1 : 1) * (Number(hours) * 60 + Number(minutes)) };
}

export function zonedDateAt(time: number): string {
  const date = new Date(time);
  return makeZonedDate(calendarDate(date), -date.getTimezoneOffset());
}
