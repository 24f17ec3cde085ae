import { expect, test } from 'vitest';
import { countToyDeals, everyOrder, toyPack, toyWins } from './toy.ts';

test.each([
  [1, 1, 2],
  [2, 1, 6],
  [3, 1, 24],
  [1, 2, 24],
  [5, 1, 720],
  [2, 2, 720],
  [1, 3, 720],
])('a clock of %i hours and %i suits wins one deal for each pile, of %i', (hours, suits, deals) => {
  const toy = { hours, suits };
  const decks = everyOrder(toyPack(toy));
  expect([new Set(decks.map((deck) => JSON.stringify(deck))).size, countToyDeals(toy)]).toEqual([deals, deals]);
  expect(decks.filter((deck) => toyWins(toy, deck))).toHaveLength(deals / (hours + 1));
});

test('the smallest clock is lost when its King lies in the centre', () => {
  const toy = { hours: 1, suits: 1 };
  expect(everyOrder(toyPack(toy)).map((deck) => [deck[1].pile, toyWins(toy, deck)])).toEqual([
    [1, false],
    [0, true],
  ]);
});
