// Clock's album: a face for each number of hours that it can strike. All thirteen are equally likely.
import { calendarDate } from '../cards/deal.ts';
import { dateOfDeal } from './daily.ts';
import type { Entry } from './entry.ts';

export const FACES = 13;

export interface Face {
  readonly hours: number;
  readonly times: number;
  /** The game that first earned it. */
  readonly first: Entry | undefined;
}

export interface Album {
  /** From no hours to twelve. */
  readonly faces: readonly Face[];
  readonly found: number;
  /** How many games it took to fill, once it is full. */
  readonly filledIn: number | undefined;
}

/** Whether this is the Clock of a day that has not come yet. */
export function isEarly({ game, deal, score, playedOn }: Entry, today: string): boolean {
  const date = dateOfDeal(game, deal, score);
  // A day on which it was played has come, whatever the clock says now.
  return date !== undefined && date > today && playedOn.every((played) => played < date);
}

/** A deal that was picked, or whose ending has been seen, would fill the album to order. */
export function earnsFace(entry: Entry, today: string = calendarDate(new Date())): boolean {
  const { game, mode, origin, outcome } = entry;
  if (game !== 'clock' || mode !== 'play' || outcome === 'playing') return false;
  return origin === 'random' || (origin === 'daily' && !isEarly(entry, today));
}

export function albumOf(history: readonly Entry[], today: string = calendarDate(new Date())): Album {
  const faces = Array.from({ length: FACES }, (_, hours) => ({ hours, times: 0, first: undefined as Face['first'] }));
  let found = 0;
  let filledIn: number | undefined;
  let games = 0;
  for (const entry of history) {
    if (!earnsFace(entry, today)) continue;
    games++;
    const face = faces[entry.score.hours ?? -1];
    if (!face || face.times++ > 0) continue;
    face.first = entry;
    if (++found === FACES) filledIn = games;
  }
  return { faces, found, filledIn };
}
