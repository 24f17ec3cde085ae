// The examples in the docs print what the docs say they do.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { call } from './cli/command.ts';

function blocks(page: string, language: string) {
  const found = readFileSync(`docs/${page}`, 'utf8').matchAll(
    new RegExp(`^\`\`\`${language}\\r?\\n(.*?)^\`\`\``, 'gms'),
  );
  return [...found].map(([, code]) => code.replaceAll('\r', ''));
}

test.each(blocks('library.md', 'js').map((code) => [code.split('\n')[0], code]))('%s', (_, code) => {
  const env = { ...process.env, FORCE_COLOR: '0' };
  const { stdout, stderr } = spawnSync(process.execPath, ['--input-type=module', '-e', code], {
    encoding: 'utf8',
    env,
  });
  expect(stdout, stderr).toBe([...code.matchAll(/\/\/ → (.*\n)/g)].map(([, line]) => line).join(''));
});

test.each(
  blocks('command-line.md', 'console')
    .join('')
    .split('$ clock-solitaire ')
    .slice(1)
    .map((example) => example.split(/\n(.*)/s)),
)('clock-solitaire %s', (words, output) => expect(call(words).stdout.trimEnd()).toBe(output.trimEnd()));
