import { arrowsOf, loopsOf } from '../analysis/loops.ts';
import { bestPeekMove, solvePeek } from '../analysis/peek.ts';
import type { Deck } from '../cards/card.ts';
import { TURN } from '../games/clock.ts';
import { peek as rules } from '../games/peek.ts';
import type { Descriptor } from './descriptor.ts';
import { runningClock, stopsBeforeTurn } from './running-clock.ts';

/** The fewest exchanges that win. */
export function parOf(deck: Deck): number {
  return loopsOf(arrowsOf(deck)).length;
}

export const peek: Descriptor = {
  id: 'peek',
  kind: 'skill',
  options: {},
  score: ({ deck, played }) => ({
    exchanges: played.includes(TURN) ? played.indexOf(TURN) : played.length,
    par: parOf(deck),
  }),
  bestMove: ({ table, legal }) => bestPeekMove(table) ?? legal[0],
  accepts: (deck) => parOf(deck) > 0,
  formality: (position) => (position.played.includes(TURN) ? runningClock(rules, position) : []),
  stops: (_, moves) => stopsBeforeTurn(moves),

  solve: (deck) => ({ verdict: 'winnable', moves: solvePeek(deck) }),
  odds: ({ peekWin, loopsLaw }) => ({ win: peekWin(), laws: { par: loopsLaw() } }),
  counting: {
    measures: [{ name: 'par', least: 0, most: 12 }],
    play: (first) => ({ won: true, scores: [parOf(first(12))] }),
  },
  routine: () => ({ name: 'loops', shard: 1e6 }),
};
