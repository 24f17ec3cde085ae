import {
  button,
  expect,
  expectAccessibleInEveryTheme,
  expectOutcome,
  LOST,
  LOST_AFTER,
  open,
  openAnother,
  press,
  setHidden,
  status,
  test,
  WON,
  withSettings,
} from './fixtures.ts';
import { turn } from './saved.ts';

test('the tables have no accessibility fault in any theme', async ({ page }) => {
  await withSettings(page, { speed: 1 });
  await open(page, `clock/${LOST}`);
  await press(page, 'p');
  // Autoplay keeps its controls, but plays no card while axe reads the page.
  await setHidden(page, true);
  await expect(button(page, 'Pause')).toBeVisible();
  await expectAccessibleInEveryTheme(page);
  await setHidden(page, false);
  await press(page, 'p');
  await press(page, 'r');
  await turn(page, LOST_AFTER);
  await button(page, 'Why?').click();
  await expectAccessibleInEveryTheme(page);
  await openAnother(page, 'watch/pysol:3');
  await turn(page, 39);
  await expectAccessibleInEveryTheme(page);
  await open(page, 'peek/pysol:3');
  await button(page, 'Hint').click();
  await expectAccessibleInEveryTheme(page);
});

test('the dialogs have no accessibility fault in any theme', async ({ page }) => {
  await open(page, 'peek/7');
  for (const path of [['How to play'], ['Deal 7'], ['Menu'], ['Menu', 'Settings'], ['Menu', 'Keys']]) {
    for (const name of path) await button(page, name).click();
    await page.getByRole('dialog').waitFor();
    await expectAccessibleInEveryTheme(page);
    await press(page, 'Escape');
  }
});

test('the help, sharing and deck screens have no accessibility fault in any theme', async ({ page }) => {
  for (const game of ['clock', 'watch', 'grandfather']) {
    await (game === 'clock' ? open : openAnother)(page, `${game}/7`);
    await button(page, 'How to play').click();
    await page.locator('.steps').waitFor();
    await expectAccessibleInEveryTheme(page);
    await press(page, 'Escape');
  }
  await button(page, 'Deal 7').click();
  await button(page, 'Share').click();
  await page.locator('.qr-code').waitFor();
  await expectAccessibleInEveryTheme(page);
  await page.goto('#/deck');
  await page.getByRole('textbox').fill('AS AS 10H');
  await expectAccessibleInEveryTheme(page);
});

test('Clock is won knowing only what is announced and what the piles are called', async ({ page }) => {
  await open(page, `clock/${WON}`);
  const heard = [];
  for (let turn = 0; turn < 52; turn++) {
    heard.push(await page.locator('[role=status]').textContent());
    const [, hour] = /goes to (\d+ o'clock)/.exec(heard.at(-1)) ?? [];
    await page.press(`button[aria-label^="${hour ?? 'Centre'}:"]`, 'Enter');
  }
  await expect(status(page)).toContainText('The fourth King. You won! The clock struck twelve');
  expect(heard.join(' ').match(/The \w+ King\./g)).toEqual(['The first King.', 'The second King.', 'The third King.']);
  await press(page, 's');
  await expect(status(page)).toContainText("12 o'clock: four placed, none face down. Centre: four placed");
});

test('autoplay tells a screen reader of the Kings and the ending, and no more', async ({ page }) => {
  await withSettings(page, { speed: 4 });
  await page.clock.install();
  await open(page, `clock/${LOST}`);
  await status(page).evaluate((region) => {
    window.heard = [];
    new MutationObserver(() => window.heard.push(region.textContent)).observe(region, { childList: true });
  });
  await press(page, 'p');
  await page.clock.runFor(20_000);
  await expectOutcome(page, 'lost');
  const heard = await page.evaluate(() => window.heard);
  expect(heard.map((words) => /The (\w+) King\./.exec(words)?.[1])).toEqual(['first', 'second', 'third', 'fourth']);
});

test('arrows go round the dial with a visible focus, and ? lists the keys', async ({ page }) => {
  await open(page, 'clock/7');
  await button(page, /^1 o'clock/).focus();
  await press(page, 'ArrowRight', 2);
  await expect(button(page, /^3 o'clock/)).toBeFocused();
  await expect(button(page, /^3 o'clock/)).toHaveCSS('outline-style', 'solid');
  await press(page, 'ArrowLeft', 3);
  await press(page, '?');
  await expect(page.getByRole('dialog')).toContainText('Read out the table');
  await press(page, 'Escape');
  await expect(button(page, /^Centre/)).toBeFocused();
});

const RANK_KEYS = 'A 2–9 0 J Q K';
for (const [link, keys] of [
  ['clock/7', `Space Tab ${RANK_KEYS} P N S M ?`],
  ['peek/7', `Space Tab H N S M ?`],
  ['kingmaker?level=5', `Tab A 2–9 0 J Q L X H N S M ?`],
  ['grandfather/7', `Space Tab 1–8 H C N S M ?`],
  ['learn/7', `Space Tab ${RANK_KEYS} S ?`],
])
  test(`the list of keys at ${link} names only those that work at that moment`, async ({ page }) => {
    await open(page, link);
    await press(page, '?');
    await page.getByRole('dialog').waitFor();
    expect((await page.locator('kbd').allTextContents()).sort()).toEqual(keys.split(' ').sort());
  });

test('the list of keys gains Undo and Replay with the first move', async ({ page }) => {
  await open(page, 'clock/7');
  await press(page, 'Space');
  await press(page, '?');
  for (const key of ['Z', 'R']) await expect(page.locator('kbd', { hasText: key })).toBeVisible();
});

test('with reduced motion nothing travels', async ({ page }) => {
  await open(page, 'clock/7');
  await press(page, 'Space', 2);
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
});

test('the table follows the system until told otherwise, and settings are remembered', async ({ page }) => {
  const root = page.locator('html');
  await open(page, 'clock/pysol:1');
  await expect(root).toHaveAttribute('data-theme', 'light');
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect(root).toHaveAttribute('data-theme', 'dark');
  await page.emulateMedia({ contrast: 'more' });
  await expect(root).toHaveAttribute('data-theme', 'contrast');
  await press(page, 'Space', 8);
  await button(page, 'Menu').click();
  await button(page, 'Settings').click();
  for (const name of ['Light', 'Four-colour deck']) await page.getByLabel(name, { exact: true }).check();
  await page.getByLabel('Letter and number keys').uncheck();
  await page.reload();
  await expect(root).toHaveAttribute('data-theme', 'light');
  await expect(page.locator('.card .face')).toHaveCount(8);
  await press(page, 'z');
  const colours = await page
    .locator('.card .face')
    .evaluateAll((faces) => faces.map((face) => getComputedStyle(face).fill));
  expect([colours.length, new Set(colours).size]).toEqual([8, 4]);
});

test('sound waits for a gesture, mixes with other audio, and stays muted', async ({ page }) => {
  await page.addInitScript(() => {
    navigator.audioSession = { type: 'auto' };
    window.sounds = 0;
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      window.sounds++;
      start.call(this, when);
    };
  });
  const heard = () => page.evaluate(() => [navigator.audioSession.type, window.sounds > 0]);
  await open(page, 'clock/7');
  expect(await heard()).toEqual(['auto', false]);
  await press(page, 'Space', 2);
  await expect.poll(heard).toEqual(['ambient', true]);
  await button(page, 'Mute').click();
  await page.reload();
  await expect(button(page, 'Mute')).toHaveAttribute('aria-pressed', 'true');
  await press(page, 'Space', 2);
  expect(await heard()).toEqual(['auto', false]);
});

test('forced colours leave the cards and the lit hour as they are, and large indices are larger', async ({ page }) => {
  const look = () =>
    page.evaluate(() => ({
      card: getComputedStyle(document.querySelector('.card .face')).backgroundColor,
      ink: getComputedStyle(document.querySelector('.card .face')).fill,
      lit: getComputedStyle(document.querySelector('.target.lit'), '::after').borderTopColor,
    }));
  const indexHeight = async () => (await page.locator('.held-up .index').first().boundingBox()).height;
  await open(page, 'clock/pysol:1');
  await press(page, 'Space');
  const [usual, small] = [await look(), await indexHeight()];
  await page.emulateMedia({ forcedColors: 'active' });
  expect(await look()).toEqual(usual);
  await button(page, 'Menu').click();
  await button(page, 'Settings').click();
  await page.getByLabel('Large indices').check();
  await expect.poll(indexHeight).toBeGreaterThan(small * 1.3);
});

test('the keyboard stays with the game when its control goes away', async ({ page }) => {
  await open(page, 'clock/7');
  await button(page, 'New deal').focus();
  await press(page, 'p');
  await expect(page.locator('main')).toBeFocused();
});
