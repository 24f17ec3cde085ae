import { data, lacking, partsOf } from '../../scripts/compatibility/data.mjs';
import { button, expect, expectOutcome, open, test, WON } from './fixtures.ts';
import { expectFigures, turn } from './saved.ts';

/** Code that takes away each built-in of the language that a supported browser lacks. */
const NEWER = partsOf(data.javascript.builtins)
  .flatMap(([owner, members]) =>
    partsOf(members)
      .filter(([name, member]) => /^[a-z]\w+$/.test(name) && lacking(member).length > 0)
      // Playwright's own scripts use these.
      .filter(() => !['Error', 'Function', 'Symbol'].includes(owner))
      .map(([name]) => `delete globalThis.${owner}?.${name}; delete globalThis.${owner}?.prototype?.${name};`),
  )
  .join('');

test('games are played and solved with the newer built-ins removed, in workers too', async ({ page, context }) => {
  await page.addInitScript(`${NEWER}; window.lacked = ![].with && !Object.groupBy`);
  await context.route(/worker[^/]*\.js$/, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: NEWER + (await response.text()) });
  });
  await open(page, `clock/${WON}`);
  expect(await page.evaluate('lacked')).toBe(true);
  await turn(page, 52);
  await expectOutcome(page, 'won');

  await open(page, 'grandfather/pysol:911');
  const starting = page.waitForEvent('worker');
  await button(page, 'Hint').click();
  await expect(button(page, 'Move it')).toBeVisible();
  // One that had failed would be gone, and the page would have answered in its place.
  expect(await (await starting).evaluate('typeof Object.groupBy')).toBe('undefined');

  await page.goto('#/statistics/clock');
  await expectFigures(page, { Played: 1 });
});

test('an older browser gets a plain message in its language, from the app and the element', async ({
  browser,
  baseURL,
}) => {
  const page = await browser.newPage({ baseURL, locale: 'de-DE' });
  await page.addInitScript(() => delete AbortSignal.prototype.throwIfAborted);
  await page.goto('');
  await expect(page.getByRole('alert')).toContainText('Dieser Browser ist zu alt');
  await page.evaluate(() => document.body.append(document.createElement('clock-solitaire')));
  await page.addScriptTag({ type: 'module', url: 'embed.js' });
  await expect(page.locator('clock-solitaire')).toContainText('Safari 15.4');
  await expect(page.locator('main')).toHaveCount(0);
  await page.close();
});
