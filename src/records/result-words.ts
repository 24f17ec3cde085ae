import { GAMES } from '../games/index.ts';
import type { Messages } from '../locales/messages.ts';
import type { Entry } from './entry.ts';

/** A round's result as it is said away from the table: in the game's own words, if it has some. */
export function sayResult(entry: Entry, text: Messages): string {
  const say = text.statistics;
  if (entry.outcome === 'playing') return say.unfinished;
  return GAMES[entry.game].result?.(entry, text) ?? (entry.outcome === 'won' ? say.won : say.lostWith(entry.left));
}
