import { expect, it } from 'vitest';
import { fairBand } from './fair-band.ts';

it.each([
  [1, 0, 1],
  // No win in 46 games has chance 2.52%, and in 47 games 2.32%.
  [46, 0, 7],
  [47, 1, 8],
  [1000, 61, 94],
])('after %i games a fair deck gives from %i to %i wins', (games, fewest, most) => {
  expect(fairBand(games, 1 / 13)).toEqual([fewest / games, most / games]);
});
