// What the built web app's files hold.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { faultsIn } from '../scripts/compatibility/check.mjs';

const read = (name) => readFileSync(join('dist/web', name), 'utf8');

test('scripts and styles use nothing that the oldest supported browsers lack', () => {
  const names = readdirSync('dist/web', { recursive: true }).filter((name) => /\.(js|css)$/.test(name));
  const inPage = [...read('index.html').matchAll(/<script[^>]*>(.*?)<\/script>/gs)].map(([, code]) => code).join(';');
  expect(names).toEqual(expect.arrayContaining(['sw.js', 'embed.js']));
  expect(faultsIn({ 'index.html': inPage, ...Object.fromEntries(names.map((name) => [name, read(name)])) })).toEqual(
    [],
  );
});

test.each([
  ['Object.groupBy(a, b)', 'Object.groupBy'],
  ['a.checkVisibility()', '.checkVisibility'],
  ['a.union(b)', '.union'],
  ['new CompressionStream(a)', 'CompressionStream'],
  ['requestIdleCallback(a)', 'requestIdleCallback'],
  ['AbortSignal.timeout(1)', 'AbortSignal.timeout'],
  ['/(?<=a)b/', 'lookbehind'],
  ['class A { static {} }', 'static {}'],
  ['await a', 'top-level await'],
])('the check finds %s', (code, name) => expect(faultsIn({ 'a.js': code }).join()).toContain(`${name} is not in`));

test.each([
  ['a:has(b){top:0}', ':has'],
  ['a{& b{top:0}}', 'nesting'],
  ['@container (width>1px){a{top:0}}', '@container'],
  ['a{width:1cqw}', 'cqw'],
  ['a{height:100dvh}', 'dvh'],
  ['a{--b:color-mix(in srgb,red,tan)}', 'color-mix()'],
  ['a{overflow:clip}', 'overflow: clip'],
  ['a{translate:1px}', 'translate'],
  ['a{user-select:none}', 'user-select'],
])('the check finds %s', (code, name) => expect(faultsIn({ 'a.css': code }).join()).toContain(`${name} is not in`));

test('the notices credit what Vite finds no text for', () => {
  const notices = read('licenses.md');
  for (const credit of ['Makoto Matsumoto', 'Redistributions in binary form', 'papaparse', 'Microsoft Corporation'])
    expect(notices).toContain(credit);
});

test('an empty notice fails the build', () => {
  const folder = mkdtempSync(join(tmpdir(), 'clock-notices-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, 'licenses.md');
  writeFileSync(file, '# Licenses\n\n## quiet - 1.0.0 (MIT)\n\n## loud - 1.0.0 (MIT)\n\nTerms.\n');
  const { status, stderr } = spawnSync(process.execPath, ['scripts/notices.mjs', file], { encoding: 'utf8' });
  expect([status, stderr]).toEqual([1, expect.stringContaining('The notice for quiet - 1.0.0 (MIT) is empty')]);
});
