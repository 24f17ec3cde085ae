import { expect, test } from 'vitest';
import { binomialTest, winCounts } from './samples.ts';
import { likelyChances, usualRates, usualWins, verdictOf } from './verdict.ts';

test('from 3 to 13 wins in 100 games are usual', () => {
  expect([2, 3, 13, 14].map((wins) => verdictOf(wins, 100, 1 / 13))).toEqual(['few', 'usual', 'usual', 'many']);
});

test('the expansion for long runs gives the counts of the exact sums', () => {
  for (const games of [100_001, 250_000, 1e6, 1e7, 123_456_789, 1e9])
    expect(usualWins(games, 1 / 13)).toEqual(binomialTest(0, winCounts(games, 1 / 13)).usual);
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
