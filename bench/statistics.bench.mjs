// The web app with a long history, which arrives as a real one would on a new device: by importing a backup.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { numberedDeal } from '../dist/cards/deal.js';
import { legalMoves, outcomeOf, play, startSession } from '../dist/engine/session.js';
import { GAMES as RULES } from '../dist/games/index.js';
import { launchOptions } from '../scripts/browser.mjs';
import { serve } from '../scripts/serve.mjs';
import { fromSource, median, report } from './measure.mjs';

const { LARGEST_BACKUP, makeBackup } = await fromSource('records/backup.ts');
const { zonedDateAt } = await fromSource('engine/dates.ts');
const { makeRecord } = await fromSource('engine/record.ts');

const GAMES = 100_000;
const FEWER = 10_000;
/** Twenty-four games a day. */
const BETWEEN_GAMES = 3_600_000;
const RUNS = 7;

function playedRecord(_, i) {
  let session = startSession(RULES.clock, numberedDeal(100_000_000 + i * 7919));
  while (outcomeOf(session) === 'playing') session = play(session, legalMoves(session)[0]);
  const id = crypto.randomUUID().slice(-14);
  const startedAt = 1_400_000_000_000 + i * BETWEEN_GAMES;
  return makeRecord({
    id,
    session,
    origin: 'random',
    mode: 'play',
    startedAt,
    elapsed: 65_000,
    helped: false,
    status: outcomeOf(session),
    shownAt: startedAt + 65_000,
    revision: session.cursor,
    playedOn: [zonedDateAt(startedAt)],
    notes: {},
  });
}

/** Runs in the page. Times are from the start of loading to the first card turned, then to the figures drawn. */
function timeVisit() {
  const shown = (selector) =>
    new Promise((resolve) => {
      const look = () => (document.querySelector(selector) ? resolve(performance.now()) : requestAnimationFrame(look));
      look();
    });
  window.times = (async () => {
    await shown('.card');
    document.body.dispatchEvent(new KeyboardEvent('keydown', { key: ' ', bubbles: true }));
    const firstMove = await shown('.card.up');
    await new Promise((resolve) => setTimeout(resolve, 500));
    const asked = performance.now();
    location.hash = '#/statistics';
    await shown('.figures, .empty');
    await new Promise(requestAnimationFrame);
    return { firstMove, statistics: performance.now() - asked };
  })();
}

async function visit(context, link) {
  const page = await context.newPage();
  await page.addInitScript(timeVisit);
  await page.goto(link);
  const times = await page.evaluate('times');
  await page.close();
  return times;
}

/** Seconds from choosing the file to its report, and the file's size. */
async function timeImport(page, history) {
  const files = makeBackup({ settings: {}, rounds: history, documents: [], setAside: [] });
  writeFileSync(join(folder, 'backup.json'), files[0]);
  await page.goto('#/statistics');
  await page.locator('.empty').waitFor();
  const start = performance.now();
  await page.locator('input[type=file]').setInputFiles(join(folder, 'backup.json'));
  const hasText = `Games added: ${history.length.toLocaleString('en-GB')}.`;
  await page.locator('.report p', { hasText }).waitFor({ timeout: 900_000 });
  return { seconds: (performance.now() - start) / 1000, size: files.join('').length };
}

const folder = mkdtempSync(join(tmpdir(), 'clock-statistics-'));
const server = await serve();
const options = {
  ...launchOptions(),
  baseURL: server.address,
  locale: 'en-GB',
  serviceWorkers: 'block',
  reducedMotion: 'reduce',
};
const [empty, tenth, full] = await Promise.all(
  ['empty', 'tenth', 'full'].map((name) => chromium.launchPersistentContext(join(folder, name), options)),
);
try {
  const history = Array.from({ length: GAMES }, playedRecord);
  const fewer = await timeImport(await tenth.newPage(), history.slice(0, FEWER));
  await tenth.close();
  const page = await full.newPage();
  const { seconds, size } = await timeImport(page, history);
  report('backup of 100,000 games', `${(size / 2 ** 20).toFixed(1)} MB`, '64 MB', size <= LARGEST_BACKUP);
  report(
    'importing 100,000 games, and 10,000',
    `${seconds.toFixed(1)} s, ${fewer.seconds.toFixed(1)} s`,
    'within 12 times',
    seconds <= 12 * fewer.seconds,
  );
  // The browser compacts its files after so large a write, which a history built up by playing never asks of it.
  await page.waitForTimeout(20_000);
  await page.close();

  // Visits alternate, so that a busy machine slows both.
  const runs = [];
  for (let run = 1; run <= RUNS; run++)
    runs.push([await visit(empty, `#/clock/${run}`), await visit(full, `#/clock/${run}`)]);
  const [none, many] = [0, 1].map((side) => median(runs.map((pair) => pair[side].firstMove)));
  report(
    'first move: 100,000 games, and none',
    `${many.toFixed(0)} ms, ${none.toFixed(0)} ms`,
    'within 20%',
    many <= 1.2 * none,
  );
  const [bare, opening] = [0, 1].map((side) => median(runs.map((pair) => pair[side].statistics)));
  report(
    'statistics: 100,000 games, and none',
    `${opening.toFixed(0)} ms, ${bare.toFixed(0)} ms`,
    'within 2 times',
    opening <= 2 * bare,
  );
} finally {
  await Promise.all([empty.close(), tenth.close(), full.close()]);
  server.stop();
  rmSync(folder, { recursive: true });
}
