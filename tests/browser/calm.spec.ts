import { button, expect, expectAccessible, open, setHidden, status, test } from './fixtures.ts';

const faceUp = (page) => page.locator('.card.up').count();
const locks = (page) => page.evaluate(() => globalThis.locks);
const isFullScreen = (page) => page.evaluate(() => document.fullscreenElement !== null);

async function enter(page) {
  await open(page, 'calm');
  await button(page, 'Show the controls').waitFor();
}

/** Lets time pass, a few moves at a time, until a check holds. */
function passTimeUntil(page, check) {
  const step = async () => {
    await page.clock.runFor(13_000);
    return check();
  };
  return expect.poll(step, { intervals: [0], timeout: 100_000 }).toBe(true);
}

test.beforeEach(async ({ page }) => {
  await page.clock.install({ time: new Date(2026, 5, 1, 12, 0) });
  await page.addInitScript(() => {
    globalThis.locks = 0;
    async function request() {
      globalThis.locks++;
      return { release: () => globalThis.locks-- };
    }
    Object.defineProperty(navigator, 'wakeLock', { value: { request }, configurable: true });
  });
});

test('with full screen and the wake lock refused', async ({ page }) => {
  await page.addInitScript(() => {
    const refuse = () => Promise.reject(new DOMException('Refused', 'NotAllowedError'));
    Element.prototype.requestFullscreen = refuse;
    Object.defineProperty(navigator, 'wakeLock', { value: { request: refuse }, configurable: true });
  });
  await enter(page);

  await test.step('any key or double tap brings the controls back and does nothing else', async () => {
    const goOn = page.locator('.controls .primary');
    const keys = ['x', 'Space', 'Enter', 'Tab', 'p', 'Shift'].map((key) => () => page.keyboard.press(key));
    for (const wake of [() => page.mouse.click(240, 600), ...keys]) {
      await wake();
      await expect(goOn).toBeFocused();
      await expect(button(page, 'Mute')).toBeVisible();
      const before = await faceUp(page);
      await page.clock.runFor(4000);
      expect(await faceUp(page)).toBe(before);
      await page.keyboard.press('Enter');
      await expect(goOn).toBeHidden();
    }
    // The second tap lands on Leave.
    await page.mouse.dblclick(60, 606);
    await expect(button(page, 'Leave')).toBeEnabled();
    await expect(page).toHaveURL(/calm$/);
    await expectAccessible(page);
    await button(page, 'Go on').click();
    // No card is played while axe reads the page.
    await setHidden(page, true);
    await expectAccessible(page);
    await setHidden(page, false);
  });

  await test.step('only the clock is left, and it plays deal after deal apart from played games', async () => {
    await expect(page.locator('.header')).toBeHidden();
    await expect(page.locator('.controls')).toHaveCount(0);
    await expect(status(page)).toHaveText(/^The clock plays by itself/);
    const entries = await page.evaluate(() => {
      globalThis.heard = 0;
      new MutationObserver(() => globalThis.heard++).observe(document.querySelector('[role=status]'), {
        childList: true,
      });
      return history.length;
    });
    await passTimeUntil(page, () => page.evaluate(() => globalThis.heard > 0));
    await expect(status(page)).toHaveText(/^The clock (never )?struck/);
    await passTimeUntil(page, async () => (await page.locator('main').getAttribute('data-outcome')) === 'playing');
    expect(await page.evaluate(() => [globalThis.heard, history.length, location.hash])).toEqual([
      1,
      entries,
      '#/calm',
    ]);

    await page.goto('#/statistics/calm');
    await expect(page.locator('.history li')).not.toHaveCount(0);
    await expect(status(page)).toHaveText('');
    await page.goto('#/statistics');
    await expect(page.locator('.statistics .empty')).toBeVisible();
  });
});

test('with both granted', async ({ page }) => {
  await enter(page);
  await test.step('it rests while the tab is hidden, and takes the wake lock again after', async () => {
    await setHidden(page, true);
    await expect.poll(() => locks(page)).toBe(0);
    const before = await faceUp(page);
    await page.clock.fastForward(30_000);
    expect(await faceUp(page)).toBe(before);
    await setHidden(page, false);
    await expect.poll(() => locks(page)).toBe(1);
    await passTimeUntil(page, async () => (await faceUp(page)) > before);
  });

  await test.step('it tells the time, and the sleep timer ends in the dark with the lock released', async () => {
    const opacity = (selector) =>
      page.locator(selector).evaluate((element) => Number(getComputedStyle(element).opacity));
    await expect(page.locator('.time-of-day')).toContainText(/^12:0\dMonday,? 1 June/);
    expect(await opacity('.dusk')).toBe(0);
    await page.clock.fastForward('11:00:00');
    await expect(page.locator('time')).toHaveText(/^23:0\d$/);
    expect(await opacity('.dusk')).toBeGreaterThan(0.5);

    await page.keyboard.press('x');
    await page.getByRole('radio', { name: '15 min' }).check();
    await button(page, 'Go on').click();
    await expect(page.locator('.time-of-day')).toContainText('Dark in 15 min');
    await page.clock.fastForward('14:00');
    await expect(page.locator('.time-of-day')).toContainText('Dark in 1 min');
    expect([await locks(page), await opacity('.calm-veil')]).toEqual([1, 0]);
    await page.clock.fastForward('01:00');
    await expect(status(page)).toHaveText('Good night.');
    await expect.poll(async () => [await locks(page), await opacity('.calm-veil')]).toEqual([0, 1]);
    const before = await faceUp(page);
    await page.clock.runFor(20_000);
    expect(await faceUp(page)).toBe(before);

    await page.mouse.click(180, 300);
    await button(page, 'Go on').click();
    await expect(page.locator('.time-of-day')).toContainText('Dark in 15 min');
    await passTimeUntil(page, async () => (await faceUp(page)) !== before);
    expect(await locks(page)).toBe(1);
  });

  await test.step('it takes the whole screen and keeps it lit, until the player leaves', async () => {
    await expect.poll(() => isFullScreen(page)).toBe(true);
    await expect.poll(() => locks(page)).toBe(1);
    await page.evaluate(() => document.exitFullscreen());
    await button(page, 'Go on').click();
    await expect.poll(() => isFullScreen(page)).toBe(true);
    await page.keyboard.press('x');
    await button(page, 'Leave').click();
    await button(page, 'Turn a card').waitFor();
    await expect.poll(() => isFullScreen(page)).toBe(false);
    await expect.poll(() => locks(page)).toBe(0);
  });
});
