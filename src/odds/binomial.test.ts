import fc from 'fast-check';
import { expect, test } from 'vitest';
import { chanceOfAtLeast, chanceOfAtMost, winCounts } from './binomial.ts';

/** In whole numbers: the ways to win at most so many of the games, out of 13 to their power. */
function exactlyAtMost(wins, games) {
  let [ways, term] = [0n, 12n ** BigInt(games)];
  for (let k = 0; k <= wins; k++) {
    ways += term;
    term = (term * BigInt(games - k)) / BigInt(12 * (k + 1));
  }
  return Number((ways * 10n ** 18n) / 13n ** BigInt(games)) / 1e18;
}

test('both tails match sums of whole numbers', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 2000 }), fc.integer({ min: 0, max: 200 }), (games, share) => {
      const wins = Math.round((games * share) / 1000);
      expect(chanceOfAtMost(wins, games, 1 / 13)).toBeCloseTo(exactlyAtMost(wins, games), 12);
      expect(chanceOfAtLeast(wins, games, 1 / 13)).toBeCloseTo(1 - exactlyAtMost(wins - 1, games), 12);
    }),
  );
});

test('the tails at their extremes', () => {
  expect(chanceOfAtLeast(2, 2, 1 / 13)).toBeCloseTo(1 / 169, 15);
  expect(chanceOfAtMost(0, 100, 1 / 13)).toBeCloseTo((12 / 13) ** 100, 15);
  expect([0, 1e9, 1e9 + 1].map((wins) => chanceOfAtLeast(wins, 1e9, 1 / 13))).toEqual([1, 0, 0]);
});

test('the tails of a billion games match the sum of their terms, also at the mean', () => {
  const { fewest, chances } = winCounts(1e9, 1 / 13);
  for (const wins of [76_900_000, 76_923_076, 76_923_077, 76_940_000]) {
    const sum = chances.slice(0, wins - fewest + 1).reduce((total, chance) => total + chance);
    expect(chanceOfAtMost(wins, 1e9, 1 / 13)).toBeCloseTo(sum, 9);
  }
});
