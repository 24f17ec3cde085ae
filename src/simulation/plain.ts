// The simulator without WebAssembly: the same totals as the kernel, one deal at a time.
import { loopsOf } from '../analysis/loops.ts';
import { solveGrandfather } from '../analysis/solver/solve.ts';
import { numberedDeck, numberedPlaces } from '../cards/shuffle.ts';
import { grandfather } from '../games/grandfather.ts';
import { CENTRE } from '../games/table.ts';
import { type Experiment, PACK_SIZE, type Totals } from './experiment.ts';

interface Result {
  readonly won: boolean;
  readonly score?: number;
}

const hourOf = (place: number) => (place >> 2) + 1;

/** Plays from a pile until one is found empty, counting `faceDown` down. Card k lies in pile k mod 13 + 1. */
function playFrom(hour: number, places: readonly number[], faceDown: number[]): number {
  let turned = 0;
  for (let pile = hour - 1, left = faceDown[pile]; left; left = faceDown[pile], turned++) {
    faceDown[pile] = left - 1;
    pile = hourOf(places[(left - 1) * CENTRE + pile] as number) - 1;
  }
  return turned;
}

function playClock(deal: number): { places: number[]; faceDown: number[]; turned: number } {
  const places = numberedPlaces(deal, PACK_SIZE);
  const faceDown: number[] = Array(CENTRE).fill(4);
  return { places, faceDown, turned: playFrom(CENTRE, places, faceDown) };
}

function winsWatch(deal: number): boolean {
  const { places, faceDown, turned } = playClock(deal);
  if (turned === PACK_SIZE) return true;
  const fullest = faceDown.indexOf(Math.max(...faceDown));
  const taken = hourOf(places[fullest] as number);
  places[fullest] = PACK_SIZE - 1;
  return turned + playFrom(taken, places, faceDown) === PACK_SIZE;
}

function countLoops(deal: number): number {
  return loopsOf(numberedPlaces(deal, CENTRE - 1).map(hourOf)).length;
}

function playDeal(deal: number, { game, riders, winsOnly }: Experiment): Result {
  switch (game) {
    case 'clock': {
      if (winsOnly) return { won: countLoops(deal) === 0 };
      const { turned } = playClock(deal);
      return { won: turned === PACK_SIZE, score: turned };
    }
    case 'peek':
      return { won: true, score: countLoops(deal) };
    case 'ferris': {
      // An hour's last card is turned just as its gondola blows up.
      const { faceDown } = playClock(deal);
      return { won: riders.every((hour) => faceDown[hour - 1] !== 0) };
    }
    case 'watch':
      return { won: winsWatch(deal) };
    case 'grandfather': {
      const { verdict } = solveGrandfather(grandfather.table(grandfather.start(numberedDeck(deal), {})));
      return { won: verdict === 'winnable', score: Number(verdict === 'unknown') };
    }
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
