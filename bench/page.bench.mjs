// The first visit, and how the table moves, in a real browser at the size of a phone.

import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname } from 'node:path';
import { gzipSync } from 'node:zlib';
import { chromium } from '@playwright/test';
import { launchOptions } from '../scripts/browser.mjs';
import { median, report } from './measure.mjs';

const WINNING_DEAL = '#/clock/pysol:12';
const SLOW_NETWORK = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };
const TYPES = { '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml', '.html': 'text/html' };
/** A page with one script that gzips to 60 kB and does nothing but say that it has run. */
const BARE = {
  '/bare.html': '<!doctype html><script type="module" src="bare.js"></script>',
  '/bare.js': `/*${randomBytes(59_300).toString('base64')}*/document.body.innerHTML='<b class="target">Ready</b>'`,
};

// Like any static host, and unlike `serve`, this one compresses.
const zipped = new Map();
const server = createServer(({ url }, response) => {
  const path = url === '/' ? '/index.html' : url;
  try {
    if (!zipped.has(path)) zipped.set(path, gzipSync(BARE[path] ?? readFileSync(`dist/web${path}`)));
    response.writeHead(200, {
      'content-type': TYPES[extname(path)] ?? 'application/octet-stream',
      'content-encoding': 'gzip',
    });
  } catch {
    response.writeHead(404);
  }
  response.end(zipped.get(path));
});
await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
const browser = await chromium.launch(launchOptions());

/** Runs in the page, from its first instant. */
function observe() {
  const afterFrame = (then) => requestAnimationFrame(() => scheduler.postTask(then, { priority: 'user-blocking' }));
  Object.assign(globalThis, { shift: 0 });
  new PerformanceObserver((list) => {
    for (const entry of list.getEntries()) if (!entry.hadRecentInput) globalThis.shift += entry.value;
  }).observe({ type: 'layout-shift', buffered: true });
  globalThis.playable = new Promise((resolve) => {
    const watcher = new MutationObserver(() => {
      if (!document.querySelector('body:not(.awaiting-fonts) .target')) return;
      watcher.disconnect();
      afterFrame(() => resolve(performance.now()));
    });
    watcher.observe(document, { attributeFilter: ['class'], childList: true, subtree: true });
  });
  globalThis.gapsDuring = (milliseconds) =>
    new Promise((resolve) => {
      const times = [];
      requestAnimationFrame(function frame(time) {
        times.push(time);
        if (time - times[0] < milliseconds) requestAnimationFrame(frame);
        else resolve(times.slice(1).map((later, i) => later - times[i]));
      });
    });
}

async function visit(path, { slowCpu, slowNetwork, locale = 'en-GB' }, measure) {
  const page = await browser.newPage({ viewport: { width: 360, height: 640 }, serviceWorkers: 'block', locale });
  const scripts = [];
  page.on('request', (request) => request.url().endsWith('.js') && scripts.push(new URL(request.url()).pathname));
  await page.addInitScript(observe);
  // The browser's own start-up is not the page's.
  await page.waitForTimeout(1000);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Network.enable');
  if (slowNetwork) await devtools.send('Network.emulateNetworkConditions', SLOW_NETWORK);
  if (slowCpu) await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await page.goto(`http://127.0.0.1:${server.address().port}/${path}`, { waitUntil: 'commit' });
  const playable = await page.evaluate(() => globalThis.playable);
  const result = await measure({ page, playable, scripts });
  await page.close();
  return result;
}

for (const locale of ['en', 'de', 'ja']) {
  const bytes = await visit('', { locale }, ({ scripts }) =>
    scripts.reduce((sum, path) => sum + zipped.get(path).length, 0),
  );
  report(
    `Script before the first move (${locale})`,
    `${(bytes / 1000).toFixed(1)} kB gzipped`,
    '75 kB',
    bytes <= 75_000,
  );
}

const times = { '': [], 'bare.html': [] };
for (let run = 0; run < 5; run++)
  for (const path of Object.keys(times))
    times[path].push(await visit(path, { slowCpu: true, slowNetwork: true }, ({ playable }) => playable));
const [ours, bare] = Object.values(times).map(median);
report(
  'Playable on a first visit, against a bare page',
  `${(ours / bare).toFixed(2)}× (${ours.toFixed(0)}, ${bare.toFixed(0)} ms)`,
  '2×',
  ours <= 2 * bare,
);

await visit(WINNING_DEAL, {}, async ({ page }) => {
  const frameGaps = { autoplay: [], 'the win': [], 'the deal': [] };
  async function watch(what, key, milliseconds) {
    const [gaps] = await Promise.all([
      page.evaluate((time) => gapsDuring(time), milliseconds),
      page.keyboard.press(key),
    ]);
    frameGaps[what].push(...gaps);
  }
  await page.waitForTimeout(2000);
  await watch('autoplay', 'p', 38_000);
  await page.locator('[data-outcome=won]').waitFor();
  // One frame is a hundredth of a deal, so a single deal would say little.
  for (let round = 0; round < 5; round++) {
    await page.keyboard.press('z');
    await page.waitForTimeout(1000);
    await watch('the win', 'Space', 5000);
    await watch('the deal', 'n', 1700);
    await page.evaluate((hash) => (location.hash = hash), WINNING_DEAL);
    await page.locator('[data-outcome=won]').waitFor();
  }
  for (const [what, gaps] of Object.entries(frameGaps)) {
    // At 60 frames a second, a gap of two frames' time has lost one.
    const onTime = gaps.length / gaps.reduce((frames, gap) => frames + Math.max(1, Math.round(gap / (1000 / 60))), 0);
    report(`Frames on time: ${what}`, `${(100 * onTime).toFixed(1)}% of ${gaps.length}`, '99%', onTime >= 0.99);
  }
});

const shift = await visit(WINNING_DEAL, { slowNetwork: true }, async ({ page }) => {
  await page.waitForTimeout(2500);
  await page.keyboard.press('p');
  await page.locator('[data-outcome=won]').waitFor({ timeout: 90_000 });
  return page.evaluate(() => globalThis.shift);
});
report('Layout shift, from a first visit to a win', String(Number(shift.toFixed(5))), '0', shift === 0);

await browser.close();
server.close();
