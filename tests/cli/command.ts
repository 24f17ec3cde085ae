// Runs the built command, as a user would.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished } from 'vitest';

export const MAIN = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));

// Node reads every certificate of this file each time it starts, which takes longer than most commands do.
const { NODE_EXTRA_CA_CERTS, ...ENV } = process.env;

type Words = string | readonly string[];
const split = (words: Words) => (typeof words === 'string' ? words.split(' ') : words);

export function call(words: Words, input: string | Uint8Array = '') {
  return spawnSync(process.execPath, [MAIN, ...split(words)], {
    env: ENV,
    input,
    encoding: 'utf8',
    maxBuffer: 1 << 28,
  });
}

/** The results of a command that must succeed. */
export function json(words: Words, input?: string | Uint8Array) {
  const { status, stdout, stderr } = call([...split(words), '--format', 'json'], input);
  expect(status, stderr).toBe(0);
  return stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
}

export function expectRefusal(words: Words, status: number, message: RegExp, input?: string | Uint8Array) {
  const result = call(words, input);
  expect(result.stderr).toMatch(message);
  expect(result.stderr).not.toMatch(/^\s+at /m);
  expect(result.status).toBe(status);
}

/** Starts a command that goes on running, until the test ends. */
export function start(words: Words, { main = MAIN, env = ENV } = {}) {
  const child = spawn(process.execPath, [main, ...split(words)], { env });
  const heard = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => (heard.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (heard.stderr += text));
  const closed = once(child, 'close');
  onTestFinished(() => void child.kill());
  async function until(pattern: RegExp, stream: keyof typeof heard = 'stdout') {
    await expect.poll(() => heard[stream], { timeout: 40_000 }).toMatch(pattern);
    return pattern.exec(heard[stream])?.[0] ?? '';
  }
  return { child, heard, closed, until };
}

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'clock-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
