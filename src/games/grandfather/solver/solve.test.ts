import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { at } from '../../../cards/card.ts';
import { parseDeal } from '../../../cards/deal.ts';
import { type Move, playMove } from '../../../engine/rules.ts';
import { grandfather, RESIGN } from '../rules.ts';
import { hintFrom, type Plan, planOf } from './plan.ts';
import { finishingMoves, isStuck, lastWinnable, solveGrandfather } from './solve.ts';

type State = ReturnType<typeof grandfather.start>;

const dealt = (name: string) => grandfather.start(parseDeal(name).deck, {});
const after = (state: State, moves: readonly Move[]) =>
  moves.reduce((now, move) => playMove(grandfather, now, move), state);
const solve = (state: State, budget?: number) => solveGrandfather(grandfather.table(state), budget);
const left = (state: State) => state.columns.flat().length;
const cardMoves = (state: State) => grandfather.moves(state).filter((move) => move !== RESIGN);
const homeMoves = (state: State) => grandfather.moves(state).filter((move) => move.includes('>h'));

/** Tries every move the rules allow, with no pruning at all. */
function canReach(start: State, goal: number) {
  const seen = new Set<string>();
  const stack = [start];
  for (let state = stack.pop(); state; state = stack.pop()) {
    if (left(state) <= goal) return true;
    const key = state.columns.map(String).sort().join('/');
    if (seen.has(key)) continue;
    seen.add(key);
    for (const move of [...cardMoves(state), ...homeMoves(state)]) stack.push(grandfather.play(state, move));
  }
  return false;
}

/** A game played at random, which loses often. */
const games = fc
  .tuple(fc.integer({ min: 1 }), fc.array(fc.nat(), { minLength: 10, maxLength: 60, size: 'max' }))
  .map(([deal, picks]) => {
    const start = dealt(String(deal));
    const moves: Move[] = [];
    let state = start;
    for (const pick of picks) {
      const legal = cardMoves(state);
      if (legal.length === 0) break;
      moves.push(at(legal, pick % legal.length));
      state = grandfather.play(state, at(moves, -1));
    }
    return { start, moves, state };
  });

describe('the solver', () => {
  test('agrees with a plain exhaustive search, and its solutions replay through the rules', () => {
    const verdicts = new Set<string>();
    fc.assert(
      fc.property(games, ({ state }) => {
        const { verdict, moves } = solve(state);
        verdicts.add(verdict);
        if (verdict === 'winnable') expect(grandfather.outcome(after(state, moves))).toBe('won');
        else expect([verdict, moves, canReach(state, 0)]).toEqual(['unwinnable', [], false]);
      }),
    );
    expect(verdicts.size).toBe(2);
  });

  test("wins 1,964 of PySolFC's first 2,000 deals, and proves the rest lost", () => {
    const verdicts = Array.from({ length: 2000 }, (_, i) => solve(dealt(`pysol:${i + 1}`)).verdict);
    expect(verdicts.filter((verdict) => verdict === 'winnable')).toHaveLength(1964);
    expect(verdicts.filter((verdict) => verdict === 'unwinnable')).toHaveLength(36);
  });

  test('holds a card back when sending it to its hour would lose', () => {
    const start = dealt('pysol:49');
    expect(homeMoves(start)).toContain('6D>h8');
    expect(canReach(after(start, ['6D>h8']), 0)).toBe(false);
    expect(grandfather.outcome(after(start, solve(start).moves))).toBe('won');
  });

  test.each([
    ['pysol:1', 'winnable'],
    ['pysol:317', 'unwinnable'],
  ])('out of budget, it does not guess that %s is %s', (name, verdict) => {
    expect(solve(dealt(name), 20)).toEqual({ verdict: 'unknown', moves: [] });
    expect(solve(dealt(name)).verdict).toBe(verdict);
  });

  test('a finished game is won with no moves, and is not stuck', () => {
    const end = after(dealt('1'), solve(dealt('1')).moves);
    expect(solve(end)).toEqual({ verdict: 'winnable', moves: [] });
    expect(isStuck(grandfather.table(end))).toBe(false);
  });
});

test('a game is stuck exactly when no card can reach an hour, even with moves left', () => {
  let shuffling = 0;
  fc.assert(
    fc.property(games, ({ state }) => {
      const stuck = isStuck(grandfather.table(state));
      expect(stuck).toBe(left(state) > 0 && !canReach(state, left(state) - 1));
      if (stuck && grandfather.outcome(state) === 'playing') shuffling++;
    }),
  );
  expect(shuffling).toBeGreaterThan(0);
});

test('the finish is offered exactly when moves to the hours win in any order', () => {
  for (const name of ['1', '2', '3']) {
    let state = dealt(name);
    for (const move of solve(state).moves) {
      let greedy = state;
      while (homeMoves(greedy).length > 0) greedy = grandfather.play(greedy, at(homeMoves(greedy), -1));
      const finish = finishingMoves(grandfather.table(state));
      expect(finish && [finish.length, left(after(state, finish))]).toEqual(
        left(greedy) ? undefined : [left(state), 0],
      );
      state = grandfather.play(state, move);
    }
  }
});

test('the last winnable position is winnable, and the one after it is not', () => {
  fc.assert(
    fc.property(games, ({ start, moves }) => {
      const last = lastWinnable(start.deck, moves);
      if (last.verdict !== 'winnable') return void expect([last.played, canReach(start, 0)]).toEqual([0, false]);
      expect(left(after(start, [...moves.slice(0, last.played), ...last.moves]))).toBe(0);
      if (last.played < moves.length)
        expect(solve(after(start, moves.slice(0, last.played + 1))).verdict).toBe('unwinnable');
    }),
  );
  expect(lastWinnable(dealt('pysol:317').deck, [])).toEqual({ verdict: 'unwinnable', moves: [], played: 0 });
});

test('hints win from any winnable position with one search, and never repeat a position', () => {
  fc.assert(
    fc.property(games, ({ state: start }) => {
      const { verdict, moves } = solve(start);
      fc.pre(verdict === 'winnable');
      const plan: Plan = planOf(grandfather.table(start), moves);
      let state = start;
      for (const _ of moves) state = playMove(grandfather, state, hintFrom(plan, grandfather.table(state)) ?? 'none');
      expect([left(state), plan.size]).toEqual([0, moves.length]);
      expect(hintFrom(plan, grandfather.table(dealt('pysol:317')))).toBeUndefined();
    }),
    { numRuns: 30 },
  );
});
