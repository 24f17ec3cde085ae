// A billion deals in the laboratory, from the link to the result, against baseline.c on one thread.
// A smaller count may be given: node bench/laboratory.bench.mjs 1e7
import { chromium } from '@playwright/test';
import { launchOptions } from '../scripts/browser.mjs';
import { serve } from '../scripts/serve.mjs';
import { baselineRate, median, report } from './measure.mjs';

const games = Number(process.argv[2] ?? 1e9);
const server = await serve();
const browser = await chromium.launch(launchOptions());

/** The page is loaded first, so that only the starting of threads, the games and the drawing are timed. */
async function secondsInBrowser() {
  const page = await browser.newPage({ serviceWorkers: 'block' });
  await page.goto(`${server.address}#/odds/try?games=1`);
  await page.locator('[data-status=finished]').waitFor();
  const seconds = await page.evaluate(
    (count) =>
      new Promise((resolve, reject) => {
        const started = performance.now();
        const progress = document.querySelector('.lab-progress');
        new MutationObserver(() => {
          if (progress.dataset.status === 'finished') resolve((performance.now() - started) / 1000);
          else if (progress.dataset.status !== 'running') reject(new Error(progress.textContent));
        }).observe(progress, { attributeFilter: ['data-status'] });
        location.hash = `#/odds/try?games=${count}`;
      }),
    games,
  );
  await page.close();
  return seconds;
}

try {
  const rounds = [];
  for (let round = 0; round < 3; round++)
    rounds.push({ baseline: games / baselineRate(), browser: await secondsInBrowser() });
  const typical = (figure) => median(rounds.map(figure));
  const deals = `${games.toLocaleString('en-GB')} deals`;
  const ratio = typical((round) => round.baseline / round.browser);
  report(`${deals}, at baseline.c's pace`, `${typical((round) => round.baseline).toFixed(1)} s`);
  report(
    `${deals} in the laboratory, all threads`,
    `${typical((round) => round.browser).toFixed(1)} s, ${ratio.toFixed(1)}× as fast`,
  );
} finally {
  await browser.close();
  server.stop();
}
