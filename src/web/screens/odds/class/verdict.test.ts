import { expect, test } from 'vitest';
import { odds } from '../../../../text/en/odds.ts';
import { judge, readResult } from './verdict.ts';

test.each([
  ['0', '13', /fair shuffle explains.*0 to 3 wins.*no wins at all is 35\.3%\.$/],
  ['2', '2', /unusually many.*0\.6%.*may be luck/],
  ['96', '96', /winning every game is under 0\.1%.*too far out to put down to luck/],
  ['10', '1,000', /unusually few/],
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
