// Leaves Calm running in a real browser, with its sound, motion and saving, and weighs the heap before and after.
import { chromium } from '@playwright/test';
import { launchOptions } from '../scripts/browser.mjs';
import { serve } from '../scripts/serve.mjs';
import { report } from './measure.mjs';

const GAMES = 500;
const MEGABYTES = 5;
/** Calm's waits after a move and after a game, in milliseconds. Only these are cut short. */
const WAITS = { move: 2600, game: 8000 };

/** Runs in the page. `watch(n)` lets n games pass at full speed, and then holds the clock at the last ending. */
function hurry(waits) {
  const wait = setTimeout;
  let left = 0;
  let goOn;
  let done;
  globalThis.setTimeout = (act, delay) => {
    if (delay === waits.move) return wait(act, 0);
    if (delay !== waits.game) return wait(act, delay);
    if (--left > 0) return wait(act, 0);
    goOn = act;
    return done?.();
  };
  globalThis.watch = (games) =>
    new Promise((resolve, reject) => {
      [left, done] = [games, resolve];
      wait(() => reject(new Error('Calm has stalled, or its waits have changed.')), games * 30_000);
      goOn?.();
    });
}

/** Runs in the page. */
async function countResults() {
  const answer = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await answer(indexedDB.open('clock-solitaire'));
  const games = database.transaction('games').objectStore('games');
  // The index holds the rounds that have not ended.
  return (await answer(games.count())) - (await answer(games.index('state').count()));
}

const server = await serve();
const browser = await chromium.launch(launchOptions());
try {
  const page = await browser.newPage({ viewport: { width: 360, height: 640 }, serviceWorkers: 'block' });
  const devtools = await page.context().newCDPSession(page);
  await page.addInitScript(hurry, WAITS);
  await page.goto(server.address);
  // Nothing sounds until something has been pressed.
  await page.getByRole('button', { name: 'Turn a card' }).click();
  await page.goto(`${server.address}#/calm`);

  async function weighAfter(games) {
    await page.evaluate((count) => watch(count), games);
    // The last chimes are still ringing.
    await page.waitForTimeout(6000);
    await devtools.send('HeapProfiler.collectGarbage');
    const { usedSize, embedderHeapUsedSize } = await devtools.send('Runtime.getHeapUsage');
    const { nodes } = await devtools.send('Memory.getDOMCounters');
    const entries = await page.evaluate(() => history.length);
    const results = await page.evaluate(countResults);
    return { megabytes: (usedSize + embedderHeapUsedSize) / 1e6, nodes, entries, results };
  }

  const before = await weighAfter(1);
  const after = await weighAfter(GAMES);
  const played = after.results - before.results;
  if (played !== GAMES) throw new Error(`Calm finished ${played} games, not ${GAMES}.`);
  const growth = after.megabytes - before.megabytes;
  report(
    `Heap growth in ${GAMES} games, script and DOM`,
    `${growth.toFixed(2)} MB, from ${before.megabytes.toFixed(2)}`,
    `${MEGABYTES} MB`,
    growth < MEGABYTES,
  );
  report('DOM nodes, before and after', `${before.nodes}, ${after.nodes}`);
  report('History entries added', String(after.entries - before.entries), 'none', after.entries === before.entries);
} finally {
  await browser.close();
  server.stop();
}
