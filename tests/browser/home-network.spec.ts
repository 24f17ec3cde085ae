// Browsers trust 127.0.0.1 as they do HTTPS. Under another name the same server is plain HTTP, as a tablet sees it.
import { expect, test } from '@playwright/test';
import { launchOptions } from '../../scripts/browser.mjs';
import { serve } from '../../scripts/serve.mjs';
import { open } from './fixtures.ts';
import { expectFigures, faceUp, playGames, turn } from './saved.ts';

const usual = launchOptions();

const plain = test.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  baseURL: async ({}, use) => {
    const server = await serve();
    await use(Object.assign(new URL(server.address), { hostname: 'home.test' }).href);
    server.stop();
  },
});

plain.use({
  launchOptions: {
    ...usual,
    args: [...usual.args, '--host-resolver-rules=MAP home.test 127.0.0.1', '--no-proxy-server'],
  },
  reducedMotion: 'reduce',
  serviceWorkers: 'allow',
});

plain('over plain HTTP, games are played, resumed and counted', async ({ page }) => {
  const faults = [];
  page.on('pageerror', (fault) => faults.push(fault));
  await open(page, 'clock');
  expect(await page.evaluate('isSecureContext')).toBe(false);
  await turn(page, 2);
  await page.reload();
  await expect(faceUp(page)).toHaveCount(2);
  await playGames(page, 2);
  await page.goto('#/statistics');
  await expectFigures(page, { Played: 2 });
  expect(faults).toEqual([]);
});
