import { expect, test } from 'vitest';
import { countsOf } from '../../engine/counts.ts';
import { tableAtStep } from './real-cards.ts';

test.each([
  ['shuffle', 0],
  ['firstRound', 1],
  ['otherRounds', 4],
])('after %s, each of the 13 piles holds %i cards', (step, cards) => {
  expect(tableAtStep(step).piles.map(({ waiting }) => waiting.length)).toEqual(Array(13).fill(cards));
});

test.each([
  ['firstCard', '3H', 'h13'],
  ['slide', 'JD', 'h3'],
  ['king', 'KD', 'h11'],
])('%s shows the card that its words name', (step, face, from) => {
  expect(tableAtStep(step).inPlay).toMatchObject({ face, from });
});

test('both endings come with the fourth King, and only the loss leaves cards face down', () => {
  expect(countsOf(tableAtStep('lost'))).toMatchObject({ kings: 4, waiting: 8 });
  expect(countsOf(tableAtStep('won'))).toMatchObject({ kings: 4, waiting: 0 });
});
