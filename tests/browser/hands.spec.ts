// Double taps, resting thumbs and held keys.
import { button, expect, expectOutcome, LOST, LOST_AFTER, middleOf, open, pile, quickTaps, test } from './fixtures.ts';
import { faceUp } from './saved.ts';

const dialog = (page) => page.getByRole('dialog');
const mainButton = (page) => page.locator('.controls .primary');

test.describe('a double tap whose clicks both have a detail of 1', () => {
  test('opens the menu, and neither closes it nor picks a game', async ({ page }) => {
    await open(page, 'clock/7');
    await quickTaps(button(page, 'Menu'), 2, () => dialog(page).waitFor());
    await expect(dialog(page)).toBeVisible();
    await expect(page).toHaveURL(/#\/clock\/7$/);
  });

  test('cannot confirm Erase everything', async ({ page }) => {
    await page.setViewportSize({ width: 844, height: 340 });
    await page.clock.install({ time: 1.8e12 });
    await page.goto('#/statistics');
    await button(page, 'Erase everything').waitFor();
    await page.clock.pauseAt(1.8e12 + 600_000);
    await quickTaps(button(page, 'Erase everything'), 2, () => dialog(page).waitFor());
    await expect(dialog(page)).toBeVisible();
    // Nor can a tap that strays further, or a key.
    const confirm = button(dialog(page), 'Erase everything');
    await page.mouse.click(...(await middleOf(confirm)));
    await confirm.press('Enter');
    await expect(dialog(page)).toBeVisible();
    await page.clock.resume();
    await confirm.click();
    await expect(dialog(page)).toHaveCount(0);
  });

  test('closes a dialog, and adds no game to the tally under it', async ({ page }) => {
    await page.setViewportSize({ width: 1280, height: 800 });
    await page.goto('#/lesson/3');
    await button(page, 'Paste').click();
    await page.getByRole('textbox').fill('12\n3');
    const add = button(page, 'Add to the tally');
    const spot = await middleOf(add);
    await quickTaps(add, 2, () => expect(dialog(page)).toHaveCount(0));
    expect(await page.evaluate(([x, y]) => document.elementFromPoint(x, y).closest('button') !== null, spot)).toBe(
      true,
    );
    await expect(page.locator('main')).toContainText('1 win in 2 games');
  });
});

test.describe('quick taps that are meant', () => {
  test('all count on the main button, though its words change', async ({ page }) => {
    await open(page, 'clock/7');
    await quickTaps(mainButton(page), 6);
    await expect(faceUp(page)).toHaveCount(6);
  });

  test('all count on the tally, also across the edge between two columns', async ({ page }) => {
    await page.goto('#/lesson/3');
    const wins = button(page, /^12 hours/);
    await quickTaps(wins, 4);
    const { x, y, height } = await wins.boundingBox();
    const neighbour = await button(page, /^11 hours/).boundingBox();
    await page.evaluate('window.tappingQuickly = true');
    await page.mouse.click(x + 1, y + height / 2);
    await page.mouse.click(neighbour.x + neighbour.width - 1, y + height / 2);
    await expect(page.locator('main')).toContainText('5 wins in 6 games');
  });
});

test.describe('while a thumb rests on the screen', () => {
  test.use({ hasTouch: true });

  /** Puts a thumb on `place`, and gives the ways to use another finger and to lift the thumb. */
  async function restThumb(page, place) {
    const session = await page.context().newCDPSession(page);
    let timestamp = Date.now() / 1000;
    function send(type, touchPoints, seconds = 0.05) {
      timestamp += seconds;
      return session.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp });
    }
    const touchOn = async (locator, id) => {
      const [x, y] = await middleOf(locator);
      return { x, y, id };
    };
    const thumb = await touchOn(place, 0);
    await send('touchStart', [thumb]);
    return {
      async stroke(...places) {
        const [first, ...rest] = await Promise.all(places.map((place) => touchOn(place, 1)));
        await send('touchStart', [thumb, first]);
        for (const finger of rest) await send('touchMove', [thumb, finger]);
        await send('touchEnd', [rest.at(-1) ?? first]);
      },
      lift: () => send('touchEnd', [], 1),
    };
  }

  test('a tap counts once on a button, a pile and a card, and the thumb presses nothing', async ({ page }) => {
    await open(page, 'clock/7');
    const { stroke, lift } = await restThumb(page, button(page, 'Menu'));
    for (const [count, place] of [mainButton(page), page.locator('.target.lit'), pile(page, 'card')].entries()) {
      await stroke(place);
      await expect(faceUp(page)).toHaveCount(count + 1);
    }
    await lift();
    await page.keyboard.press('Space');
    await expect(faceUp(page)).toHaveCount(4);
    await expect(dialog(page)).toHaveCount(0);
  });

  test('a card can be dragged', async ({ page }) => {
    await open(page, 'clock/7');
    await page.keyboard.press('Space');
    const { stroke } = await restThumb(page, page.locator('.words'));
    await stroke(pile(page, 'card'), pile(page, 13), page.locator('.target.lit'));
    await expect(faceUp(page)).toHaveCount(2);
  });
});

test.describe('a held key', () => {
  async function hold(page, key, repeats) {
    for (let i = 0; i <= repeats; i++) await page.keyboard.down(key);
  }

  test('plays cards up to the ending if it is Space, and stops there', async ({ page }) => {
    await page.clock.install();
    await open(page, `clock/${LOST}`);
    await hold(page, 'Space', LOST_AFTER + 1);
    await expectOutcome(page, 'lost');
    await page.clock.fastForward(5000);
    await hold(page, 'Space', 2);
    await page.keyboard.up('Space');
    await expectOutcome(page, 'lost');
    await page.keyboard.press('Space');
    await expectOutcome(page, 'playing');
  });

  test('opens a dialog if it is Enter, and presses nothing in it', async ({ page }) => {
    await open(page, 'clock/7');
    await button(page, 'Menu').focus();
    await hold(page, 'Enter', 0);
    await expect(button(page, 'Close')).toBeFocused();
    await hold(page, 'Enter', 0);
    await expect(dialog(page)).toBeVisible();
  });

  test('acts once if it is a letter', async ({ page }) => {
    await open(page, 'clock/7');
    await hold(page, 'm', 1);
    await expect(page.locator('[aria-label=Mute]')).toHaveAttribute('aria-pressed', 'true');
  });
});

test.describe('a dialog', () => {
  test('stays open when a selection ends outside it, and closes at a tap there', async ({ page }) => {
    await open(page, 'clock/7');
    await button(page, 'Menu').click();
    await page.mouse.move(...(await middleOf(dialog(page).locator('h2'))));
    await page.mouse.down();
    await page.mouse.move(2, 2);
    await page.mouse.up();
    await expect(dialog(page)).toBeVisible();
    await page.mouse.click(2, 2);
    await expect(dialog(page)).toHaveCount(0);
  });

  test('stays open when another fails to download', async ({ page }) => {
    await open(page, 'clock/7');
    const stalled = new Promise((resolve) => page.route(/\/DealDialog-.*\.js/, resolve));
    await button(page, 'Deal 7').click();
    const request = await stalled;
    await button(page, 'Menu').click();
    await expect(dialog(page)).toBeVisible();
    await page.evaluate(() => {
      window.failed = new Promise((resolve) => addEventListener('vite:preloadError', () => setTimeout(resolve)));
    });
    await request.abort();
    await page.evaluate('window.failed');
    await expect(dialog(page)).toBeVisible();
  });
});
