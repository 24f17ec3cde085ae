import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { simulate } from '../../src/simulation/simulate.ts';
import { call, expectRefusal, json, start } from './command.ts';

const csv = (words) => parse(call(`${words} --format csv`).stdout, { columns: true });

test('odds gives exact fractions in each format', () => {
  expect(json('odds')).toMatchObject([{ win: '1/13', meanTurned: '212/5', medianWait: 9, turned: { 51: '16/221' } }]);
  expect(json('odds --game ferris --riders 9,2,5')).toMatchObject([{ win: '1/4', riders: [2, 5, 9] }]);
  expect(json('odds --game peek')).toMatchObject([{ win: '1', par: { 0: '1/13' } }]);
  expect(csv('odds')).toContainEqual(expect.objectContaining({ measure: 'turned', value: '4', denominator: '270725' }));
  expect(call('odds').stdout).toMatch(/1\/13 \(7\.6923%\).*13 games on average.*52 +7\.6923% +1\/13 +█{32}/s);
  expect(call('odds --game watch').stdout).toMatch(/37\.38/);
});

test.each([
  { game: 'clock', games: 1_300_001 },
  { game: 'peek', games: 2_000_001 },
  { game: 'ferris', games: 900_001 },
  { game: 'watch', games: 500_001 },
  { game: 'grandfather', games: 501 },
])('simulate plays $game alike on one thread and three', ({ game, games }) => {
  const expected = {
    ...simulate({ game, games, from: 5 }),
    seconds: expect.any(Number),
    gamesPerSecond: expect.any(Number),
  };
  for (const threads of [1, 3])
    expect(json(`simulate --game ${game} --games ${games} --from 5 --threads ${threads}`)).toEqual([expected]);
});

test('simulate reports for people and for spreadsheets', () => {
  const { wins } = simulate({ games: 1000 });
  expect(call('simulate --games 1k').stdout).toMatch(
    RegExp(`█.*deals 1 to 1,000.*Won +${wins} .*95%.*1/13.*agree`, 's'),
  );
  expect(csv('simulate --games 1k')).toMatchObject([{ wins: `${wins}`, turned4: '0', turned52: `${wins}` }]);
  const [quick] = json('simulate --games 1k --wins-only');
  expect([quick.wins, quick.turned]).toEqual([wins, undefined]);
});

test('simulate shuffles by hand, and its later columns come last', () => {
  const expected = simulate({ games: 250_001, shuffle: 'riffle:3', pack: 'reversed' });
  expect(json('simulate --games 250001 --shuffle riffle:3 --pack reversed --threads 3')).toMatchObject([expected]);
  const [row] = csv('simulate --games 1k --shuffle overhand:2');
  expect(Object.keys(row).join()).toMatch(/turned52,seconds,gamesPerSecond,hours0,.*,hours12,shuffle,pack$/);
  expect(call('simulate --games 1k --shuffle riffle:1').stdout).toMatch(
    /Hours struck.*riffle:1.*too little shuffling/s,
  );
});

test.skipIf(process.platform === 'win32')('Ctrl-C keeps a result that can be reproduced and continued', async () => {
  const { child, heard, closed, until } = start('simulate --games 1e13 --threads 2 --wins-only --format json');
  await until(/played\. About .* to go/, 'stderr');
  child.kill('SIGINT');
  expect(await closed).toEqual([130, null]);
  const { games, wins } = JSON.parse(heard.stdout);
  expect(wins).toBe(simulate({ games, winsOnly: true }).wins);
  expect(heard.stderr).toContain(`--from ${games + 1} --games ${1e13 - games}`);
});

test.each([
  ['odds --game grandfather', /No exact odds/],
  ['odds --game kingmaker', /No exact odds/],
  ['simulate --games 5 --shuffle faro:2', /riffle or overhand/],
  ['simulate', /--games/],
  ['simulate --games 0', /--games/],
  ['simulate --games 1.1e13', /10,000,000,000,000/],
  ['simulate --games 5 --threads 257', /256/],
  ['simulate --games 5 --from 9007199254740990', /past the last deal/],
  ['simulate --games 5 --riders 2', /ferris/],
])('%s is bad usage', (words, message) => expectRefusal(words, 2, message));
