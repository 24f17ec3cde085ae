import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { cpSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';
import { root } from '../../scripts/tools.mjs';
import { GAME_IDS } from '../../src/games/names.ts';
import { test as base, button, expect, expectOutcome, LOST, LOST_AFTER, open, press } from './fixtures.ts';
import { alert, expectFigures, faceUp, turn } from './saved.ts';

const BUILT = join(root, 'dist', 'web');
const PATH = '/games/clock/';

/** A plain static host, with a copy of the app under a sub-path and nothing in the browser's own cache. */
const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  host: async ({}, use, info) => {
    const folder = info.outputPath('site', PATH);
    cpSync(BUILT, folder, { recursive: true });
    const setHeaders = (response) => response.setHeader('Cache-Control', 'no-store');
    const server = createServer(sirv(info.outputPath('site'), { dev: true, setHeaders }));
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const stop = () => server.close().closeAllConnections();
    await use({ folder, stop, address: `http://127.0.0.1:${server.address().port}${PATH}` });
    stop();
  },
  baseURL: ({ host }, use) => use(host.address),
});

test.use({ serviceWorkers: 'allow', reducedMotion: 'reduce' });

const installed = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);
const versionOf = (page) =>
  page.evaluate(() => (document.querySelector('script[src]').src.includes('/next-') ? 'next' : 'first'));

/** Replaces the site by a version in which every script has another name, as after a real change. */
function publishNext(folder) {
  const scripts = readdirSync(join(folder, 'assets')).filter((name) => name.endsWith('.js'));
  const digests = [];
  for (const file of [...scripts.map((name) => join('assets', name)), 'index.html', 'sw.js']) {
    const before = readFileSync(join(folder, file), 'utf8');
    const changes = [...scripts.map((name) => [name, `next-${name}`]), ['"revision":"', '"revision":"next']];
    const after = [...changes, ...(file === 'sw.js' ? digests : [])].reduce(
      (code, change) => code.replaceAll(...change),
      before,
    );
    digests.push([before, after].map((code) => createHash('sha256').update(code).digest('base64')));
    writeFileSync(join(folder, file), after);
  }
  for (const name of scripts) renameSync(join(folder, 'assets', name), join(folder, 'assets', `next-${name}`));
}

test('after one visit, every file, game and screen is there with the server stopped', async ({ page, host }) => {
  await open(page, `clock/${LOST}`);
  await press(page, 'Space', 3);
  await installed(page);
  host.stop();
  const failed = [];
  page.on('requestfailed', (request) => {
    // Leaving a page cancels what it was still fetching. A file missing from the cache fails with another error.
    if (request.failure().errorText !== 'net::ERR_ABORTED') failed.push(request.url());
  });

  await page.reload();
  await expect(faceUp(page)).toHaveCount(3);
  await turn(page, LOST_AFTER - 3);
  await expectOutcome(page, 'lost');
  const files = readdirSync(BUILT, { recursive: true }).filter(
    (name) => name.includes('.') && !/^(sw\.js|preview\.jpg)|embed/.test(name),
  );
  const lengths = await page.evaluate(
    (names) => Promise.all(names.map(async (name) => (await (await fetch(name)).blob()).size)),
    files,
  );
  expect(lengths).toEqual(files.map((name) => readFileSync(join(BUILT, name)).length));
  for (const game of GAME_IDS) {
    await page.goto(`?from=home#/${game}`);
    await expect(page).toHaveURL(new RegExp(`#/${game}[/?]`));
    await expect(page.locator('.card').first()).toBeAttached();
  }
  await page.goto('index.html#/statistics');
  await expectFigures(page, { Played: 1 });
  expect(failed).toEqual([]);
});

test('after one visit, the guide opens with the server stopped, and leads back to the game', async ({ page, host }) => {
  await open(page, 'clock');
  await installed(page);
  host.stop();
  await page.goto('guide/de');
  await expect(page).toHaveURL(`${host.address}guide/de/`);
  await page.getByRole('link', { name: 'Spicken', exact: true }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Spicken: die Spielregeln');
  await expect(page.locator('.steps')).toHaveCSS('display', 'grid');
  await page.locator('a.primary').click();
  await expect(page).toHaveURL(new RegExp(`^${host.address}#/peek/`));
});

test('the manifest makes it installable from a sub-path', async ({ page, context, host }) => {
  await open(page, 'clock');
  const { errors, manifest } = await (await context.newCDPSession(page)).send('Page.getAppManifest');
  expect(errors).toEqual([]);
  expect(manifest).toMatchObject({ name: 'Clock Solitaire', startUrl: host.address, scope: host.address });
  const { icons } = await (await page.request.get('manifest.webmanifest')).json();
  for (const { src, sizes } of icons.filter(({ type }) => type === 'image/png')) {
    const png = await (await page.request.get(src)).body();
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
  expect(icons.map(({ purpose }) => purpose)).toContain('maskable');
});

test('an update waits for the end of the game, and leaves another tab in mid-game alone', async ({
  page,
  context,
  host,
}) => {
  await open(page, `clock/${LOST}`);
  await installed(page);
  await press(page, 'Space', 3);
  const other = await context.newPage();
  await open(other, 'clock/7');
  await press(other, 'Space', 2);

  publishNext(host.folder);
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect
    .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state))
    .toBe('installed');
  await turn(page, LOST_AFTER - 4);
  await expect(alert(page, 'new version')).toHaveCount(0);
  await press(page, 'Space');
  // A page that has opened tells the worker, which is the worker's cue to drop old versions if it may.
  await page.addInitScript(() => {
    const { postMessage } = ServiceWorker.prototype;
    ServiceWorker.prototype.postMessage = function (message) {
      postMessage.call(this, message);
      window.toldWorker = message === 'opened';
    };
  });
  await Promise.all([page.waitForEvent('load'), button(page, 'Update').click()]);
  await expectOutcome(page, 'lost');
  expect(await versionOf(page)).toBe('next');

  // The first version's statistics screen is on no server now, and the other tab has yet to load it.
  await page.waitForFunction(() => window.toldWorker);
  await press(other, 'Space');
  await expect(faceUp(other)).toHaveCount(3);
  await other.evaluate(() => (location.hash = '#/statistics'));
  await expectFigures(other, { Played: 1 });
  expect(await versionOf(other)).toBe('first');

  await other.close();
  await page.reload();
  await expect.poll(() => page.evaluate(async () => (await caches.keys()).length)).toBe(1);
  host.stop();
  await page.reload();
  await expectOutcome(page, 'lost');
});

/** Has the browser look for a new version, and gives the state in which its install ends. */
const tryUpdate = (page) =>
  page.evaluate(async () => {
    const worker = (await (await navigator.serviceWorker.ready).update()).installing;
    await new Promise((resolve) => (worker.onstatechange = resolve));
    return worker.state;
  });

test('an update is refused until the host has all of it, but for files that play does not need', async ({
  page,
  host,
}) => {
  const at = (name) => join(host.folder, name);
  const font = readdirSync(at('assets')).find((name) => name.endsWith('.woff2'));
  for (const name of ['licenses.md', 'manifest.webmanifest', `assets/${font}`]) rmSync(at(name));
  await open(page, 'clock/7');
  await installed(page);

  const stale = readFileSync(at('index.html'));
  publishNext(host.folder);
  const script = `assets/${readdirSync(at('assets')).find((name) => name.startsWith('next-screen'))}`;
  for (const [name, wrong] of [
    ['index.html', stale],
    [script, readFileSync(at(script)).subarray(0, 100)],
  ]) {
    const right = readFileSync(at(name));
    writeFileSync(at(name), wrong);
    // What an earlier try had checked and kept would hide the fault.
    await page.evaluate(async () => Promise.all((await caches.keys()).slice(1).map((name) => caches.delete(name))));
    expect(await tryUpdate(page)).toBe('redundant');
    writeFileSync(at(name), right);
  }
  expect(await tryUpdate(page)).toBe('installed');
  host.stop();
  await Promise.all([page.waitForEvent('load'), button(page, 'Update').click()]);
  await expect(page.locator('.card')).toHaveCount(52);
  expect(await versionOf(page)).toBe('next');
});
