import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { ALL_MESSAGES } from '../../src/locales/all.ts';
import {
  button,
  expect,
  expectFits,
  expectOutcome,
  LOST,
  LOST_AFTER,
  open,
  openAnother,
  press,
  status,
  test,
} from './fixtures.ts';
import { turn } from './saved.ts';

const TAGS = readdirSync('src/locales').filter((name) => /^\w\w$/.test(name));

for (const tag of TAGS)
  test.describe(tag, () => {
    test.use({ locale: tag, viewport: { width: 320, height: 568 } });

    test('follows the browser, is the only language fetched, starts within 75 kB of script, and fits the smallest screen', async ({
      page,
    }) => {
      const fetched = [];
      page.on(
        'request',
        (request) => request.resourceType() === 'script' && fetched.push(new URL(request.url()).pathname),
      );
      const messages = ALL_MESSAGES[tag];
      await open(page, `clock/${LOST}`);
      await expect(page.locator('html')).toHaveAttribute('lang', tag);
      await press(page, 'Space');
      await expect(status(page)).toHaveText(messages.play.turned('AH'));
      const bytes = fetched.reduce((sum, path) => sum + gzipSync(readFileSync(`dist/web${path}`)).length, 0);
      expect(bytes).toBeGreaterThan(0);
      expect(bytes).toBeLessThanOrEqual(75_000);
      await turn(page, LOST_AFTER - 1);
      await expectOutcome(page, 'lost');
      await expectFits(page);
      await press(page, 'w');
      await expectFits(page);
      for (const [link, keys] of [
        ['kingmaker?level=30', 'h'],
        ['peek', ''],
        ['peek/pysol:3', 'hh'],
        ['watch/pysol:6', 36],
        ['ferris/7', ''],
        ['grandfather/7', ''],
      ]) {
        await openAnother(page, link);
        if (typeof keys === 'number') await turn(page, keys);
        else for (const key of keys) await press(page, key);
        await page.locator('.target').first().waitFor();
        await expectFits(page);
      }
      const scripts = [...new Set(fetched)].map((path) => readFileSync(`dist/web${path}`, 'utf8')).join();
      expect(TAGS.filter((other) => scripts.includes(ALL_MESSAGES[other].shell.readTable))).toEqual([tag]);
    });
  });

test('a language chosen in the settings is used at once, and remembered', async ({ page }) => {
  await open(page, 'clock/7');
  await button(page, 'Menu').click();
  await button(page, 'Settings').click();
  await page.getByLabel('Deutsch').check();
  await expect(page.getByRole('dialog')).toContainText('Einstellungen');
  await page.reload();
  await expect(page.locator('html')).toHaveAttribute('lang', 'de');
});
