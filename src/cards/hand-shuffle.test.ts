import { expect, test } from 'vitest';
import { PACK } from './card.ts';
import { packsAfterShuffles } from './hand-shuffle.ts';

const SAMPLE = 4000;
const sample = (method, times) =>
  Array.from({ length: SAMPLE }, (_, i) => packsAfterShuffles(i + 1, { method, times, pack: 'ranks' }));

function expectNear(count, chance) {
  expect(Math.abs(count - SAMPLE * chance)).toBeLessThanOrEqual(4.5 * Math.sqrt(SAMPLE * chance * (1 - chance)) + 1);
}

/** The share of all orders that have 1, 2 … 52 rising sequences: the Eulerian numbers over 52!. */
const FAIR = PACK.slice(1).reduce(
  (shares, _, i) =>
    shares.concat(0).map((share, k) => ((k + 1) * share + (i + 2 - k) * (shares[k - 1] ?? 0)) / (i + 2)),
  [1],
);

/** Bayer and Diaconis (1992): after m riffles, an order with r rising sequences has chance C(2ᵐ + 52 − r, 52) / 2⁵²ᵐ. */
const risingLaw = (riffles) =>
  FAIR.map((share, k) => PACK.reduce((chance, _, i) => chance * Math.max(0, 1 + (i - k) / 2 ** riffles), share));

test('that law gives their published distances from a fair shuffle', () => {
  const distance = (riffles) => risingLaw(riffles).reduce((sum, chance, k) => sum + Math.abs(chance - FAIR[k]) / 2, 0);
  expect([5, 6, 7, 8, 9, 10].map((riffles) => distance(riffles).toFixed(3)).join(' ')).toBe(
    '0.924 0.614 0.334 0.167 0.085 0.043',
  );
});

test('riffles leave as many rising sequences as that law says', () => {
  const games = sample('riffle', 10);
  for (const riffles of [1, 4, 5, 6, 7, 10]) {
    const breaks = games.map((packs) => {
      const places = PACK.map((card) => packs[riffles].indexOf(card));
      return places.filter((place, i) => place < places[i - 1]).length;
    });
    for (const [k, chance] of risingLaw(riffles).entries()) expectNear(breaks.filter((n) => n === k).length, chance);
  }
});

test('an overhand shuffle cuts each gap one time in five, and reverses the packets', () => {
  const packs = sample('overhand', 1).map(([, pack]) => pack.map((card) => PACK.indexOf(card)));
  for (let gap = 0; gap < 51; gap++)
    expectNear(packs.filter((pack) => pack[pack.indexOf(gap) + 1] !== gap + 1).length, 0.2);
  expect(packs.filter((pack) => pack.some((place, i) => place > pack[i - 1] + 1))).toEqual([]);
});

test.each([
  [1, 'riffle', 0, 'suits', 'AC 2C 3C 4C 5C 6C'],
  [1, 'riffle', 0, 'reversed', 'KS KH KD KC QS QH'],
  [1, 'riffle', 3, 'ranks', '3C AC 7H 9D 9H 9S'],
  [2 ** 53 - 1, 'overhand', 10, 'suits', '4D TS 3C 3D 9C 2D'],
])('game %i after %s:%i of %s is the same for ever', (number, method, times, pack, start) => {
  const packs = packsAfterShuffles(number, { method, times, pack });
  expect([packs.length, packs.at(-1).slice(0, 6).join(' ')]).toEqual([times + 1, start]);
  expect(packs.at(-1).toSorted()).toEqual(PACK.toSorted());
});
