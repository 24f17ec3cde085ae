import { countsOf } from '../../engine/counts.ts';
import { BEST_PLAY, COUNTS, type GameProfile } from '../profile.ts';
import { bestExchange } from './hints.ts';
import { playWatch } from './playout.ts';
import { parseWatchMove, watch as rules } from './rules.ts';

export const watch: GameProfile = {
  id: 'watch',
  rules,
  kind: 'luck',
  options: {},
  score: ({ table }) => ({ hours: countsOf(table).finished.length }),
  bestMove: ({ table, legal }) => bestExchange(table)?.move ?? legal[0],
  hint({ table }) {
    const best = bestExchange(table);
    return best && { move: best.move, chance: best.chance };
  },
  // The exchange has shown a hidden card.
  undoHelps: (move) => parseWatchMove(move) !== undefined,

  playOut: playWatch,
  odds: ({ watchWin }) => ({ win: watchWin() }),
  routine: () => ({ name: 'secondChance', shard: 2e5 }),

  report: { figures: [...COUNTS, 'sinceWin', 'nearestMiss'], origins: true },
  commandLine: BEST_PLAY,
};
