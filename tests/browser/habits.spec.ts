// What browsers and networks do unasked.
import { button, expect, open, test } from './fixtures.ts';
import { faceUp, turn } from './saved.ts';

test('Back closes a dialog, and is not spent on one that is closed already', async ({ page }) => {
  await open(page, 'clock/7');
  await turn(page, 2);
  await button(page, 'Menu').click();
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(faceUp(page)).toHaveCount(2);

  await button(page, 'Menu').click();
  await button(page, 'Close').click();
  await page.evaluate(() => history.back());
  await expect(page).toHaveURL('about:blank');
});

test('Calm asks for the wake lock before full screen, and never for lasting storage', async ({ page }) => {
  await page.clock.install();
  await page.addInitScript(() => {
    window.asked = [];
    const note = (name) => async () => void window.asked.push(name);
    Object.defineProperty(navigator, 'wakeLock', { value: { request: note('lock') } });
    Element.prototype.requestFullscreen = note('screen');
    StorageManager.prototype.persist = note('storage');
  });
  await open(page, 'calm');
  await expect
    .poll(() => page.clock.fastForward(2600).then(() => page.locator('main').getAttribute('data-outcome')), {
      intervals: [0],
    })
    .not.toBe('playing');
  expect(await page.evaluate('asked')).toEqual(['lock', 'screen']);
});

test('a screen or dialog that failed to load opens once the network is back', async ({ page, context }) => {
  await open(page, 'clock/7');
  await turn(page, 2);
  const visit = (hash) => page.evaluate((hash) => (location.hash = hash), hash);
  await context.setOffline(true);
  await visit('#/statistics');
  // A reload now would leave nothing to play.
  await button(page, 'Try again').click();
  await visit('#/clock/7');
  await expect(faceUp(page)).toHaveCount(2);
  await context.setOffline(false);
  await visit('#/statistics');
  await expect(button(page, 'Import backup')).toBeVisible();

  await context.setOffline(true);
  await button(page, 'Menu').click();
  await expect(page.getByText('This could not be loaded')).toBeVisible();
  await context.setOffline(false);
  await Promise.all([page.waitForEvent('load'), button(page, 'Menu').click()]);
  await button(page, 'Menu').click();
  await expect(page.getByRole('dialog')).toBeVisible();
});
