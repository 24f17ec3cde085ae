// The simulator without WebAssembly: the same totals as the kernel, one deal at a time.
import { loopsOf } from '../analysis/loops.ts';
import { playClock, playFerris, playWatch } from '../analysis/playout.ts';
import { SOLVERS } from '../analysis/solve.ts';
import { winsUnaided } from '../analysis/unaided.ts';
import { numberedDeck, numberedPlaces } from '../cards/shuffle.ts';
import { GAMES } from '../games/list.ts';
import { CENTRE } from '../games/table.ts';
import { type Experiment, PACK_SIZE, type Totals } from './experiment.ts';

interface Result {
  readonly won: boolean;
  readonly score?: number;
}

const hourOf = (place: number) => (place >> 2) + 1;

function countLoops(deal: number): number {
  return loopsOf(numberedPlaces(deal, CENTRE - 1).map(hourOf)).length;
}

function playDeal(deal: number, { game, riders, winsOnly }: Experiment): Result {
  switch (game) {
    case 'clock': {
      if (winsOnly) return { won: countLoops(deal) === 0 };
      const { won, turned } = playClock(numberedDeck(deal));
      return { won, score: turned };
    }
    case 'peek':
      return { won: true, score: countLoops(deal) };
    case 'ferris':
      return playFerris(numberedDeck(deal), riders);
    case 'watch':
      return playWatch(numberedDeck(deal));
    case 'grandfather': {
      const { verdict } = SOLVERS.grandfather(numberedDeck(deal));
      return { won: verdict === 'winnable', score: Number(verdict === 'unknown') };
    }
    default:
      return { won: winsUnaided(GAMES[game], numberedDeck(deal), {}) };
  }
}

export function playPlainly(shard: Experiment): Totals {
  const scores: number[] = Array(PACK_SIZE + 1).fill(0);
  let wins = 0;
  for (let played = 0; played < shard.games; played++) {
    const { won, score } = playDeal(shard.from + played, shard);
    if (won) wins++;
    if (score !== undefined) scores[score] = (scores[score] ?? 0) + 1;
  }
  return { games: shard.games, wins, scores };
}
