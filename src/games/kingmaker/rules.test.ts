import fc from 'fast-check';
import { expect, test } from 'vitest';
import { KING, rankOf } from '../../cards/card.ts';
import { numberedDeck } from '../../cards/shuffle.ts';
import { HOURS } from '../../engine/table.ts';
import { solutionsOf } from '../clock/gold.ts';
import { clock } from '../clock/rules.ts';
import { crown, kingmaker, pilesOf, waitsOf } from './rules.ts';

const puzzles = fc.record({
  deck: fc.integer({ min: 1, max: 1e9 }).map(numberedDeck),
  forks: fc.subarray([...HOURS]),
});
const subsets = (hours) =>
  Array.from({ length: 2 ** hours.length }, (_, bits) => hours.filter((_, i) => bits & (1 << i)));
const SMALL_SETS = subsets(HOURS).filter((set) => set.length <= 4);
const after = (deck, forks, moves) => moves.reduce(kingmaker.play, kingmaker.start(deck, { forks }));

function runs(state) {
  while (clock.outcome(state) === 'playing') state = clock.play(state, clock.moves(state)[0]);
  return clock.outcome(state);
}

test('the solver finds the smallest sets that trying every set does', () =>
  fc.assert(
    fc.property(puzzles, ({ deck, forks }) => {
      const waits = waitsOf(deck, forks);
      const works = SMALL_SETS.filter((crowned) => {
        let dark = HOURS.filter((hour) => !crowned.includes(hour));
        for (const _ of HOURS) dark = dark.filter((hour) => waits[hour - 1].some((other) => dark.includes(other)));
        return dark.length === 0;
      });
      const fewest = Math.min(...works.map((set) => set.length));
      expect(solutionsOf(waits)).toEqual(works.filter((set) => set.length === fewest));
    }),
  ));

test('a solved clock comes out whichever way round the forks lie, and with a King fewer some way loses', () =>
  fc.assert(
    fc.property(puzzles, ({ deck, forks }) => {
      const few = forks.slice(0, 4);
      const [solution] = solutionsOf(waitsOf(deck, few));
      fc.pre(solution !== undefined);
      const outcomes = (hours) =>
        subsets(few).map((swapped) => {
          const other = [...deck];
          for (const [a, b] of swapped.map((hour) => pilesOf(deck)[hour - 1]))
            [other[a], other[b]] = [deck[b], deck[a]];
          return runs(after(other, few, hours.map(crown)).clock);
        });
      expect(outcomes(solution)).not.toContain('lost');
      expect(outcomes(solution.slice(1))).toContain('lost');
    }),
    { numRuns: 30 },
  ));

test('the table shows the lowest cards and the Kings to place, and a King taken back leaves it as it was', () => {
  const deck = numberedDeck(45724);
  const table = (...moves) => kingmaker.table(after(deck, [4], moves));
  const ranks = (pile) => pile.waiting.map(({ face }) => (face ? rankOf(face) : 0));
  expect([2, 3, 12].map((pile) => ranks(table().piles[pile]))).toEqual([
    [6, 0, 0, 0],
    [5, 8, 0, 0],
    [0, 0, KING, KING],
  ]);
  const { piles } = table('K>4');
  expect([ranks(piles[3]), ranks(piles[12])]).toEqual([
    [KING, 5, 8, 0],
    [0, 0, KING, 0],
  ]);
  expect(piles[12].waiting[3]).toEqual(table().piles[3].waiting[3]);
  expect(table('K>4', 'K>7', 'K<4', 'K>1', 'K<7', 'K<1')).toEqual(table());
});

test('the clock starts only when all twelve are gold, and there are no Kings to spare', () => {
  const legal = (...moves) => kingmaker.moves(after(numberedDeck(45724), [4], moves));
  expect(legal()).toEqual(HOURS.map(crown));
  expect(legal('K>5', 'K>1')).toEqual(['K<1', 'K<5']);
  expect(legal('K>5', 'K>8')).toEqual(['turn', 'K<5', 'K<8']);
});

test.each([
  [numberedDeck(1), {}, 'too-few-kings'],
  [numberedDeck(7), { forks: [13] }, 'bad-forks'],
  [numberedDeck(7), { forks: [2, 2] }, 'bad-forks'],
  [numberedDeck(7).filter((card) => card.endsWith('S')), {}, 'short-deck'],
])('refuses what cannot be played: %#', (deck, options, kind) =>
  expect(() => kingmaker.start(deck, options)).toThrow(kind),
);
