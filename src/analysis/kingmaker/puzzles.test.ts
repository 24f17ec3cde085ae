import { expect, test } from 'vitest';
import { goldHours, solutionsOf } from '../../games/gold.ts';
import { waitsOf } from '../../games/kingmaker.ts';
import { unbrokenLoops } from './loops.ts';
import { dayPuzzle, gradePuzzle, levelPuzzle, parseDay } from './puzzles.ts';
import { cascadeOf } from './standing.ts';

const waitsIn = ({ deal, forks }) => waitsOf(deal.deck, forks);

test.each([
  [1, '325', 0],
  [2, '2436', 0],
  [3, '45724', 0],
  [4, '15829', 0],
  [5, '5000039', 1],
  [12, '12000033', 1],
  [13, '13000176', 2],
  [21, '21000028', 3],
  [29, '29000103', 4],
  [37, '37000530', 5],
  [45, '45000005', 6],
  [53, '53029141', 7],
  [60, '60005398', 7],
])('level %i is deal %s for ever', (level, name, grade) => {
  const puzzle = levelPuzzle(level);
  expect(puzzle).toMatchObject({ deal: { name }, grade, kings: solutionsOf(waitsIn(puzzle))[0].length });
});

test.each([
  ['2027-01-04', '20270104000022', 1],
  ['2027-01-31', '20270131024834', 7],
  ['2028-02-29', '20280229000098', 2],
])('%s is deal %s for ever', (date, name, grade) =>
  expect(dayPuzzle(parseDay(date))).toMatchObject({ deal: { name }, grade }),
);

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
  expect(gradePuzzle(1, 5_000_039).deal.name).toBe('5000039');
  expect(Number(gradePuzzle(1, 5_000_040).deal.name)).toBeGreaterThan(5_000_039);
});

test('refuses levels, days and grades that there are not', () => {
  for (const level of [0, 61, 1.5]) expect(() => levelPuzzle(level)).toThrow('bad-level');
  for (const day of [20270230, 20271301, 2027]) expect(() => dayPuzzle(day)).toThrow('bad-day');
  for (const grade of [0, 8]) expect(() => gradePuzzle(grade, 1)).toThrow('bad-grade');
});
