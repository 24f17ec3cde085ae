// For tests of what is stored.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect } from '@playwright/test';
import { makeRecord } from '../../src/engine/record.ts';
import { hasEnded } from '../../src/engine/round.ts';
import { makeBackup } from '../../src/records/backup.ts';

export const sample = (name) => fileURLToPath(new URL(`../samples/version-1/${name}`, import.meta.url));
export const faceUp = (page) => page.locator('.card.up');
export const alert = (page, words) => page.locator('[role=alert] p, p[role=alert]').filter({ hasText: words });

/** Presses Space so many times in one instant, faster than any store can keep up with. */
export function turn(page, cards) {
  return page.evaluate((cards) => {
    for (let card = 0; card < cards; card++)
      document.body.dispatchEvent(new KeyboardEvent('keydown', { key: ' ', bubbles: true }));
  }, cards);
}

/** Every `[key, value]` of a store, after putting these. */
export function store(page, name, puts = []) {
  return page.evaluate(
    async ([name, puts]) => {
      const answer = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await answer(indexedDB.open('clock-solitaire'));
      const transaction = database.transaction(name, 'readwrite');
      const shelf = transaction.objectStore(name);
      for (const [key, value] of puts) shelf.put(value, key ?? undefined);
      const [keys, values] = await Promise.all([shelf.getAllKeys(), shelf.getAll()].map(answer));
      await new Promise((resolve) => (transaction.oncomplete = resolve));
      database.close();
      return keys.map((key, i) => [key, values[i]]);
    },
    [name, puts],
  );
}

export const storedRounds = async (page) => (await store(page, 'games')).map(([, { record }]) => record);

export const storedEndings = async (page) => (await storedRounds(page)).filter(hasEnded);

/** Stores records as they are given, behind the app's back. */
export const storeRounds = (page, records) =>
  store(
    page,
    'games',
    records.map((record) => [null, { record }]),
  );

/** Presses one of the export buttons on the statistics screen, and gives the file's text. */
export async function exported(page, name = 'Export backup') {
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name }).click();
  return readFileSync(await (await download).path(), 'utf8');
}

/** Checks figures on the statistics screen that is open, by their labels. */
export async function expectFigures(page, figures) {
  for (const [label, value] of Object.entries(figures))
    await expect(page.locator(`dt:text-is("${label}") + dd`)).toHaveText(value.toLocaleString('en-GB'));
}

/** Chooses a file, given as a path or as Playwright's `{ name, mimeType, buffer }`. */
export async function importFile(page, file) {
  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Import backup' }).click();
  await (await chooser).setFiles(file);
}

export function backupOf(rounds) {
  return makeBackup({ settings: {}, rounds: rounds.map(makeRecord), documents: [], setAside: [] })[0];
}

export const fileOf = (contents) => ({
  name: 'backup.json',
  mimeType: 'application/json',
  buffer: Buffer.from(contents),
});

/** Plays whole games of Clock as fast as the page allows, each followed by a new deal. Returns how many were won. */
export function playGames(page, games) {
  return page.evaluate(async (games) => {
    const press = (key) => document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
    const outcome = () => document.querySelector('main').dataset.outcome;
    const until = async (done) => {
      while (!done()) await new Promise((resolve) => setTimeout(resolve, 2));
    };
    let won = 0;
    for (let game = 0; game < games; game++) {
      for (let card = 0; card < 52; card++) press(' ');
      await until(() => outcome() !== 'playing');
      if (outcome() === 'won') won++;
      press('n');
      await until(() => outcome() === 'playing');
    }
    return won;
  }, games);
}
