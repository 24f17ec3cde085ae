// How each game's result is said away from the table, as the table said it.
import type { GameId } from '../games/list.ts';
import type { Entry } from '../session/entry.ts';
import type { Messages } from './messages.ts';

const RESULTS: Partial<Record<GameId, (entry: Entry, text: Messages) => string | false>> = {
  clock: ({ score: { hours = 0 } }, { play }) => play.struck(hours),
  kingmaker: (entry, { kingmaker }) => kingmaker.result(entry),
  peek: ({ outcome, score: { exchanges = 0, par = 0 } }, { statistics, peek }) =>
    outcome === 'won' ? statistics.score(exchanges, par) : peek.lost,
  ferris: ({ score: { timedOut, gondola } }, { statistics }) =>
    timedOut ? statistics.timedOut : gondola !== undefined && statistics.blewUp(gondola),
};

export function sayResult(entry: Entry, text: Messages): string {
  const say = text.statistics;
  if (entry.outcome === 'playing') return say.unfinished;
  return RESULTS[entry.game]?.(entry, text) || (entry.outcome === 'won' ? say.won : say.lostWith(entry.left));
}
