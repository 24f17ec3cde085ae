// The long version: KILLS=50 npx playwright test killed
import { chromium } from '@playwright/test';
import { getPuzzle, solve } from '../../dist/index.js';
import { launchOptions } from '../../scripts/browser.mjs';
import { expect, expectOutcome, open, test } from './fixtures.ts';
import { alert, expectFigures, playGames, storedEndings } from './saved.ts';

const KILLS = Number(process.env.KILLS ?? 3);

/** Plays on for ever, and reports each ending as it is shown. */
function playOn() {
  const press = (key) => document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
  setInterval(() => {
    const { outcome } = document.querySelector('main').dataset;
    if (outcome !== 'playing') window.shown(location.hash.split('/').at(-1));
    for (const key of outcome === 'playing' ? '    ' : 'n') press(key);
  }, 5);
}

/** Solves a level of Kingmaker, and gives its deal. */
async function solveLevel(page, level) {
  const { deal, forks } = getPuzzle({ level });
  await open(page, `kingmaker?level=${level}`);
  await page.locator('main.kingmaker').waitFor();
  for (const move of solve('kingmaker', deal, { forks }).moves)
    await page.keyboard.press(' 1234567890jq'[move.slice(2)]);
  await expectOutcome(page, 'won');
  return deal;
}

test(`no result that was shown is lost when the browser is killed in mid-game ${KILLS} times`, async ({
  baseURL,
}, info) => {
  test.setTimeout(60_000 * (KILLS + 1));
  const shown = new Set();
  for (let kills = 0; ; kills++) {
    const options = { ...launchOptions(), baseURL, locale: 'en-GB', serviceWorkers: 'block', reducedMotion: 'reduce' };
    const context = await chromium.launchPersistentContext(info.outputPath('profile'), options);
    const page = await context.newPage();
    await open(page, 'clock');
    if (kills === 0) await playGames(page, 1);
    const records = await storedEndings(page);
    const deals = records.map(({ deal }) => deal);
    expect(deals).toEqual(expect.arrayContaining([...shown]));
    expect(new Set(deals).size).toBe(deals.length);
    await expect(alert(page, /cannot save|set aside/)).toHaveCount(0);
    if (kills === KILLS) {
      await page.goto('#/statistics/clock');
      await expectFigures(page, {
        Played: records.filter(({ game }) => game === 'clock').length,
        'Left unfinished': 0,
      });
      return context.close();
    }

    const { processInfo } = await (await context.browser().newBrowserCDPSession()).send('SystemInfo.getProcessInfo');
    if (kills % 3 === 2) shown.add(await solveLevel(page, 1 + (kills % 60)));
    else
      await new Promise((ended) =>
        page.exposeFunction('shown', (deal) => ended(shown.add(deal))).then(() => page.evaluate(playOn)),
      );
    // Most kills come straight after an ending, and the rest at some point of a later game.
    if (kills % 6 === 1 || kills % 6 === 3)
      await page.waitForFunction(
        (cards) => {
          const turned = document.querySelectorAll('.card.up').length;
          return turned >= cards && turned < cards + 12;
        },
        1 + ((kills * 7) % 24),
      );
    const closed = context.waitForEvent('close');
    process.kill(processInfo.find(({ type }) => type === 'browser').id, 'SIGKILL');
    await closed;
  }
});
