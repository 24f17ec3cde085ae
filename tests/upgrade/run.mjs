// A profile made by the first release, with its service worker, opens whole in this build:
// npm run test:upgrade [-- THAT RELEASE'S DIST FOLDER]
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { node, root } from '../../scripts/tools.mjs';

const RELEASE = 'f191274';

node(['scripts/build.mjs']);
const { chromium, expect: quickly } = await import('@playwright/test');
const { default: sirv } = await import('sirv');
const { launchOptions } = await import('../../scripts/browser.mjs');
const expect = quickly.configure({ timeout: 30_000 });
const scratch = mkdtempSync(join(tmpdir(), 'clock-upgrade-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

function buildRelease() {
  const cwd = join(scratch, 'release');
  execFileSync('git', ['clone', '--quiet', '--no-checkout', root, cwd]);
  execFileSync('git', ['checkout', '--quiet', RELEASE], { cwd });
  // It installs its own locked tools.
  execFileSync(process.execPath, ['scripts/build.mjs'], { cwd, stdio: 'inherit' });
  return join(cwd, 'dist');
}

const siteOf = (dist) => sirv(resolve(dist, 'web'), { dev: true });
let site = siteOf(process.argv[2] ?? buildRelease());
const server = createServer((request, response) => site(request, response));
await once(server.listen(0, '127.0.0.1'), 'listening');
const baseURL = `http://127.0.0.1:${server.address().port}/`;

/** Starts the browser on the one profile, and closes it afterwards. */
async function visit(what, steps) {
  const options = { ...launchOptions(), baseURL, locale: 'en-GB', reducedMotion: 'reduce' };
  const context = await chromium.launchPersistentContext(join(scratch, 'profile'), options);
  const faults = [];
  context.on('weberror', (fault) => faults.push(fault.error().stack));
  try {
    await steps(await context.newPage());
  } finally {
    await context.close();
  }
  expect(faults).toEqual([]);
  console.log(`${what}: passed`);
}

async function play(page, deal, cards) {
  await page.goto(`#/clock/${deal}`);
  await expect(page.locator('main')).toContainText(`Deal ${deal}`);
  for (let card = 0; card < cards; card++) await page.keyboard.press('Space');
}

async function expectKept(page) {
  await page.goto('');
  await expect(page).toHaveURL(/#\/clock\/7$/);
  await expect(page.locator('.card.up')).toHaveCount(3);
  await expect(page.getByRole('button', { name: 'Mute' })).toHaveAttribute('aria-pressed', 'true');
  await page.goto('#/statistics');
  for (const [label, figure] of Object.entries({ Played: 2, Won: 1 }))
    await expect(page.locator(`dt:text-is("${label}") + dd`)).toHaveText(String(figure));
}

await visit('The release wins a game, loses one and leaves one in progress', async (page) => {
  for (const [deal, cards, outcome] of [
    ['pysol:12', 52, 'won'],
    ['pysol:6', 36, 'lost'],
    ['7', 3, 'playing'],
  ]) {
    await play(page, deal, cards);
    await expect(page.locator('main')).toHaveAttribute('data-outcome', outcome);
  }
  await page.getByRole('button', { name: 'Mute' }).click();
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await expectKept(page);
});

site = siteOf(join(root, 'dist'));
await visit('It offers this build, which has all of that', async (page) => {
  const isNew = page.locator('meta[property="og:title"]');
  await play(page, '8', 0);
  await expect(isNew).toHaveCount(0);
  await Promise.all([page.waitForEvent('load'), page.getByRole('button', { name: 'Update' }).click()]);
  await expect(isNew).toHaveCount(1);
  await play(page, '7', 0);
  await expectKept(page);
  await expect.poll(() => page.evaluate(async () => (await caches.keys()).length)).toBe(1);
});

server.close().closeAllConnections();
await visit('After a restart with no server, it is all still there', (page) => expectKept(page));
