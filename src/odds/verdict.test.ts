import { expect, test } from 'vitest';
import { winCounts } from './binomial.ts';
import { decimalsFor, likelyChances, usualRates, usualWins, verdictOf } from './verdict.ts';

test('from 3 to 13 wins in 100 games are usual', () => {
  expect([2, 3, 13, 14].map((wins) => verdictOf(wins, 100, 1 / 13))).toEqual(['few', 'usual', 'usual', 'many']);
});

test.each([1, 2, 13, 999, 100_001, 1e6, 123_456_789, 1e9])(
  'the usual wins in %i games, summed term by term',
  (games) => {
    const { fewest, chances } = winCounts(games, 1 / 13);
    let sum = 0;
    const sums = chances.map((chance) => (sum += chance));
    const quantile = (share) => fewest + sums.findIndex((total) => total >= share);
    expect(usualWins(games, 1 / 13)).toEqual([quantile(0.025), quantile(0.975)]);
  },
);

test('the longest run has the interval of the normal law, and keeps its digits with no wins', () => {
  const [low, high] = likelyChances(1e12, 1e13);
  expect((high - low) / 2 / Math.sqrt(0.09 / 1e13)).toBeCloseTo(1.959964, 5);
  expect(likelyChances(0, 1e13)[1] * 1e13).toBeCloseTo(-Math.log(0.025), 9);
});

test('a sure win, and a run of no games', () => {
  expect([9, 10].map((wins) => verdictOf(wins, 10, 1))).toEqual(['few', 'usual']);
  expect([usualWins(10, 1), usualWins(0, 1 / 13), likelyChances(0, 0)]).toEqual([
    [10, 10],
    [0, 0],
    [0, 1],
  ]);
});

test('narrower intervals get more decimals', () => {
  expect([10, 1e4, 1e9].map((games) => decimalsFor(usualRates(games, 1 / 13)))).toEqual([1, 1, 4]);
});

test("Clopper and Pearson's interval for 81 of 263, and at the ends", () => {
  expect(likelyChances(81, 263).map((end) => end.toFixed(4))).toEqual(['0.2527', '0.3676']);
  expect(likelyChances(0, 20)).toEqual([0, expect.closeTo(1 - 0.025 ** (1 / 20), 10)]);
  expect(likelyChances(20, 20)).toEqual([expect.closeTo(0.025 ** (1 / 20), 10), 1]);
});

test('the interval holds the chance exactly when the verdict is usual', () => {
  for (const games of [1, 10, 100, 1e9]) {
    const [fewest, most] = usualWins(games, 1 / 13);
    for (const wins of [fewest - 1, fewest, most, most + 1].filter((count) => count >= 0 && count <= games)) {
      const [low, high] = likelyChances(wins, games);
      expect(low <= 1 / 13 && 1 / 13 <= high).toBe(verdictOf(wins, games, 1 / 13) === 'usual');
    }
  }
});

test.each([
  [1, 0, 1],
  // No win in 46 games has chance 2.52%, and in 47 games 2.32%.
  [46, 0, 7],
  [47, 1, 8],
  [1000, 61, 94],
])('after %i games a fair deck gives from %i to %i wins', (games, fewest, most) => {
  expect(usualRates(games, 1 / 13)).toEqual([fewest / games, most / games]);
});
