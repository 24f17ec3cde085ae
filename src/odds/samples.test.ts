import fc from 'fast-check';
import { expect, test } from 'vitest';
import { binomialTest, DEVIATIONS, decimalsFor, winCounts, winInterval } from './samples.ts';

/** Where the normal law puts the win rate of 95% of runs. */
function band(games, chance) {
  const half = DEVIATIONS * Math.sqrt((chance * (1 - chance)) / games);
  return [Math.max(0, chance - half), Math.min(1, chance + half)];
}

test("Wilson's interval for 81 of 263, and at the ends", () => {
  expect(winInterval(81, 263).map((end) => end.toFixed(4))).toEqual(['0.2553', '0.3662']);
  expect(winInterval(0, 20)).toEqual([0, expect.closeTo(0.1611, 4)]);
  expect(winInterval(20, 20)).toEqual([expect.closeTo(0.8389, 4), 1]);
});

test('the interval holds the chance exactly when the band holds the rate', () => {
  const holds = ([low, high], value) => low <= value && value <= high;
  for (const games of [1, 10, 100, 1000])
    for (let wins = 0; wins <= games; wins++)
      expect(holds(winInterval(wins, games), 1 / 13)).toBe(holds(band(games, 1 / 13), wins / games));
});

/** In whole numbers: the ways to win at most so many of the games, out of 13 to their power. */
function exactlyAtMost(wins, games) {
  let [ways, term] = [0n, 12n ** BigInt(games)];
  for (let k = 0; k <= wins; k++) {
    ways += term;
    term = (term * BigInt(games - k)) / BigInt(12 * (k + 1));
  }
  return Number((ways * 10n ** 18n) / 13n ** BigInt(games)) / 1e18;
}

test('the binomial test matches sums of whole numbers', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 2000 }), fc.integer({ min: 0, max: 200 }), (games, share) => {
      const wins = Math.round((games * share) / 1000);
      const { atMost, atLeast, isUsual } = binomialTest(wins, winCounts(games, 1 / 13));
      expect(atMost).toBeCloseTo(exactlyAtMost(wins, games), 12);
      expect(atLeast).toBeCloseTo(1 - exactlyAtMost(wins - 1, games), 12);
      expect(isUsual).toBe(Math.min(atMost, atLeast) >= 0.025);
    }),
  );
});

test('the binomial test at its extremes', () => {
  expect(binomialTest(1, winCounts(1, 1 / 13))).toMatchObject({ usual: [0, 1], isUsual: true });
  expect(binomialTest(2, winCounts(2, 1 / 13))).toMatchObject({ atLeast: expect.closeTo(1 / 169, 15), isUsual: false });
  expect(binomialTest(1e9, winCounts(1e9, 1 / 13))).toMatchObject({ atLeast: 0, isUsual: false });
  const { usual } = binomialTest(0, winCounts(1e9, 1 / 13));
  for (const [i, end] of band(1e9, 1 / 13).entries()) expect(Math.abs(usual[i] - end * 1e9)).toBeLessThan(2);
});

test('narrower intervals get more decimals', () => {
  expect([10, 1e4, 1e9].map((games) => decimalsFor(band(games, 1 / 13)))).toEqual([1, 1, 4]);
});
