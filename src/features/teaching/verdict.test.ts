import { expect, test } from 'vitest';
import { odds } from '../../locales/en/screens.ts';
import { chancesAround, judge, readResult } from './verdict.ts';

test.each([
  ['0', '13', /fair shuffle explains.*0 to 3 wins.*no wins at all is 35\.3%\.$/],
  ['2', '2', /unusually many.*0\.6%.*may be luck/],
  ['96', '96', /winning every game is under 0\.1%.*too far out to put down to luck/],
  ['10', '1,000', /unusually few/],
  ['7,692,000', '100 million', /fair shuffle explains/],
])('%s wins in %s games are judged exactly', (wins, games, words) => {
  const { headline, reasons, advice = '' } = judge(readResult({ wins, games }), odds);
  expect(`${headline} ${reasons} ${advice}`.trim()).toMatch(words);
});

test.each([
  ['14', '13', /more wins than games/],
  ['-1', '13', /number of wins/],
  ['1', '2.5', /number of games/],
])('%s wins in %s games are refused', (wins, games, words) => {
  expect(() => readResult({ wins, games })).toThrow(
    expect.toSatisfy(({ problem }) => words.test(odds.problem(problem))),
  );
});

test.each([
  [0, 1],
  [9, 60],
  [7_700_000, 1e8],
])('the chart for %i wins in %i games reaches them, with few enough bars to draw', (wins, games) => {
  const rows = chancesAround({ wins, games });
  expect(rows.length).toBeLessThanOrEqual(1001);
  expect(rows[0].wins).toBeLessThanOrEqual(wins);
  expect(rows.at(-1).wins).toBeGreaterThanOrEqual(wins);
  const step = rows[1].wins - rows[0].wins;
  expect(step * rows.reduce((sum, { exact }) => sum + exact, 0)).toBeCloseTo(1, 3);
});
