import {
  button,
  expect,
  expectFits,
  expectOutcome,
  LOST,
  LOST_AFTER,
  open,
  press,
  test,
  withSettings,
} from './fixtures.ts';
import { turn } from './saved.ts';

// 640×400 is a laptop at 200% zoom.
const SIZES = [
  [320, 568],
  [568, 320],
  [360, 640],
  [740, 360],
  [640, 400],
  [600, 620],
  [820, 1180],
  [1024, 768],
  [1280, 800],
  [2560, 1440],
];

async function expectFitsEverywhere(page) {
  for (const [width, height] of SIZES) {
    await page.setViewportSize({ width, height });
    await expectFits(page);
  }
}

for (const layout of ['dial', 'rows'])
  test(`nothing scrolls, overlaps or leaves the screen in the ${layout} layout`, async ({ page }) => {
    await withSettings(page, { layout });
    await open(page, `clock/${LOST}`);
    await turn(page, LOST_AFTER - 1);
    await expectFitsEverywhere(page);
    await press(page, 'Space');
    await expectOutcome(page, 'lost');
    await expectFitsEverywhere(page);
    await button(page, 'Why?').click();
    await expectFitsEverywhere(page);
    await open(page, 'peek/pysol:3');
    await button(page, 'Hint').waitFor();
    await expectFitsEverywhere(page);
  });

test('cards are 46 px wide on a 360 px phone, and larger in rows', async ({ page }) => {
  const width = () =>
    page
      .locator('.card')
      .first()
      .evaluate((card) => card.offsetWidth);
  await open(page, 'clock/7');
  expect(await width()).toBeGreaterThanOrEqual(46);
  await button(page, 'Menu').click();
  await button(page, 'Settings').click();
  await page.getByLabel('Travellers (rows)').check();
  await expect.poll(width).toBeGreaterThanOrEqual(58);
});

test('the words beside the card stay in their place, however long they are', async ({ page }) => {
  await open(page, `clock/${LOST}`);
  const places = new Set();
  for (let card = 1; card < LOST_AFTER; card++) {
    await turn(page, 1);
    places.add(await page.evaluate(() => Math.round(document.querySelector('.words p').getBoundingClientRect().top)));
  }
  expect(places.size).toBe(1);
});

/** Runs in the page: text under 12 px, and controls under 44 px. */
function findSmallThings() {
  const shown = (selector) =>
    [...document.querySelectorAll(selector)].filter(
      (part) => part.checkVisibility() && !part.closest('svg, .spoken, .board'),
    );
  const hasText = (part) => [...part.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
  const texts = shown('body *').filter(
    (part) => hasText(part) && Number.parseFloat(getComputedStyle(part).fontSize) < 12,
  );
  // Thirteen in a row cannot each be 44 px wide: the deck's places have arrows beside them, and the tally's columns are tall.
  const controls = shown(':is(a, button, input, select):not(.spread *, .dot-column)').filter((control) => {
    const { width, height } = (control.closest('label') ?? control).getBoundingClientRect();
    return getComputedStyle(control).display !== 'inline' && width > 1 && Math.min(width, height) < 43.5;
  });
  return [...texts, ...controls].map((part) => part.outerHTML.slice(0, 100));
}

test('at 320 px no text is under 12 px, and no control outside the dial under 44 px', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await open(page, `clock/${LOST}`);
  await turn(page, LOST_AFTER);
  await page.locator('.reward a').first().waitFor();
  expect(await page.evaluate(findSmallThings)).toEqual([]);
  for (const [link, part] of Object.entries({
    'kingmaker?level=15': '.tap-tools',
    today: '.calendar',
    statistics: '.luck',
    deck: '.deck-cards',
    odds: '.lab-tiles a',
    'lesson/3': '.dot-column',
    'learn?parent': '.for-parents',
  })) {
    await page.goto(`#/${link}`);
    await page.locator(part).first().waitFor();
    expect(await page.evaluate(findSmallThings), link).toEqual([]);
  }
});
