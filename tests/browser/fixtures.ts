import AxeBuilder from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';
import { serve } from '../../scripts/serve.mjs';

/** Clock deals whose results are known. */
export const WON = 'pysol:12';
export const LOST = 'pysol:6';
export const LOST_AFTER = 36;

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

export async function press(page, key, times = 1) {
  for (let i = 0; i < times; i++) await page.keyboard.press(key);
}

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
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

/** Sets remembered choices before the app starts, by the names they are stored under. */
export function withSettings(page, settings) {
  return page.addInitScript((chosen) => {
    const key = 'clock-solitaire.settings.1';
    localStorage.setItem(key, JSON.stringify({ ...chosen, ...JSON.parse(localStorage.getItem(key)) }));
  }, settings);
}

export async function expectAccessible(page) {
  await stillness(page);
  const tags = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];
  const { violations } = await new AxeBuilder({ page }).withTags(tags).analyze();
  expect(
    violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`)),
  ).toEqual([]);
}
