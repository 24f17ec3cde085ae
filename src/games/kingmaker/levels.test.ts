import { expect, test } from 'vitest';
import { bestResults, nextLevel } from './levels.ts';

const play = (score, rest = {}) => ({ outcome: 'won', helped: false, notes: {}, score, ...rest });
const solved = (...levels) => levels.map((level) => play({ level }));

test('a level keeps its best result, and a day is no level', () => {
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
  expect(Object.fromEntries(bestResults(history))).toEqual({ 1: 'flawless', 2: 'solved', 3: 'solved', 5: 'flawless' });
});

test('the next level follows the one solved last, passes over solved ones, and comes round to those left out', () => {
  const all = Array.from({ length: 60 }, (_, i) => i + 1);
  const histories = [[], solved(1, 2), solved(20), solved(1, 2, 3, 2), solved(1, 60), solved(...all)];
  expect(histories.map(nextLevel)).toEqual([1, 3, 21, 4, 2, undefined]);
});
