import { RANKS } from '../../cards/card.ts';
import { countsOf } from '../../engine/counts.ts';
import { COUNTS, type GameProfile } from '../profile.ts';
import { arrowsOf, loopsOf } from './loops.ts';
import { hoursStruck, loopsIn, playClock } from './playout.ts';
import { clock as rules } from './rules.ts';

export const clock: GameProfile = {
  id: 'clock',
  rules,
  kind: 'luck',
  options: {},
  score: ({ table }) => ({ hours: countsOf(table).finished.length }),
  bestMove: ({ legal }) => legal[0],

  playOut(deck) {
    const playout = playClock(deck);
    return Object.assign(playout, { loops: loopsIn(deck), hours: hoursStruck(deck, playout) });
  },
  odds: ({ clockWin, turnedLaw, hoursLaw }) => ({ win: clockWin(), laws: { turned: turnedLaw(), hours: hoursLaw() } }),
  counting: {
    measures: [
      { name: 'turned', least: 4, most: 52 },
      { name: 'hours', least: 0, most: 12 },
    ],
    play(first, { winsOnly }) {
      if (winsOnly) return { won: loopsOf(arrowsOf(first(12))).length === 0 };
      const deck = first(52);
      const playout = playClock(deck);
      return { won: playout.won, scores: [playout.turned, hoursStruck(deck, playout)] };
    },
  },
  routine: (_, winsOnly) => (winsOnly ? { name: 'loopless', shard: 3e6 } : { name: 'playedOut', shard: 4e5 }),

  report: { figures: [...COUNTS, 'sinceWin', 'faces', 'nearestMiss'], origins: true, oneIn: RANKS.length },
  result: ({ score: { hours = 0 } }, { play }) => play.struck(hours),
};
