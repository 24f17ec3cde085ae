import { expect, test } from 'vitest';
import { type Card, PACK } from '../../../cards/card.ts';
import { playMove } from '../../../engine/rules.ts';
import type { PileName } from '../../../engine/table.ts';
import { COLUMNS, grandfather } from '../rules.ts';
import { runFrom, runMoves, targetsOf } from './runs.ts';

/** Columns not given are empty, and the hours hold only their first cards. */
function position(...columns: string[]) {
  const cards = Array.from({ length: COLUMNS }, (_, i) => (columns[i]?.split(' ') ?? []) as Card[]);
  return { ...grandfather.start(PACK, {}), columns: cards };
}

const ACES = ['AC', 'AD', 'AH', 'AS'];

/** How many moves the run takes, having checked that they move it and nothing else. */
function shifted(columns: string[], card: Card, to: PileName) {
  const start = position(...columns);
  const moves = runMoves(grandfather.table(start), card, to);
  expect(targetsOf(grandfather.table(start), card).includes(to)).toBe(moves !== undefined);
  if (!moves) return undefined;
  const run = runFrom(grandfather.table(start), card) ?? [];
  const end = moves.reduce((state, move) => playMove(grandfather, state, move), start);
  expect(end.columns).toEqual(
    start.columns.map((cards, i) => (to === `c${i + 1}` ? [...cards, ...run] : cards.filter((c) => !run.includes(c)))),
  );
  return moves.length;
}

test('a single card goes where the rules allow, and nowhere else', () => {
  const columns = ['KS 8D', '9C', '3S', ...ACES];
  expect(['c1', 'c2', 'c3', 'c8', 'h8'].map((to) => shifted(columns, '8D', to as PileName))).toEqual([
    undefined,
    1,
    undefined,
    1,
    undefined,
  ]);
  expect(runMoves(grandfather.table(position(...columns)), '3S', 'h5')).toEqual(['3S>h5']);
});

test('a covered card moves only with a run, and a run never goes to an hour', () => {
  expect(shifted(['8D 3S', '9C'], '8D', 'c2')).toBeUndefined();
  expect(shifted(['3S 2C'], '3S', 'h5')).toBeUndefined();
});

test('a run needs somewhere to rest its cards', () => {
  expect(shifted(['KS 8D 7S', '9C', 'KH', 'KC', ...ACES], '8D', 'c2')).toBeUndefined();
  expect(shifted(['KS 8D 7S', '9C', 'KH', ...ACES], '8D', 'c2')).toBe(3);
  expect(shifted(['KS 8D 7S', '9C', 'KH', ...ACES], '8D', 'c8')).toBeUndefined();
});

test('another card of the right rank is a place to rest', () => {
  expect(shifted(['KS 8D 7S', '9C', '8H', 'KC', ...ACES], '8D', 'c2')).toBe(3);
});

test('two empty columns move four cards, but not five', () => {
  expect(shifted(['KS 8D 7S 6H 5C', '9C', ...ACES], '8D', 'c2')).toBe(9);
  expect(shifted(['KS 8D 7S 6H 5C 4S', '9C', ...ACES], '8D', 'c2')).toBeUndefined();
});

test('a run from King to Ace moves', () => {
  expect(shifted(['2D KS QS JS TH 9S 8S 7S 6H 5H 4S 3S 2H AS'], 'KS', 'c8')).toBe(37);
});
