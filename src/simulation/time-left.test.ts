import { expect, test } from 'vitest';
import { timeLeft } from './time-left.ts';

test('a slow start gives no estimate, and does not spoil the first', () => {
  const secondsLeft = timeLeft(1010);
  expect([secondsLeft(0, 1), secondsLeft(1, 2), secondsLeft(2, 2.1), secondsLeft(10, 3)]).toEqual(
    Array(4).fill(undefined),
  );
  expect([1, 2, 3, 4].map((second) => secondsLeft(10 + 100 * second, 3 + second))).toEqual([9, 8, 7, 6]);
});

test('it stays finite while a run stands still', () => {
  const secondsLeft = timeLeft(100);
  secondsLeft(1, 1);
  secondsLeft(10, 2);
  expect([3, 4, 6].map((seconds) => secondsLeft(55, seconds))).toEqual([1, 2, 4]);
});
