// The simulator is a second implementation of the games. These tests hold it to the first, deal by deal.
import fc from 'fast-check';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { packsAfterShuffles } from '../cards/hand-shuffle.ts';
import { LAST_DEAL, numberedDeck } from '../cards/shuffle.ts';
import { countsOf } from '../engine/counts.ts';
import { solutionsOf } from '../games/clock/gold.ts';
import { solveGrandfather } from '../games/grandfather/solver/solve.ts';
import { GAMES } from '../games/index.ts';
import { waitsOf } from '../games/kingmaker/rules.ts';
import { solvePeek } from '../games/peek/hints.ts';
import { bestExchange } from '../games/watch/hints.ts';
import { addTotals, experimentOf } from './experiment.ts';
import { playPlainly } from './plain.ts';
import { simulate } from './simulate.ts';
import { playInVectors } from './vectors.ts';

function byTheRules({ game, from, options, winsOnly, byHand }) {
  const deck = byHand ? packsAfterShuffles(from, byHand).at(-1) : numberedDeck(from);
  if (game === 'peek') return { wins: 1, score: solvePeek(deck).length, second: -1 };
  const rules = GAMES[game].rules;
  let state = rules.start(deck, options);
  while (rules.outcome(state) === 'playing') {
    const moves = rules.moves(state);
    state = rules.play(
      state,
      (game === 'watch' && moves.length > 1 && bestExchange(rules.table(state)).move) || moves[0],
    );
  }
  const { waiting, finished } = countsOf(rules.table(state));
  const [score, second] = game === 'clock' && !winsOnly ? [52 - waiting, finished.length] : [-1, -1];
  return { wins: Number(rules.outcome(state) === 'won'), score, second };
}

/** Each has a rejected draw: in its first three cards, among its bottom cards, later, and twice running. */
const REJECTING = [10231, 1842, 409, 261224];
const DEALS = [...REJECTING, ...Array.from({ length: 300 }, (_, i) => i + 1), 2 ** 32 - 1, 2 ** 32, LAST_DEAL];

describe.each([
  { game: 'clock' },
  { game: 'clock', winsOnly: true },
  { game: 'peek' },
  { game: 'watch' },
  { game: 'ferris' },
  { game: 'ferris', riders: [12] },
])('%j', (options) => {
  const shard = (from, games) => experimentOf({ ...options, from, games });

  test('both paths follow the rules', () => {
    for (const deal of DEALS) {
      const expected = byTheRules(shard(deal, 1));
      for (const { wins, scores, secondScores } of [playPlainly(shard(deal, 1)), playInVectors(shard(deal, 1))])
        expect({ wins, score: scores.indexOf(1), second: secondScores.indexOf(1) }, `deal ${deal}`).toEqual(expected);
    }
  });

  test('a rejected draw in any lane leaves the other lanes alone', () => {
    for (const deal of REJECTING)
      for (let lane = 0; lane < 16; lane++)
        expect(playInVectors(shard(deal - lane, 16))).toEqual(playPlainly(shard(deal - lane, 16)));
  });

  test('the paths agree over any range, and ranges add up', () => {
    const length = fc.integer({ min: 1, max: 200 });
    fc.assert(
      fc.property(fc.integer({ min: 1, max: LAST_DEAL - 400 }), length, length, (from, first, second) => {
        const parts = addTotals(playInVectors(shard(from, first)), playInVectors(shard(from + first, second)));
        expect(parts).toEqual(playPlainly(shard(from, first + second)));
      }),
    );
    const across = shard(2 ** 32 - 70_001, 100_003);
    expect(playInVectors(across)).toEqual(playPlainly(across));
  });
});

test("Grandfather's Clock counts the solver's verdicts", () => {
  const grandfather = GAMES.grandfather.rules;
  const verdicts = { winnable: 0, unwinnable: 0, unknown: 0 };
  for (let deal = 1; deal <= 300; deal++)
    verdicts[solveGrandfather(grandfather.table(grandfather.start(numberedDeck(deal), {}))).verdict]++;
  expect(verdicts.unwinnable).toBeGreaterThan(0);
  expect(simulate({ game: 'grandfather', games: 300 })).toMatchObject({ wins: verdicts.winnable, verdicts });
});

test.each([
  { shuffle: 'riffle:3' },
  { shuffle: 'riffle:0', pack: 'suits' },
  { shuffle: 'riffle:2', pack: 'reversed', winsOnly: true },
  { shuffle: 'overhand:1', pack: 'suits', game: 'peek' },
  { shuffle: 'overhand:10', game: 'watch' },
  { shuffle: 'riffle:100', game: 'ferris' },
])('both paths shuffle by hand alike, and follow the rules: %j', (options) => {
  for (const from of [1, 2, 3, 2 ** 32, LAST_DEAL]) {
    const shard = experimentOf({ ...options, from, games: 1 });
    const { wins, scores, secondScores } = playInVectors(shard);
    expect({ wins, score: scores.indexOf(1), second: secondScores.indexOf(1) }).toEqual(byTheRules(shard));
  }
  const across = experimentOf({ ...options, from: 2 ** 32 - 201, games: 503 });
  expect(playInVectors(across)).toEqual(playPlainly(across));
});

test('Kingmaker counts the deals that can be won by the Kings that they need', () => {
  const kings = {};
  for (let deal = 1; deal <= 300; deal++) {
    const [solution] = solutionsOf(waitsOf(numberedDeck(deal), [1, 2, 3, 4, 5, 6]));
    if (solution) kings[solution.length] = (kings[solution.length] ?? 0) + 1;
  }
  const result = simulate({ game: 'kingmaker', forks: [1, 2, 3, 4, 5, 6], games: 300 });
  expect([result.kings, result.wins]).toEqual([kings, Object.values(kings).reduce((sum, count) => sum + count)]);
  expect(result.wins).toBeLessThan(300);
});

afterEach(() => vi.unstubAllGlobals());

test('without WebAssembly the results are the same', async () => {
  const expected = simulate({ games: 1000 });
  vi.stubGlobal('WebAssembly', undefined);
  vi.resetModules();
  expect((await import('./vectors.ts')).playInVectors(experimentOf({ games: 1 }))).toBeUndefined();
  expect((await import('./simulate.ts')).simulate({ games: 1000 })).toEqual(expected);
});
