import fc from 'fast-check';
import { expect, test } from 'vitest';
import { at } from '../../../cards/card.ts';
import { parseDeal } from '../../../cards/deal.ts';
import { numberedDeck } from '../../../cards/shuffle.ts';
import { type Move, playMove } from '../../../engine/rules.ts';
import { grandfather } from '../rules.ts';
import { runMoves, targetsOf } from './runs.ts';
import { finishingMoves, solveGrandfather } from './solve.ts';
import { stopsOf } from './steps.ts';

test('a run moved in one gesture is one stop, as is a move with the finish that follows it', () => {
  let runs = 0;
  fc.assert(
    fc.property(fc.integer({ min: 1 }).map(numberedDeck), (deck) => {
      let state = grandfather.start(deck, {});
      const played: Move[] = [];
      for (const move of solveGrandfather(grandfather.table(state)).moves) {
        const table = grandfather.table(state);
        const covered = state.columns.flatMap((cards) => cards.slice(0, -1));
        for (const run of covered.flatMap((card) =>
          targetsOf(table, card)
            .slice(0, 1)
            .map((to) => runMoves(table, card, to) ?? []),
        )) {
          expect(at(stopsOf(deck, [...played, ...run]), -1)).toBe(played.length + run.length);
          expect(at(stopsOf(deck, [...played, ...run]), -2)).toBeLessThanOrEqual(played.length);
          runs++;
        }
        state = grandfather.play(state, move);
        played.push(move);
        const finish = finishingMoves(grandfather.table(state));
        if (!finish) continue;
        const stops = stopsOf(deck, played);
        expect(stopsOf(deck, [...played, ...finish])).toEqual(stops.with(-1, played.length + finish.length));
        break;
      }
    }),
    { numRuns: 8 },
  );
  expect(runs).toBeGreaterThan(10);
});

test('moves of different cards to their hours are undone one by one', () => {
  const deck = numberedDeck(1);
  const moves = solveGrandfather(grandfather.table(grandfather.start(deck, {}))).moves.slice(0, 8);
  expect(stopsOf(deck, moves)).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8]);
  expect(stopsOf(deck, [])).toEqual([0]);
});

test.each([
  ['pysol:49', '6D>h8', 0, 'playing'],
  ['pysol:911', 'AD>h4', 39, 'won'],
  ['pysol:424', '2C>c2', 1, 'lost'],
  ['pysol:922', '2H>c7', 0, 'lost'],
])(
  'in %s, %s is followed by %i moves to finish or resign, is %s, and is undone whole',
  (name, move, count, outcome) => {
    const { deck } = parseDeal(name);
    const moved = playMove(grandfather, grandfather.start(deck, {}), move);
    const ending =
      finishingMoves(grandfather.table(moved)) ?? (outcome === 'lost' ? grandfather.moves(moved).slice(-1) : []);
    expect(ending).toHaveLength(count);
    expect(grandfather.outcome(ending.reduce((state, next) => playMove(grandfather, state, next), moved))).toBe(
      outcome,
    );
    expect(stopsOf(deck, [move, ...ending])).toEqual([0, 1 + count]);
  },
);
