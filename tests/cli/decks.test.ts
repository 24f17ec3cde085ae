import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { openSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { describe, expect, onTestFinished, test } from 'vitest';
import { PACK } from '../../src/cards/card.ts';
import { deckDeal, parseDeal } from '../../src/cards/deal.ts';
import { numberedDeck } from '../../src/cards/shuffle.ts';
import { legalMoves, outcomeOf, play, startSession } from '../../src/engine/session.ts';
import { TURN } from '../../src/games/clock/rules.ts';
import { GAMES } from '../../src/games/index.ts';
import { pilesOf, rowsOf } from '../spellings.ts';
import { call, expectRefusal, json, MAIN, scratchFolder, start } from './command.ts';

const deck = numberedDeck(1);
const line = rowsOf(deck, 52);
const bySuit = [...'CDHS'].flatMap((suit) => PACK.filter((card) => card[1] === suit));
/** The four Kings lie in the centre, so the game is over after four cards. */
const shortest = rowsOf(bySuit.toReversed(), 13);
const withoutSource = ({ deal, index, ...result }: Record<string, unknown>) => result;

describe('deal', () => {
  test('prints consecutive deals, however the first is grouped', () => {
    const dealt = [482_113_907, 482_113_908].map((number) => ({ deal: `${number}`, deck: numberedDeck(number) }));
    expect(json('deal 482 113 907 --count 2')).toEqual(dealt.map((one) => ({ ...one, piles: pilesOf(one.deck) })));
  });

  test("lays out Grandfather's Clock in columns", () => {
    const [{ columns, piles }] = json('deal 1 --game grandfather');
    expect(columns.map((column: string[]) => column.length)).toEqual(Array(8).fill(5));
    expect([columns[0][0], columns[1][0], piles]).toEqual(['8S', 'QH', undefined]);
  });

  test('draws a new deal each time', () => {
    expect(json('deal')[0].deal).not.toBe(json('deal')[0].deal);
  });

  test.each(['text', 'json', 'csv', 'text --game grandfather'])('prints %s that run reads back', (format) => {
    const printed = call(`deal pysol:7 --count 3 --format ${format}`).stdout;
    expect(json('run -', printed).map(withoutSource)).toEqual(json('run --deal pysol:7 --count 3').map(withoutSource));
  });

  test.each(['text', 'json', 'csv'])('prints a short deck as %s that run reads back', (format) => {
    const name = deckDeal(numberedDeck(3).filter((card) => /[HS]/.test(card))).name;
    const printed = call(`deal ${name} --format ${format}`).stdout;
    expect(json('run -', printed).map(withoutSource)).toEqual(json(`run --deal ${name}`).map(withoutSource));
  });

  test.skipIf(process.platform === 'win32')('fails when its last write is cut short', () => {
    const script = 'ulimit -f 8; "$0" "$1" deal 1 --count 100 > "$2"';
    const file = join(scratchFolder(), 'out');
    const { status, stderr } = spawnSync('sh', ['-c', script, process.execPath, MAIN, file], { encoding: 'utf8' });
    expect(readFileSync(file, 'utf8')).not.toContain('Deal 100');
    expect([status, stderr]).toEqual([1, expect.stringContaining('could not be written')]);
  });
});

describe('run', () => {
  test('gives every result when nobody reads its notes', async () => {
    const { child, closed, heard } = start('run -');
    child.stderr.destroy();
    child.stdin.end(rowsOf(deck, 4).repeat(3000));
    expect(await closed).toEqual([0, null]);
    expect(heard.stdout.match(/^Deck/gm)).toHaveLength(3000);
  });

  test("keeps a file's name from being a formula in CSV", () => {
    const cwd = scratchFolder();
    const names = ['=a', 'b, "c"'.replaceAll('"', process.platform === 'win32' ? '' : '"')];
    for (const name of names) writeFileSync(join(cwd, name), line);
    const { stdout } = spawnSync(process.execPath, [MAIN, 'run', ...names, '--format', 'csv'], {
      cwd,
      encoding: 'utf8',
    });
    expect(stdout).toMatch(/^file,index,won,turned,lastCard,loops,hours\n'=a,1,/);
    expect(parse(stdout)[2][0]).toBe(names[1]);
  });

  test('answers in text, JSON and CSV', () => {
    const input = rowsOf(bySuit, 52);
    const loops = Array.from({ length: 12 }, (_, i) => [i + 1]);
    expect(json('run -', input)).toEqual([{ index: 1, won: false, turned: 4, lastCard: 'KC', loops, hours: 0 }]);
    expect(call('run - --trace', input).stdout).toMatch(
      /^Deck 1: lost, 4 cards.*loops 1→1, .*\n +1 {2}KS to the centre\n/,
    );
    expect(parse(call('run - --format csv --trace', input + input).stdout, { columns: true })).toEqual(
      ['1', '2'].map((index) => ({
        index,
        won: 'false',
        turned: '4',
        lastCard: 'KC',
        trace: 'KS KH KD KC',
        loops: loops.join(' '),
        hours: '0',
      })),
    );
  });

  test('takes a deal typed in groups, as the game shows it', () => {
    expect(json('run --deal 482 113 907 --count 2').map(({ deal }) => deal)).toEqual(['482113907', '482113908']);
  });

  test("traces Watch's King as exchanged, not as placed", () => {
    expect(call('run --deal 7 --game watch --trace').stdout).toMatch(
      /43 {2}KH to the centre.*48 {2}KD exchanged\n +49 {2}JH to 11 o'clock.*51 {2}KD to the centre/s,
    );
  });

  test('keeps the same CSV columns whether or not Watch needed its exchange', () => {
    const rows = parse(call('run --deal 1 --count 60 --game watch --format csv').stdout, { columns: true });
    expect(new Set(rows.map((row) => row.exchange === ''))).toEqual(new Set([true, false]));
  });

  test('ends Ferris Wheel at the first rider', () => {
    for (const { won, exploded } of json('run --deal 1 --count 30 --game ferris --riders 5'))
      expect(exploded.indexOf(5)).toBe(won ? -1 : exploded.length - 1);
  });

  test('invents no suits for a deck without them', () => {
    expect(json('run - --trace', bySuit.map(([rank]) => rank).join(' '))[0]).toMatchObject({
      lastCard: 'K',
      trace: [...'KKKK'],
    });
  });

  test('reads several files, in any encoding, and names them', () => {
    const files = ['a.txt', 'b.txt'].map((name) => join(scratchFolder(), name));
    writeFileSync(files[0], line);
    writeFileSync(files[1], Buffer.from(`\ufeff${line.repeat(500)}`, 'utf16le'));
    const rows = json(['run', ...files]);
    expect(rows).toHaveLength(501);
    expect(rows[500]).toEqual({ ...rows[0], file: files[1], index: 500 });
  });

  test('solves UVa 170, and notices such a file unasked', () => {
    expect(call('run --uva', `${shortest}#\nignored`)).toMatchObject({ stdout: '04,KC\n', stderr: '', status: 0 });
    const unasked = call('run -', `${shortest.repeat(2000)}#\n`);
    expect(unasked.stdout.match(/4 cards turned, the last KC/g)).toHaveLength(2000);
    expect(unasked.stderr).toMatch(/bottom card first/);
  });

  test('ends at the # though the input stays open', async () => {
    const { child, closed, heard } = start('run - --uva');
    child.stdin.write(`${shortest}#\n`);
    expect(await closed).toEqual([0, null]);
    expect(heard.stdout).toBe('04,KC\n');
  });

  test.each([13, 52])('with --order, answers as input arrives, in rows of %i', async (width) => {
    const { child, until, closed } = start('run - --order top-first');
    for (const index of [1, 2]) {
      child.stdin.write(rowsOf(deck, width));
      await until(new RegExp(`Deck ${index}: `));
    }
    child.stdin.end();
    expect(await closed).toEqual([0, null]);
  });

  test('streams far more text than its heap could hold', async () => {
    const env = { ...process.env, NODE_OPTIONS: '--max-old-space-size=16' };
    const { child, closed, heard } = start('run - --uva', { env });
    child.stdin.end(shortest.repeat(200_000));
    expect(await closed).toEqual([0, null]);
    expect(heard.stdout).toHaveLength('04,KC\n'.length * 200_000);
  });

  test('stops quietly when its reader does', async () => {
    const { child, until, closed, heard } = start('run --deal 1 --count 1T');
    await until(/Deal 1:/);
    child.stdout.destroy();
    expect(await closed).toEqual([0, null]);
    expect(heard.stderr).toBe('');
  });

  test.skipIf(process.platform === 'win32')('exits 130 on Ctrl-C, even while writing to a file', async () => {
    const file = join(scratchFolder(), 'results.txt');
    const stdio = ['ignore', openSync(file, 'w'), 'ignore'];
    const child = spawn(process.execPath, [MAIN, 'run', '--deal', '1', '--count', '10M'], { stdio });
    onTestFinished(() => void child.kill());
    await expect.poll(() => statSync(file).size, { timeout: 40_000 }).toBeGreaterThan(0);
    child.kill('SIGINT');
    expect(await once(child, 'close')).toEqual([130, null]);
  });

  test('lets earlier results stand, and does not obey what it quotes', () => {
    const { stdout, stderr, status } = call(['run', '-', '\x1b[2Jfile'], line);
    expect([stdout.split('\n').length, status]).toEqual([2, 1]);
    expect(stderr).toBe('error: \ufffd[2Jfile: There is no such file.\n');
  });
});

describe('solve', () => {
  test('says when a deal cannot be won', () => {
    expect(json('solve --deal pysol:2 --game grandfather')).toEqual([
      { deal: 'pysol:2', verdict: 'unwinnable', moves: [] },
    ]);
  });

  test.each(['peek', 'grandfather'] as const)('gives moves that win %s', (game) => {
    for (const { deal, verdict, moves } of json(`solve --deal pysol:10 --count 5 --game ${game}`)) {
      let session = moves.reduce(play, startSession(GAMES[game], parseDeal(deal)));
      if (game === 'peek') session = play(session, TURN);
      while (game === 'peek' && outcomeOf(session) === 'playing') session = play(session, legalMoves(session)[0]);
      expect([verdict, outcomeOf(session)]).toEqual(['winnable', 'won']);
    }
  });
});

test.each<[string, number, RegExp, string?]>([
  ['run -', 1, /line 2: "7X"/, `${line}7X`],
  ['run -', 1, /no deck/],
  ['run .', 1, /folder/],
  ['solve - --game grandfather', 1, /needs suits/, deck.map(([rank]) => rank).join(' ')],
  ['solve --deal 1', 2, /--game/],
  ['run --deal 1 --game peek', 2, /takes clock, .*ferris, watch/],
  ['run --deal 1 --game poker', 2, /no game called "poker"/],
  ['run --deal 1 --game ferris --riders 13', 2, /"13" cannot be the riders/],
  ['run --deal 1 --game ferris --riders 1,x', 2, /"1,x" cannot be the riders/],
  ['run --deal 1 --riders 2', 2, /--game ferris/],
  ['run - --deal 1', 2, /not both/],
  ['run - -', 2, /only once/],
  ['run - --count 2', 2, /--deal/],
  ['run - --uva --format json', 2, /cannot be used with/],
  ['deal banana', 2, /banana/],
  ['deal 9007199254740991 --count 2', 2, /no deal "9007199254740992"/],
  ['deal 1 --count 1.000', 2, /whole number/],
  ['deal 1 --count 0', 2, /whole number/],
])('refuses %s', (words, status, message, input) => expectRefusal(words, status, message, input));
