// What a player does and sees, in whichever browser the project names. Every wait is for a condition.
import { writeFileSync } from 'node:fs';
import { test as base, expect } from '@playwright/test';
import { serve } from '../../scripts/serve.mjs';
import * as drivers from './drivers.ts';

/** Runs in the page: the first match, in the element if there is one, whose text contains `words`. */
function inspect(selector, words) {
  const root = document.querySelector('clock-solitaire')?.shadowRoot ?? document;
  const matches = [...root.querySelectorAll(selector)].filter(({ textContent }) => textContent.includes(words));
  const [first] = matches;
  if (!first) return { count: 0 };
  const { x, y, width, height } = first.getBoundingClientRect();
  return {
    count: matches.length,
    text: first.textContent,
    data: { ...first.dataset },
    ready: first.getAttribute('aria-disabled') !== 'true',
    middle: [x + width / 2, y + height / 2],
  };
}

function makePlayer(driver, server) {
  const look = (selector, words = '') => driver.run(inspect, selector, words);
  const poll = (what, read) => expect.poll(read, { message: what, intervals: [20, 50, 100] });
  const outcome = async () => (await look('.stage')).data?.outcome;

  /** Waits until something can be pressed and has stopped moving, and gives its middle. */
  async function find(selector, words = '') {
    let middle = [];
    await poll(`${selector} ${words} is ready`, async () => {
      const before = middle;
      const found = await look(selector, words);
      middle = found.middle ?? [];
      return found.ready && String(middle) === String(before);
    }).toBe(true);
    return middle;
  }

  return {
    ...driver,
    look,
    poll,
    find,
    outcome,
    sees: (words) => poll('the screen', async () => (await look('main, .stage')).text ?? '').toContain(words),
    seesFaceUp: (cards) => poll('the cards face up', async () => (await look('.card.up')).count).toBe(cards),
    /** Opens a link of the app, and waits for `selector`. */
    async open(link, selector = '.card', site = server) {
      await driver.visit(`${site.address}#/${link}`);
      await poll(`${link} opens`, async () => (await look(selector)).count).toBeGreaterThan(0);
    },
    async keys(sequence) {
      for (const key of sequence) await driver.key(key);
    },
    /** Presses Space once the main button is ready for it. */
    async pressMain() {
      await poll('the main button is ready', async () => (await look('.controls .primary')).ready).toBe(true);
      if ((await outcome()) === 'playing') await driver.key(' ');
    },
    /** Clicks one of the board's targets, or drags across several. */
    async stroke(...targets) {
      const points = [];
      for (const target of targets) points.push(await find(`[data-target="${target}"]`));
      await driver.stroke(points);
    },
    async click(words) {
      await driver.run((words) => {
        const button = [...document.querySelectorAll('button')].find(({ textContent }) => textContent.includes(words));
        button.scrollIntoView({ block: 'center' });
      }, words);
      await driver.stroke([await find('button', words)]);
    },
    /** Takes a step again and again until the game ends. */
    async playTo(wanted, step) {
      while ((await outcome()) === 'playing') await step();
      expect(await outcome()).toBe(wanted);
    },
  };
}

export const test = base.extend({
  driver: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use, { project }) => {
      const driver = await { ...drivers }[project.name]();
      await use(driver);
      await driver.close();
    },
    { scope: 'worker', timeout: 180_000 },
  ],
  /** Each test has a port, and so an origin and a storage, of its own. */
  // biome-ignore lint/correctness/noEmptyPattern: as above.
  server: async ({}, use) => {
    const server = await serve();
    await use(server);
    server.stop();
  },
  player: async ({ driver, server }, use, info) => {
    await use(makePlayer(driver, server));
    if (info.status !== info.expectedStatus) writeFileSync(info.outputPath('screen.png'), await driver.picture());
    await driver.visit('about:blank');
  },
});
