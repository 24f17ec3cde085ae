// The simulator without WebAssembly: the same totals as the kernel, one deal at a time.

import { at, type Card, type Deck, PACK } from '../cards/card.ts';
import { packsAfterShuffles } from '../cards/hand-shuffle.ts';
import { numberedPlaces } from '../cards/shuffle.ts';
import { playOut } from '../engine/play-out.ts';
import type { Result } from '../engine/study.ts';
import { GAMES } from '../games/index.ts';
import { type Experiment, PACK_SIZE, type Totals } from './experiment.ts';

function playDeal(number: number, experiment: Experiment): Result {
  const { options, byHand } = experiment;
  const game = GAMES[experiment.game];
  const first = (cards: number): Deck =>
    byHand
      ? at(packsAfterShuffles(number, byHand), -1).slice(0, cards)
      : numberedPlaces(number, cards).map((place) => PACK[place] as Card);
  if (game.counting) return game.counting.play(first, experiment);
  if (!game.solve) return playOut(game, first(PACK_SIZE), options);
  const { verdict } = game.solve(first(PACK_SIZE), options);
  return { won: verdict === 'winnable', scores: [Number(verdict === 'unknown')] };
}

export function playPlainly(shard: Experiment): Totals {
  const counts = [0, 1].map((): number[] => Array(PACK_SIZE + 1).fill(0));
  let wins = 0;
  for (let played = 0; played < shard.games; played++) {
    const { won, scores = [] } = playDeal(shard.from + played, shard);
    if (won) wins++;
    for (const [measure, score] of scores.entries()) (at(counts, measure)[score] as number)++;
  }
  return { games: shard.games, wins, scores: at(counts, 0), secondScores: at(counts, 1) };
}
