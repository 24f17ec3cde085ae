// What a press in Clock costs on a slow phone, as a multiple of what it costs press-floor.html in the same run.

import { fileURLToPath } from 'node:url';
import { chromium } from '@playwright/test';
import { launchOptions } from '../scripts/browser.mjs';
import { serve } from '../scripts/serve.mjs';
import { median, report } from './measure.mjs';

const ROUNDS = 3;
const PRESSES = 20;
/** Milliseconds between presses: long enough for a move's motion to end, so that its end is paid for too. */
const GAP = 700;

/** Runs in the page. Times each press until the frame is drawn that holds its last change to words or cards. */
function timeAnswers() {
  const answers = [];
  let pressedAt;
  addEventListener('keydown', ({ timeStamp }) => (pressedAt = timeStamp), { capture: true });
  new MutationObserver((changes) => {
    const since = pressedAt;
    const changed = changes.map(({ target }) => (target instanceof Element ? target : target.parentElement));
    // What only a screen reader hears is not part of the answer.
    if (since === undefined || changed.every((element) => element?.closest('[role=status], [aria-live]'))) return;
    const drawn = () => answers.push([since, performance.now() - since]);
    requestAnimationFrame(() => scheduler.postTask(drawn, { priority: 'user-blocking' }));
  }).observe(document.querySelector('main'), { subtree: true, childList: true, characterData: true });
  return answers;
}

const server = await serve();
const browser = await chromium.launch(launchOptions());

async function cost(path) {
  const page = await browser.newPage({
    baseURL: server.address,
    viewport: { width: 360, height: 640 },
    serviceWorkers: 'block',
  });
  await page.route('**/floor', (route) =>
    route.fulfill({ path: fileURLToPath(new URL('press-floor.html', import.meta.url)) }),
  );
  await page.goto(path);
  await page.locator('.card').first().waitFor();
  // The deal and the loading that follows it are not a press's work.
  await page.waitForTimeout(3000);
  const answers = await page.evaluateHandle(timeAnswers);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable');
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  async function worked() {
    const { metrics } = await devtools.send('Performance.getMetrics');
    return 1000 * metrics.find((metric) => metric.name === 'TaskDuration').value;
  }
  const start = await worked();
  for (let press = 0; press < PRESSES; press++) {
    await page.keyboard.press('Space');
    await page.waitForTimeout(GAP);
  }
  const work = ((await worked()) - start) / PRESSES;
  const lastOfEach = [...new Map(await answers.jsonValue()).values()];
  if (lastOfEach.length !== PRESSES) throw new Error(`${path} answered ${lastOfEach.length} of ${PRESSES} presses.`);
  await page.close();
  return { answer: median(lastOfEach), work };
}

const rounds = [];
try {
  while (rounds.length < ROUNDS) rounds.push({ ours: await cost('#/clock/pysol:12'), floor: await cost('floor') });
} finally {
  await browser.close();
  server.stop();
}

for (const [figure, what, target] of [
  ['answer', 'Press to card and words, against a floor page', 2],
  ['work', 'Main-thread work a press, against a floor page', 2.5],
]) {
  const ratio = median(rounds.map(({ ours, floor }) => ours[figure] / floor[figure]));
  const times = ['ours', 'floor'].map((side) => median(rounds.map((round) => round[side][figure])).toFixed(0));
  report(what, `${ratio.toFixed(1)}× (${times.join(', ')} ms)`, `${target}×`, ratio <= target);
}
