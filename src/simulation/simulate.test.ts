import Fraction from 'fraction.js';
import { expect, test } from 'vitest';
import { LAST_DEAL } from '../cards/shuffle.ts';
import { exactOdds } from './exact.ts';
import { experimentOf } from './experiment.ts';
import { simulate } from './simulate.ts';
import { summarise } from './summary.ts';

const games = 2_000_000;

function expectNear(count, fraction) {
  const chance = new Fraction(fraction).valueOf();
  expect(Math.abs(count - games * chance)).toBeLessThanOrEqual(4.5 * Math.sqrt(games * chance * (1 - chance)) + 1);
}

test.each(['clock', 'peek', 'ferris', 'watch'])('numbered deals of %s follow its exact laws', (game) => {
  const [result, exact] = [simulate({ game, games }), exactOdds(game)];
  expectNear(result.wins, exact.win);
  for (const law of ['turned', 'hours', 'par'])
    for (const [value, chance] of Object.entries(exact[law] ?? {})) expectNear(result[law][value] ?? 0, chance);
});

test('a run agrees exactly when the exact test calls it usual', () => {
  expect(simulate({ games: 100, from: 1728 })).toMatchObject({ wins: 13, agrees: true });
  const agrees = (wins) => summarise(experimentOf({ games: 1300 }), { games: 1300, wins, scores: [] }).agrees;
  expect([81, 82, 119, 120].map(agrees)).toEqual([false, true, true, false]);
});

test('deals that the solver gave up on widen the interval', () => {
  const experiment = experimentOf({ game: 'grandfather', games: 1000 });
  const { interval, verdicts } = summarise(experiment, { games: 1000, wins: 800, scores: [900, 100] });
  expect(verdicts).toEqual({ winnable: 800, unwinnable: 100, unknown: 100 });
  expect(interval[0]).toBeLessThan(0.8);
  expect(interval[1]).toBeGreaterThan(0.9);
});

test.each([
  [{ games: 0 }, 'bad-games'],
  [{ games: 1.5 }, 'bad-games'],
  [{ games: 1e13 + 1 }, 'bad-games'],
  [{ games: '10' }, 'bad-games'],
  [{ games: 1, from: 0 }, 'bad-first-deal'],
  [{ games: 2, from: LAST_DEAL }, 'past-last-deal'],
  [{ games: 1, game: 'snap' }, 'unknown-game'],
  [{ games: 1, game: 'ferris', riders: [13] }, 'bad-riders'],
  [{ games: 1, game: 'kingmaker', forks: [0] }, 'bad-forks'],
  [{ games: 1, shuffle: 'faro:2' }, 'bad-shuffle'],
  [{ games: 1, shuffle: 'riffle' }, 'bad-shuffle'],
  [{ games: 1, shuffle: 'riffle:101' }, 'bad-shuffle'],
  [{ games: 1, shuffle: 'riffle:1', pack: 'colours' }, 'bad-pack'],
  [{ games: 1, pack: 'suits' }, 'pack-without-shuffle'],
])('%j is refused', (options, kind) => {
  expect(() => simulate(options)).toThrow(expect.objectContaining({ problem: expect.objectContaining({ kind }) }));
});
