// A profile that a release made, with its service worker, opens whole in this build.
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, expect, test } from '@playwright/test';
import sirv from 'sirv';
import { launchOptions } from '../../scripts/browser.mjs';
import { root } from '../../scripts/tools.mjs';
import { startSite } from '../browser/site.ts';

/** Each release's commit, and what it could keep. Add each new release here. */
const RELEASES = {
  f191274: ['games'],
  ce6321d: ['games', 'level', 'tally', 'children'],
};

const button = (page, name) => page.getByRole('button', { name, exact: typeof name === 'string' });

async function expectFigures(page, figures) {
  for (const [label, figure] of Object.entries(figures))
    await expect(page.locator(`dt:text-is("${label}") + dd`)).toHaveText(figure);
}

async function openDeal(page, deal) {
  await page.goto(`#/clock/${deal}`);
  await expect(page.locator('main')).toContainText(`Deal ${deal}`);
}

/** Things to keep: `make` works in the releases, and `check` in them and in this build. */
const THINGS = {
  games: {
    async make(page) {
      for (const [deal, cards, outcome] of [
        ['pysol:12', 52, 'won'],
        ['pysol:6', 36, 'lost'],
        ['7', 3, 'playing'],
      ]) {
        await openDeal(page, deal);
        for (let card = 0; card < cards; card++) await page.keyboard.press('Space');
        await expect(page.locator('main')).toHaveAttribute('data-outcome', outcome);
      }
      await button(page, 'Mute').click();
    },
    async check(page) {
      await page.goto('#/statistics');
      await expectFigures(page, { Played: '2', Won: '1' });
      await page.goto('#/clock');
      await expect(page).toHaveURL(/#\/clock\/7$/);
      await expect(page.locator('.card.up')).toHaveCount(3);
      await expect(button(page, 'Mute')).toHaveAttribute('aria-pressed', 'true');
    },
  },
  level: {
    async make(page) {
      await page.goto('#/kingmaker?level=1');
      await expect(page.locator('main')).toContainText('Turn every hour gold');
      await page.keyboard.press('6');
      await expect(page.locator('main')).toHaveAttribute('data-outcome', 'won');
    },
    async check(page) {
      await page.goto('#/statistics/kingmaker');
      await expectFigures(page, { Solved: /^1\b/ });
    },
  },
  tally: {
    async make(page) {
      await page.goto('#/lesson/3');
      for (const hours of [12, 3, 7]) await button(page, RegExp(`^${hours} hours: `)).click();
      await expect(page.locator('main')).toHaveAttribute('data-saving', 'false');
    },
    async check(page) {
      await page.goto('#/lesson/3');
      await expect(page.locator('main')).toContainText('1 win in 3 games');
    },
  },
  children: {
    async make(page) {
      await page.goto('#/learn?parent');
      await button(page, 'Add a child').click();
      await expect(button(page, 'Panda')).toHaveAttribute('aria-pressed', 'true');
    },
    async check(page) {
      await page.goto('#/learn');
      for (const child of ['Fox', 'Panda']) await expect(button(page, RegExp(`^${child}`))).toBeVisible();
    },
  },
};

/** Gives the folder of a release's web app. It is built from the history once, with its own locked tools. */
function buildRelease(commit) {
  const built = join(root, '.releases', commit);
  if (existsSync(built)) return built;
  const cwd = mkdtempSync(join(tmpdir(), 'clock-release-'));
  try {
    execFileSync('git', ['clone', '--quiet', '--shared', '--no-checkout', root, cwd]);
    execFileSync('git', ['checkout', '--quiet', commit], { cwd });
    execFileSync('npm', ['ci', '--include=dev', '--ignore-scripts', '--prefer-offline', '--no-audit'], { cwd });
    execFileSync(process.execPath, ['scripts/build.mjs', '--prepare'], { cwd, stdio: 'pipe' });
    cpSync(join(cwd, 'dist', 'web'), built, { recursive: true });
  } finally {
    rmSync(cwd, { recursive: true, force: true });
  }
  return built;
}

/** Starts the browser on a profile, and closes it afterwards. */
async function visit(profile, baseURL, steps) {
  const options = { ...launchOptions(), baseURL, locale: 'en-GB', reducedMotion: 'reduce' };
  const context = await chromium.launchPersistentContext(profile, options);
  const faults = [];
  context.on('weberror', (fault) => faults.push(fault.error().stack));
  try {
    await steps(await context.newPage());
  } finally {
    await context.close();
  }
  expect(faults).toEqual([]);
}

async function runsThisBuild(page) {
  const script = await page.locator('script[type=module]').first().getAttribute('src');
  return readFileSync(join(root, 'dist', 'web', 'index.html'), 'utf8').includes(script);
}

for (const [commit, kept] of Object.entries(RELEASES))
  test(`an upgrade from ${commit} keeps its ${kept.join(', ')}`, async () => {
    const isInHistory = spawnSync('git', ['cat-file', '-e', commit], { cwd: root }).status === 0;
    test.skip(!isInHistory, 'This copy lacks the history. In a shallow clone, run: git fetch --unshallow');
    const profile = test.info().outputPath('profile');
    let files = sirv(buildRelease(commit), { dev: true });
    const site = await startSite((request, response) => files(request, response));
    const step = (name, steps) => test.step(name, () => visit(profile, site.address, steps));
    async function checkAll(page) {
      for (const name of kept) await test.step(name, () => THINGS[name].check(page));
    }

    await step('the release is used, and installs itself', async (page) => {
      for (const name of kept) await THINGS[name].make(page);
      await page.waitForFunction(() => navigator.serviceWorker.controller);
      await checkAll(page);
    });

    files = sirv(join(root, 'dist', 'web'), { dev: true });
    await step('it offers this build, which has everything', async (page) => {
      // Updates are offered between games. In the first release, another deal of Clock would give up the one in progress.
      await page.goto('#/watch/8');
      await expect(page.locator('main')).toContainText('Deal 8');
      expect(await runsThisBuild(page)).toBe(false);
      await page.evaluate(async () => (await navigator.serviceWorker.ready).update().then(() => {}));
      await Promise.all([page.waitForEvent('load'), button(page, 'Update').click()]);
      expect(await runsThisBuild(page)).toBe(true);
      await checkAll(page);
      await expect.poll(() => page.evaluate(async () => (await caches.keys()).length)).toBe(1);
    });

    site.stop();
    await step('after a restart with no server, it is all still there', checkAll);
  });
