import { bestExchange } from '../analysis/watch.ts';
import { countsOf } from '../games/counts.ts';
import { parseWatchMove } from '../games/watch.ts';
import type { Descriptor } from './descriptor.ts';

export const watch: Descriptor = {
  id: 'watch',
  kind: 'luck',
  options: {},
  score: ({ table }) => ({ hours: countsOf(table).finished.length }),
  bestMove: ({ table, legal }) => bestExchange(table)?.move ?? legal[0],
  // The exchange has shown a hidden card.
  undoHelps: (move) => parseWatchMove(move) !== undefined,

  playOut: (deck, _, { playWatch }) => playWatch(deck),
  odds: ({ watchWin }) => ({ win: watchWin() }),
  routine: () => ({ name: 'secondChance', shard: 2e5 }),
};
