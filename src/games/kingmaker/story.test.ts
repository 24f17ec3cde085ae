import { expect, test } from 'vitest';
import { symbolsOf, timeOf } from './story.ts';

const solve = (notes, score = {}) => ({ outcome: 'won', helped: false, notes, score: { kings: 2, ...score } });

test.each([
  ['tells the events in order', { story: 'llkl' }, {}, '⭕⭕👑⭕👑'],
  ['counts a long run', { story: 'lllllhhhh', hints: 4 }, {}, '⭕×5💡×4👑👑'],
  [
    'is worked out from the counts of a round that has no story',
    { hints: 1, takenBack: 1 },
    { takenBack: 1 },
    '💡👑❌👑❌👑👑',
  ],
  ['leaves out the middle of a long story', { story: 'kb'.repeat(30), takenBack: 30 }, {}, '👑❌👑❌👑…👑❌👑❌👑👑'],
])('the row of symbols %s', (_, notes, score, row) => expect(symbolsOf(solve(notes, score))).toBe(row));

test('a time has hours only when it needs them', () =>
  expect([7400, 187_000, 3_787_000].map((elapsed) => timeOf({ elapsed, notes: {} }))).toEqual([
    '0:07',
    '3:07',
    '1:03:07',
  ]));
