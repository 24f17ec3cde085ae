import { countsOf } from '../games/counts.ts';
import type { Descriptor } from './descriptor.ts';

export const clock: Descriptor = {
  id: 'clock',
  kind: 'luck',
  options: {},
  score: ({ table }) => ({ hours: countsOf(table).finished.length }),
  bestMove: ({ legal }) => legal[0],

  playOut(deck, _, { playClock, loopsIn, hoursStruck }) {
    const playout = playClock(deck);
    return Object.assign(playout, { loops: loopsIn(deck), hours: hoursStruck(deck, playout) });
  },
  odds: ({ clockWin, turnedLaw, hoursLaw }) => ({ win: clockWin(), laws: { turned: turnedLaw(), hours: hoursLaw() } }),
  counting: {
    measures: [
      { name: 'turned', least: 4, most: 52 },
      { name: 'hours', least: 0, most: 12 },
    ],
    play(first, { winsOnly }, { playClock, loopsIn, hoursStruck }) {
      if (winsOnly) return { won: loopsIn(first(12)).length === 0 };
      const deck = first(52);
      const playout = playClock(deck);
      return { won: playout.won, scores: [playout.turned, hoursStruck(deck, playout)] };
    },
  },
  routine: (_, winsOnly) => (winsOnly ? { name: 'loopless', shard: 3e6 } : { name: 'playedOut', shard: 4e5 }),
};
