import { readFileSync } from 'node:fs';
import { test as base, expect } from '@playwright/test';
import { serve } from '../../scripts/serve.mjs';

/** Clock deals whose results are known. */
export const WON = 'pysol:12';
export const LOST = 'pysol:6';
export const LOST_AFTER = 36;

/**
 * Runs in each page. A test clicks faster than a person, and at a speed that depends on the machine, so it sets the times
 * of its clicks: a second apart, or 150 ms in `quickTaps` and `dblclick`.
 */
function paceClicks() {
  let time = 0;
  for (const type of ['mousedown', 'click'])
    addEventListener(
      type,
      (event) => {
        const value = time + (window.tappingQuickly || event.detail > 1 ? 150 : 1000);
        if (type === 'click') time = value;
        if (!window.realClickTimes) Object.defineProperty(event, 'timeStamp', { value });
      },
      true,
    );
}

/** Every test runs against the built `serve` command, and fails on a page error or a request to another origin. */
export const test = base.extend({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const server = await serve();
      await use(server);
      server.stop();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ server }, use) => use(server.address),
  context: async ({ context }, use) => {
    const faults = [];
    context.on('weberror', (fault) => faults.push(fault.error().stack));
    context.on('request', (request) => {
      if (!/^(blob:|data:|http:\/\/(127\.0\.0\.1|localhost):)/.test(request.url())) faults.push(request.url());
    });
    await context.addInitScript(paceClicks);
    await use(context);
    expect(faults).toEqual([]);
  },
});

export { expect };

export const button = (page, name) => page.getByRole('button', { name, exact: typeof name === 'string' });
export const status = (page) => page.getByRole('status');
export const pile = (page, key) => page.locator(`[data-target="${key}"]`);
export const expectOutcome = (page, outcome) => expect(page.locator('main')).toHaveAttribute('data-outcome', outcome);

/** Opens a game's link, such as `clock/7`, and waits for its table. */
export async function open(page, link) {
  await page.goto(`#/${link}`);
  await page.locator('.card').first().waitFor({ state: 'attached' });
}

/** Goes from one table to another, which is quicker than loading the page again. */
export async function openAnother(page, link) {
  const round = await page.locator('[data-round]').getAttribute('data-round');
  await page.goto(`#/${link}`);
  await page.locator(`[data-round]:not([data-round="${round}"])`).waitFor();
}

export async function openSettings(page) {
  await button(page, 'Menu').click();
  await button(page, 'Settings').click();
}

export async function press(page, key, times = 1) {
  for (let i = 0; i < times; i++) await page.keyboard.press(key);
}

export async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Taps one spot, a double tap's time apart. Every click has a `detail` of 1, as on iOS. `between` follows the first. */
export async function quickTaps(locator, times = 2, between = async () => {}) {
  const page = locator.page();
  await locator.click({ trial: true });
  const spot = await middleOf(locator);
  await page.mouse.click(...spot);
  await between();
  await page.evaluate('window.tappingQuickly = true');
  for (let tap = 1; tap < times; tap++) await page.mouse.click(...spot);
  await page.evaluate('window.tappingQuickly = false');
}

export async function drag(page, from, to) {
  await page.mouse.move(...(await middleOf(from)));
  await page.mouse.down();
  await page.mouse.move(...(await middleOf(to)), { steps: 3 });
  await page.mouse.up();
}

/** Waits until everything that will stop moving has stopped. */
export function stillness(page) {
  return page.waitForFunction(() =>
    document
      .getAnimations()
      .every((motion) => motion.playState !== 'running' || motion.effect.getTiming().iterations === Infinity),
  );
}

export function setHidden(page, hidden) {
  return page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);
}

/** Sets remembered choices before the app starts, by the names they are stored under. */
export function withSettings(page, settings) {
  return page.addInitScript((chosen) => {
    if (location.href === 'about:blank') return;
    const key = 'clock-solitaire.settings.1';
    localStorage.setItem(key, JSON.stringify({ ...chosen, ...JSON.parse(localStorage.getItem(key)) }));
  }, settings);
}

const AXE = readFileSync(new URL(import.meta.resolve('axe-core/axe.min.js')), 'utf8');
const AXE_TAGS = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];

/** All of axe's rules as the page stands, and those about colour in each of the other `themes` too. */
export async function expectAccessible(page, themes = []) {
  await stillness(page);
  if (!(await page.evaluate('Boolean(window.axe)'))) await page.evaluate(`${AXE};0`);
  const faults = await page.evaluate(
    async ([tags, themes]) => {
      const { dataset } = document.documentElement;
      const own = dataset.theme;
      const found = [];
      async function check(runOnly) {
        // With no passes to describe, axe takes half the time.
        const { violations } = await axe.run({ runOnly, resultTypes: ['violations'] });
        for (const { id, nodes } of violations)
          found.push(...nodes.map((node) => `${dataset.theme}: ${id}: ${node.html} ${node.failureSummary}`));
      }
      await check(tags);
      for (dataset.theme of themes.filter((theme) => theme !== own))
        await check(['color-contrast', 'link-in-text-block']);
      if (own) dataset.theme = own;
      return found;
    },
    [AXE_TAGS, themes],
  );
  expect(faults).toEqual([]);
}

export const expectAccessibleInEveryTheme = (page) => expectAccessible(page, ['light', 'dark', 'contrast']);

/** A game's screen does not scroll, its parts do not overlap, and its main controls are at least 44 px. */
export async function expectFits(page) {
  const faults = () =>
    page.evaluate(() => {
      const found = [];
      const all = (selector) => [...document.querySelectorAll(selector)].filter((element) => element.checkVisibility());
      const box = (element) => element.getBoundingClientRect();
      const note = (fault, element) =>
        found.push(`${innerWidth}×${innerHeight}: ${fault}: ${element.className} ${element.textContent.slice(0, 40)}`);
      const root = document.documentElement;
      if (root.scrollWidth > innerWidth || root.scrollHeight > innerHeight) note('scrolls', root);
      // Until the table has heard of a new size, the last one would be checked again.
      for (const stage of all('.stage'))
        if (stage.style.getPropertyValue('--box-w') !== `${stage.clientWidth}px`) note('not yet resized', stage);
      const controls = all('.header .button, .controls .button, .deal-bar .button');
      const parts = [...controls, ...all('.surface, .with-card .large-card, .words > :is(h2, p), .progress-line')];
      for (const part of [...parts, ...all('.card')]) {
        const { left, top, right, bottom } = box(part);
        if (left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1) note('off screen', part);
      }
      for (const [i, a] of parts.entries())
        for (const b of [...parts.slice(i + 1), ...(controls.includes(a) ? all('.card') : [])]) {
          // A round dial leaves its corners free for the deal's two buttons, which must still clear the cards.
          if (a.matches('.grandfather .deal-bar *') && b.matches('.surface')) continue;
          const [p, q] = [box(a), box(b)];
          // A round dial leaves its corners to the header.
          const gap = (low, high, middle) => Math.max(low - middle, middle - high, 0);
          const clear = Math.hypot(gap(p.left, p.right, q.x + q.width / 2), gap(p.top, p.bottom, q.y + q.height / 2));
          if (a.matches('.header *') && b.matches('.round .surface') && clear >= q.width / 2) continue;
          const shared = Math.min(p.right - q.left, q.right - p.left, p.bottom - q.top, q.bottom - p.top);
          if (shared > 1) note(`overlaps ${b.className}`, a);
        }
      for (const control of controls) {
        if (Math.min(box(control).width, box(control).height) < 43.5) note('too small', control);
        if (control.scrollWidth > control.clientWidth + 1) note('overflows', control);
      }
      return found;
    });
  await expect.poll(faults).toEqual([]);
}
