// The simulator is a second implementation of the games. These tests hold it to the first, deal by deal.
import fc from 'fast-check';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { solvePeek } from '../analysis/peek.ts';
import { solveGrandfather } from '../analysis/solver/solve.ts';
import { bestExchange } from '../analysis/watch.ts';
import { LAST_DEAL, numberedDeck } from '../cards/shuffle.ts';
import { GAMES } from '../games/list.ts';
import { tally } from '../games/tally.ts';
import { addTotals, experimentOf } from './experiment.ts';
import { playPlainly } from './plain.ts';
import { simulate } from './simulate.ts';
import { playInVectors } from './vectors.ts';

function byTheRules({ game, from, riders, winsOnly }) {
  const deck = numberedDeck(from);
  if (game === 'peek') return { wins: 1, score: solvePeek(deck).length };
  const rules = GAMES[game];
  let state = rules.start(deck, { riders });
  while (rules.outcome(state) === 'playing') {
    const moves = rules.moves(state);
    state = rules.play(
      state,
      (game === 'watch' && moves.length > 1 && bestExchange(rules.table(state)).move) || moves[0],
    );
  }
  const score = game === 'clock' && !winsOnly ? 52 - tally(rules.table(state)).waiting : -1;
  return { wins: Number(rules.outcome(state) === 'won'), score };
}

/** Each has a rejected draw: in its first three cards, among its bottom cards, later, and twice running. */
const REJECTING = [10231, 1842, 409, 261224];
const DEALS = [...REJECTING, ...Array.from({ length: 300 }, (_, i) => i + 1), 2 ** 32 - 1, 2 ** 32, LAST_DEAL];

describe.each([
  { game: 'clock' },
  { game: 'clock', winsOnly: true },
  { game: 'peek' },
  { game: 'watch' },
  { game: 'ferris' },
  { game: 'ferris', riders: [12] },
])('%j', (options) => {
  const shard = (from, games) => experimentOf({ ...options, from, games });

  test('both paths follow the rules', () => {
    for (const deal of DEALS) {
      const expected = byTheRules(shard(deal, 1));
      for (const { wins, scores } of [playPlainly(shard(deal, 1)), playInVectors(shard(deal, 1))])
        expect({ wins, score: scores.indexOf(1) }, `deal ${deal}`).toEqual(expected);
    }
  });

  test('a rejected draw in any lane leaves the other lanes alone', () => {
    for (const deal of REJECTING)
      for (let lane = 0; lane < 16; lane++)
        expect(playInVectors(shard(deal - lane, 16))).toEqual(playPlainly(shard(deal - lane, 16)));
  });

  test('the paths agree over any range, and ranges add up', () => {
    const length = fc.integer({ min: 1, max: 200 });
    fc.assert(
      fc.property(fc.integer({ min: 1, max: LAST_DEAL - 400 }), length, length, (from, first, second) => {
        const parts = addTotals(playInVectors(shard(from, first)), playInVectors(shard(from + first, second)));
        expect(parts).toEqual(playPlainly(shard(from, first + second)));
      }),
    );
    const across = shard(2 ** 32 - 70_001, 100_003);
    expect(playInVectors(across)).toEqual(playPlainly(across));
  });
});

test("Grandfather's Clock counts the solver's verdicts", () => {
  const { grandfather } = GAMES;
  const verdicts = { winnable: 0, unwinnable: 0, unknown: 0 };
  for (let deal = 1; deal <= 300; deal++)
    verdicts[solveGrandfather(grandfather.table(grandfather.start(numberedDeck(deal), {}))).verdict]++;
  expect(verdicts.unwinnable).toBeGreaterThan(0);
  expect(simulate({ game: 'grandfather', games: 300 })).toMatchObject({ wins: verdicts.winnable, verdicts });
});

afterEach(() => vi.unstubAllGlobals());

test('without WebAssembly the results are the same', async () => {
  const expected = simulate({ games: 1000 });
  vi.stubGlobal('WebAssembly', undefined);
  vi.resetModules();
  expect((await import('./vectors.ts')).playInVectors(experimentOf({ games: 1 }))).toBeUndefined();
  expect((await import('./simulate.ts')).simulate({ games: 1000 })).toEqual(expected);
});
