// Installs the package as its users do, outside the checkout, and uses it there.
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { runInNewContext } from 'node:vm';
import { chromium } from '@playwright/test';
import sirv from 'sirv';
import { build } from 'vite';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { findBrowser, launchOptions } from '../scripts/browser.mjs';
import { examples, playExample, startSite } from './browser/site.ts';
import { json, start } from './cli/command.ts';

vi.setConfig({ testTimeout: 900_000, hookTimeout: 900_000 });

const scratch = mkdtempSync(join(tmpdir(), 'clock-package-'));
const repository = join(scratch, 'repository');
let tarball = '';

/** An outer `npm test` or git hook must not point the commands here back at the checkout. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_config_(local_)?prefix|GIT_(DIR|INDEX_FILE|WORK_TREE))$/i.test(name),
  ),
);

function run(cwd: string, program: string, ...args: string[]) {
  const { status, stdout, stderr } = spawnSync(program, args, { cwd, env, encoding: 'utf8' });
  expect(status, `${args.join(' ')}\n${stdout}${stderr}`).toBe(0);
  return stdout;
}

const node = (cwd: string, ...args: string[]) => run(cwd, process.execPath, ...args);
// On Windows npm is a batch file, so its script is run directly where it is known.
const npm = (cwd: string, ...args: string[]) =>
  /npm-cli/.test(process.env.npm_execpath ?? '')
    ? node(cwd, process.env.npm_execpath, ...args)
    : run(cwd, 'npm', ...args);

function tool(cwd: string, name: string, ...args: string[]) {
  const { bin } = JSON.parse(readFileSync(`node_modules/${name}/package.json`, 'utf8'));
  return node(cwd, resolve('node_modules', name, typeof bin === 'string' ? bin : Object.values(bin)[0]), ...args);
}

beforeAll(() => {
  // Packing builds afresh, so it is done in a copy: other tests are running from this checkout's dist/.
  const files = run('.', 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard').split('\0');
  for (const file of files) if (file && existsSync(file)) cpSync(file, join(repository, file));
  // The copy is what a fresh clone holds, so packing has to fetch the tools and build.
  const packed = npm(repository, 'pack', '--json', '--prefer-offline', '--pack-destination', scratch);
  tarball = join(scratch, JSON.parse(packed)[0].filename);
});

afterAll(() => rmSync(scratch, { recursive: true, force: true }));

test('a fresh clone packs into a tarball that publint and arethetypeswrong pass', () => {
  expect(tool(scratch, 'publint', 'run', tarball, '--strict')).toContain('All good');
  expect(tool(scratch, '@arethetypeswrong/cli', tarball, '--profile', 'esm-only', '--no-definitely-typed')).toContain(
    '🟢',
  );
});

describe('once installed', () => {
  const home = join(scratch, 'my project');
  const installed = join(home, 'node_modules', 'clock-solitaire');
  const command = (words: string) => npm(home, 'exec', '--no', '--', 'clock-solitaire', ...words.split(' '));

  beforeAll(() => {
    mkdirSync(home);
    writeFileSync(join(home, 'package.json'), '{ "type": "module" }');
    npm(home, 'install', '--prefer-offline', '--no-audit', '--no-fund', tarball);
  });

  test('serves the web game, with the notices for what it bundles', async () => {
    const main = join(installed, 'dist', 'cli', 'main.js');
    const address = await start('serve --port 0 --no-open', { main }).until(/http:\S+(?=\n)/);
    const get = async (path: string) => (await fetch(address + path)).text();
    const scripts = await Promise.all((await get('')).match(/assets\/[^"]+\.js/g)?.map(get) ?? []);
    expect(scripts).not.toContain('');
    expect(scripts.join()).toContain('Clock Solitaire');
    const notices = await get('licenses.md');
    for (const credit of ['preact', 'Fraunces', 'Figtree', 'SIL OPEN FONT LICENSE', 'Adrian Kennard'])
      expect(notices).toContain(credit);
  });

  test('plays', () => expect(command('play --deal pysol:12')).toContain('You won! The clock struck twelve'));

  test('simulates on threads, with the vector kernel', () => {
    const result = JSON.parse(command('simulate --games 50M --wins-only --threads 2 --format json'));
    expect(result.wins).toBe(json('simulate --games 50M --wins-only')[0].wins);
    // Without the kernel the answer would be the same, only slower, so it is asked for by name.
    const script = `import { playInVectors } from './dist/simulation/vectors.js';
      console.log(playInVectors({ game: 'clock', from: 1, games: 1000, options: {}, winsOnly: true })?.games);`;
    expect(node(installed, '--input-type=module', '-e', script)).toContain('1000');
  });

  test('carries only what runs', () => {
    const files = readdirSync(installed, { recursive: true, encoding: 'utf8' }).map((file) =>
      file.replaceAll('\\', '/'),
    );
    expect(files.filter((file) => !file.includes('/')).sort()).toEqual([
      'LICENSE',
      'README.md',
      'dist',
      'package.json',
    ]);
    expect(files.filter((file) => /\.test\.|\.map$|(?<!\.d)\.tsx?$|^dist\/cli\/.*\.d\.ts$/.test(file))).toEqual([]);
  });

  test('is typed, and bundles for a browser', async () => {
    const entry = join(home, 'use.ts');
    const code = `import { explainDeal, type InputError, readDecks, startGame } from 'clock-solitaire';
      export const lineOf = (error: InputError): number | undefined => error.problem.line;
      export const unset = () => startGame('ferris', readDecks('', { order: undefined })[0], { riders: undefined });
      // @ts-expect-error There is no such game.
      export const refused = () => startGame('poker', 7);
      export const turned: number = explainDeal(7).turned;`;
    writeFileSync(entry, code);
    tool(
      home,
      'typescript',
      '--noEmit',
      '--strict',
      '--exactOptionalPropertyTypes',
      '--module',
      'nodenext',
      '--lib',
      'es2023',
      entry,
    );
    const lib = { entry, formats: ['iife'], name: 'bundle' };
    const [{ output }] = await build({
      root: home,
      configFile: false,
      logLevel: 'error',
      build: { lib, write: false },
    });
    // A fresh context has the language and nothing of Node's.
    expect(runInNewContext(`${output[0].code};bundle.turned`)).toBe(json('run --deal 7')[0].turned);
  });

  test('the element is typed, and a server may import it', () => {
    const code = `${examples('js')}
      import type { ClockSolitaireDetail, ClockSolitaireProperties } from 'clock-solitaire/element';
      const table = document.createElement('clock-solitaire');
      table.addEventListener('finish', ({ detail }): ClockSolitaireDetail['moves'] => detail.moves);
      Object.assign(table, { deal: table.deal.trim() } satisfies ClockSolitaireProperties);
      table.level = 12;
      table.auto = !table.auto;
      // @ts-expect-error There is no such game.
      table.game = 'poker';
      // @ts-expect-error There is no such field.
      table.addEventListener('move', ({ detail }) => detail.score);`;
    writeFileSync(join(home, 'page.ts'), code);
    tool(home, 'typescript', '--noEmit', '--strict', '--module', 'nodenext', '--lib', 'es2023,dom', 'page.ts');
    node(home, '--input-type=module', '-e', examples('js'));
  });

  test.runIf(findBrowser())('the documented element plays through a bundler', async () => {
    const markup = examples('html').replace(/ src="[^"]*embed\.js">/, `>${examples('js')}`);
    writeFileSync(join(home, 'index.html'), `<!doctype html><html lang="en"><meta charset="utf-8">${markup}`);
    await build({ root: home, configFile: false, logLevel: 'error' });
    const site = await startSite(sirv(join(home, 'dist')));
    const browser = await chromium.launch(launchOptions());
    onTestFinished(() => browser.close().then(site.stop));
    const page = await browser.newPage({ reducedMotion: 'reduce' });
    const missing = [];
    page.on('response', (response) => response.ok() || missing.push(response.url()));
    await page.goto(site.address);
    expect(await playExample(page)).toBe('Deal pysol:12: won in 52 moves');
    expect(missing).toEqual([]);
  });
});
