import { expect, test } from 'vitest';
import { countdown } from './countdown.ts';

test('the time left forgets a slow start', () => {
  const secondsLeft = countdown(1001);
  expect(secondsLeft(1, 2)).toBe(2000);
  const later = [1, 2, 3, 4].map((second) => secondsLeft(1 + 100 * second, 2 + second));
  expect(later).toEqual([9, 8, 7, 6]);
});

test('it stays finite while a run stands still', () => {
  const secondsLeft = countdown(100);
  expect([1, 2, 4].map((seconds) => secondsLeft(50, seconds))).toEqual([1, 2, 4]);
});
