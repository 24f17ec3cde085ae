import { expect, test } from 'vitest';
import { readCount, roundSteps } from './numbers.ts';

test.each([
  '1000000',
  ' 1,000,000 ',
  '1.000.000',
  '1\u202f000\u202f000',
  '1e6',
  '1M',
  '1000k',
  '#1000000',
  '１００００００',
])('%j is a million', (typed) => expect(readCount(typed)).toBe(1e6));

test.each(['', '-3', '2.5', '1,00', '1,000.000', '0x10', 'ten', 'Infinity'])('%j is no count', (typed) => {
  expect(readCount(typed)).toBeNaN();
});

test('an axis is marked at round values within its range', () => {
  expect(roundSteps(0, 100)).toEqual([0, 20, 40, 60, 80, 100]);
  expect(roundSteps(7310, 8100)).toEqual([7400, 7600, 7800, 8000]);
  expect(roundSteps(0, 1, 1)).toEqual([0, 1]);
  expect(roundSteps(0, 0.25)).toHaveLength(6);
});
