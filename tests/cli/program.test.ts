import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { countUpTo } from '../../src/cli/options.ts';
import { call, expectRefusal } from './command.ts';

test('prints its version', () => {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  expect(call('--version')).toMatchObject({ stdout: `${version}\n`, status: 0 });
});

test("every command's help has examples", () => {
  const { stdout, status } = call('--help');
  const commands = [...stdout.matchAll(/^ {2}(\w+) \[options\]/gm)].map(([, name]) => name);
  expect([status, commands.includes('run')]).toEqual([0, true]);
  for (const name of commands) expect(call(`${name} --help`).stdout).toContain(`Examples:\n  clock-solitaire ${name}`);
});

test('suggests what a mistyped command or flag meant', () => {
  expectRefusal('slove', 2, /Did you mean solve/);
  expectRefusal('run --trase', 2, /Did you mean --trace/);
});

test.each(['--\x1b[2J', 'run --format \x1b[2J', 'deal --count \x1b[2J', '\x1b[2J'])('shows, not obeys, %j', (words) => {
  const { stderr, status } = call(words);
  expect([status, stderr.includes('\x1b'), stderr.includes('\ufffd[2J')]).toEqual([2, false, true]);
});

test('reads counts as people write them', () => {
  const count = countUpTo(1e13);
  for (const text of ['1000000', '1,000,000', '1 000 000', '1e6', '1M', '1000k', '0.1e7'])
    expect(count(text)).toBe(1e6);
  expect(count('1.1M')).toBe(1_100_000);
  for (const text of ['', '0', '-1', '1.5', '1,00', '1.000', '1e14', 'lots', '0x10'])
    expect(() => count(text)).toThrow(/whole number/);
});
