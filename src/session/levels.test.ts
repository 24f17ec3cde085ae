import { expect, test } from 'vitest';
import { marksOf, nextLevel, slipsOf } from './levels.ts';

const play = (score, rest = {}) => ({ outcome: 'won', helped: false, notes: {}, score, ...rest });
const solved = (...levels) => levels.map((level) => play({ level }));

test('a level keeps its best mark, and days are counted apart', () => {
  const history = [
    play({ level: 1 }),
    play({ level: 1, takenBack: 2 }),
    play({ level: 2, takenBack: 1 }),
    play({ level: 3 }, { helped: true }),
    play({ level: 4 }, { outcome: 'playing' }),
    play({ level: 5 }, { helped: true }),
    play({ level: 5 }),
    play({ day: 20270131 }),
  ];
  expect(Object.fromEntries(marksOf(history, 'level'))).toEqual({
    1: 'flawless',
    2: 'solved',
    3: 'solved',
    5: 'flawless',
  });
  expect([...marksOf(history, 'day')]).toEqual([[20270131, 'flawless']]);
});

test('Kings taken back by a move and by undo add up', () =>
  expect(slipsOf(play({ takenBack: 2 }, { notes: { takenBack: 1, hints: 4 } }))).toEqual({ takenBack: 3, hints: 4 }));

test('the next level follows the one solved last, passes over solved ones, and comes round to those left out', () => {
  const all = Array.from({ length: 60 }, (_, i) => i + 1);
  const histories = [[], solved(1, 2), solved(20), solved(1, 2, 3, 2), solved(1, 60), solved(...all)];
  expect(histories.map(nextLevel)).toEqual([1, 3, 21, 4, 2, undefined]);
});
