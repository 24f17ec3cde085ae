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
      if (globalThis.refusing) throw new DOMException('Refused', 'NotAllowedError');
      globalThis.locks++;
      return { release: () => globalThis.locks-- };
    }
    Object.defineProperty(navigator, 'wakeLock', { value: { request }, configurable: true });
  });
});

const smallPrint = (page) => page.locator('.time-of-day');
const opacityOf = (page, selector) =>
  page.locator(selector).evaluate((element) => Number(getComputedStyle(element).opacity));

test.describe('with no full screen and no wake lock', () => {
  test.beforeEach(async ({ page }) => {
    await page.addInitScript(() => {
      Element.prototype.requestFullscreen = () => Promise.reject(new DOMException('Refused', 'NotAllowedError'));
      Object.defineProperty(navigator, 'wakeLock', { value: undefined });
    });
    await enter(page);
  });

  test('any key or tap brings the controls back and does nothing else', async ({ page }) => {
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
  });

  test('a double tap does not press Leave, which comes to lie under it', async ({ page }) => {
    await page.mouse.dblclick(60, 606);
    await expect(button(page, 'Leave')).toBeEnabled();
    await expect(page).toHaveURL(/calm$/);
  });

  test('it is accessible with and without its controls', async ({ page }) => {
    // No card is played while axe reads the page.
    await setHidden(page, true);
    await expectAccessible(page);
    await page.keyboard.press('x');
    await expect(button(page, 'Leave')).toBeEnabled();
    await expectAccessible(page);
  });

  test('only the clock is left, and it plays deal after deal apart from played games', async ({ page }) => {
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

test.describe('where the wake lock is refused', () => {
  test('for want of a press, as in Safari, it asks for a tap and then stays lit', async ({ page }) => {
    await page.addInitScript(() => {
      globalThis.refusing = true;
      addEventListener('click', () => (globalThis.refusing = false), true);
    });
    await open(page, 'calm');
    await expect(smallPrint(page)).toContainText('Tap to keep the screen on');
    await page.mouse.click(180, 300);
    await expect.poll(() => locks(page)).toBe(1);
    await expect(smallPrint(page)).toContainText('Tap for a sleep timer');
  });

  test('for some other reason, it asks only once', async ({ page }) => {
    await page.addInitScript('globalThis.refusing = true');
    await open(page, 'calm');
    await button(page, 'Tap to keep the screen on').click();
    await button(page, 'Show the controls').click();
    await button(page, 'Go on').click();
    await expect(smallPrint(page)).toContainText('Tap for a sleep timer');
  });
});

test.describe('with full screen and the wake lock', () => {
  test.beforeEach(({ page }) => enter(page));

  test('it rests while the tab is hidden, and takes the wake lock again after', async ({ page }) => {
    await setHidden(page, true);
    await expect.poll(() => locks(page)).toBe(0);
    const before = await faceUp(page);
    await page.clock.fastForward(30_000);
    expect(await faceUp(page)).toBe(before);
    await setHidden(page, false);
    await expect.poll(() => locks(page)).toBe(1);
    await passTimeUntil(page, async () => (await faceUp(page)) !== before);
  });

  test('it tells the time, and dims at night', async ({ page }) => {
    await expect(smallPrint(page)).toContainText(/^12:0\dMonday,? 1 June/);
    expect(await opacityOf(page, '.dusk')).toBe(0);
    await page.clock.fastForward('11:00:00');
    await expect(page.locator('time')).toHaveText(/^23:0\d$/);
    expect(await opacityOf(page, '.dusk')).toBeGreaterThan(0.5);
  });

  test('the sleep timer ends in the dark with the lock released, and starts again after a tap', async ({ page }) => {
    const locksAndDark = async () => [await locks(page), await opacityOf(page, '.calm-veil')];
    await page.keyboard.press('x');
    await page.getByRole('radio', { name: '15 min' }).check();
    await button(page, 'Go on').click();
    await expect(smallPrint(page)).toContainText('Dark in 15 min');
    await page.clock.fastForward('14:00');
    await expect(smallPrint(page)).toContainText('Dark in 1 min');
    expect(await locksAndDark()).toEqual([1, 0]);
    await page.clock.fastForward('01:00');
    await expect(status(page)).toHaveText('Good night.');
    await expect.poll(locksAndDark).toEqual([0, 1]);
    const before = await faceUp(page);
    await page.clock.runFor(20_000);
    expect(await faceUp(page)).toBe(before);

    await page.mouse.click(180, 300);
    await button(page, 'Go on').click();
    await expect(smallPrint(page)).toContainText('Dark in 15 min');
    await passTimeUntil(page, async () => (await faceUp(page)) !== before);
    expect(await locks(page)).toBe(1);
  });

  test('it takes the whole screen and keeps it lit, until the player leaves', async ({ page }) => {
    await page.keyboard.press('x');
    await button(page, 'Go on').click();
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
