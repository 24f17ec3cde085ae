import { expect, test } from 'vitest';
import { HOURS } from '../../engine/table.ts';
import { goldHours, solutionsOf } from '../clock/gold.ts';
import { unbrokenLoops } from './loops.ts';
import { dayPuzzle, gradePuzzle, levelPuzzle, numberOfDay, parseDay } from './puzzles.ts';
import { waitsOf } from './rules.ts';
import { cascadeOf } from './standing.ts';

const waitsIn = ({ deal, forks }) => waitsOf(deal.deck, forks);

test.each([
  [1, '325', 0, 1],
  [2, '2436', 0, undefined],
  [3, '45724', 0, undefined],
  [4, '15829', 0, 5],
  [5, '5000078', 1, 8],
  [8, '8000000', 1, 8],
  [9, '9000315', 2, 12],
  [15, '15002394', 3, 16],
  [23, '23000417', 4, 19],
  [31, '31005038', 5, 23],
  [41, '41002758', 6, 25],
  [51, '51008962', 7, 28],
  [60, '60003114', 7, 30],
])('level %i is deal %s, of grade %i and with a trail of %s', (level, name, grade, trail) => {
  const puzzle = levelPuzzle(level);
  expect(puzzle).toMatchObject({ deal: { name }, grade, kings: solutionsOf(waitsIn(puzzle))[0].length });
  expect(puzzle.trail).toBe(trail);
});

test.each([
  ['2027-01-04', '20270104000005', 1],
  ['2027-01-31', '20270131018290', 7],
  ['2028-02-29', '20280229000098', 2],
])('%s is deal %s', (date, name, grade) => expect(dayPuzzle(parseDay(date))).toMatchObject({ deal: { name }, grade }));

test('the days are numbered from 1 January 2026', () =>
  expect([20251231, 20260101, 20270101, 20290101].map(numberOfDay)).toEqual([undefined, 1, 366, 1097]));

test('the trail is the shortest of all the sets of loops that only the solution breaks', () => {
  const breaks = (placing, loops) => loops.every((loop) => loop.some((hour) => placing.includes(hour)));
  const placings = HOURS.flatMap((first) => HOURS.slice(first).map((second) => [first, second]));
  for (const level of [9, 10, 11, 13, 18, 22]) {
    const puzzle = levelPuzzle(level);
    const loops = unbrokenLoops(waitsIn(puzzle));
    const sets = Array.from({ length: 2 ** loops.length }, (_, bits) => loops.filter((_, i) => bits & (1 << i)));
    const proofs = sets.filter((set) => placings.filter((placing) => breaks(placing, set)).length === 1);
    expect(puzzle.trail).toBe(Math.min(...proofs.map((set) => set.flat().length)));
  }
});

test('the lessons bring an hour that waits for itself, a loop, a fork, and one King for two loops', () => {
  const [first, second, third, fourth] = [1, 2, 3, 4].map((level) => waitsIn(levelPuzzle(level)));
  expect(unbrokenLoops(first)).toEqual([[6]]);
  expect(unbrokenLoops(second)).toEqual([[2, 5, 9]]);
  expect([unbrokenLoops(third), third[3]]).toEqual([
    [[5], [4, 8]],
    [5, 8],
  ]);
  expect(goldHours(third, [5])).not.toContain(4);
  expect([unbrokenLoops(fourth), solutionsOf(fourth)]).toEqual([
    [
      [2, 7],
      [2, 6, 10],
    ],
    [[2]],
  ]);
});

test('gold spreads in waves from the last King alone', () => {
  const waits = waitsIn(levelPuzzle(3));
  expect(cascadeOf(waits, [5])).toEqual([[5], [11], [6], [2, 3], [10]]);
  expect(cascadeOf(waits, [5, 8])).toEqual([[8], [4, 7, 12], [1, 9]]);
  expect([cascadeOf(waits, [5, 11]), cascadeOf(waits, [])]).toEqual([[], []]);
});

test('a grade is searched for from the given deal on', () => {
  expect(gradePuzzle(1, 5_000_078).deal.name).toBe('5000078');
  expect(Number(gradePuzzle(1, 5_000_079).deal.name)).toBeGreaterThan(5_000_078);
});

test('refuses levels, days and grades that there are not', () => {
  for (const level of [0, 61, 1.5]) expect(() => levelPuzzle(level)).toThrow('bad-level');
  for (const day of [20270230, 20271301, 2027]) expect(() => dayPuzzle(day)).toThrow('bad-day');
  for (const grade of [0, 8]) expect(() => gradePuzzle(grade, 1)).toThrow('bad-grade');
});
