import { expect, test } from 'vitest';
import { dealAndOptions } from '../../src/cli/options.ts';
import { call, expectRefusal, json } from './command.ts';

test('a puzzle of a grade has one solution, with as many Kings as it says', () => {
  const [{ deal, forks, kings, grade }] = json('puzzle --grade 3');
  const [{ moves, solutions }] = json(`solve --deal ${deal} --game kingmaker --forks ${forks}`);
  expect([grade, solutions, moves.length]).toEqual([3, 1, kings]);
});

test('a deal that needs five Kings can be dealt, and is said to be unwinnable', () => {
  expect(json('deal 1 --game kingmaker')[0].piles[12].map(([rank]) => rank)).toEqual(['K', 'K', 'K', 'K']);
  expect(call('solve --deal 1 --game kingmaker').stdout).toMatch(/unwinnable, as it needs five Kings/);
});

test("a game's flags give its deal and all its options", () => {
  expect(dealAndOptions({ game: 'ferris', seconds: 0 })).toEqual({ options: { riders: [1, 3], seconds: 0 } });
  expect(dealAndOptions({ game: 'kingmaker', deal: '7', forks: [] })).toMatchObject({
    deal: { name: '7' },
    options: { forks: [] },
  });
  expect(dealAndOptions({ game: 'kingmaker', level: '3' })).toMatchObject({
    deal: { name: '45724' },
    options: { forks: [4], level: 3 },
  });
  expect(() => dealAndOptions({ game: 'kingmaker', deal: '1' })).toThrow('too-few-kings');
});

test.each([
  ['puzzle', /--level 12, --day today or --grade 3/],
  ['puzzle --level 61', /1 to 60/],
  ['puzzle --day 2027-02-30', /"2027-02-30" is not a calendar date/],
  ['solve --deal 7 --game peek --forks 2', /--forks goes with --game kingmaker/],
  ['play --game kingmaker --level 3 --forks 2', /cannot be used with/],
])('%s is bad usage', (words, message) => expectRefusal(words, 2, message));
