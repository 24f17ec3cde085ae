import { expect, test } from 'vitest';
import { roundSteps } from './axis.ts';

test('an axis is marked at round values within its range', () => {
  expect(roundSteps(0, 100)).toEqual([0, 20, 40, 60, 80, 100]);
  expect(roundSteps(7310, 8100)).toEqual([7400, 7600, 7800, 8000]);
  expect(roundSteps(0, 1, 1)).toEqual([0, 1]);
  expect(roundSteps(0, 0.25)).toHaveLength(6);
});
