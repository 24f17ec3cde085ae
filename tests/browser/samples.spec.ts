// What each release stored opens whole, from its database and from its backup.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { button, expect, expectOutcome, open, test } from './fixtures.ts';
import { alert, expectFigures, faceUp, importFile, store } from './saved.ts';

const path = (sample, name) => fileURLToPath(new URL(`../samples/${sample}/${name}`, import.meta.url));
const read = (sample, name) => JSON.parse(readFileSync(path(sample, name), 'utf8'));

/** Runs in the page. */
function createOldDatabase({ localStorage: items = {}, ...stores }) {
  for (const [key, value] of Object.entries(items)) localStorage.setItem(key, value);
  return new Promise((resolve) => {
    const request = indexedDB.open('clock-solitaire', stores.papers ? 2 : 1);
    request.onupgradeneeded = () => {
      for (const [name, rows] of Object.entries({ ledger: [], ...stores })) {
        const keyPath = name === 'papers' ? ['kind', 'id'] : null;
        const created = request.result.createObjectStore(name, { keyPath, autoIncrement: /history|aside/.test(name) });
        if (name === 'history') created.createIndex('resultOf', 'resultOf', { unique: true });
        for (const [key, value] of rows) created.put(value, keyPath ? undefined : key);
      }
    };
    request.onsuccess = () => resolve(request.result.close());
  });
}

/** Runs in the page. From database 3 on, a sample also says how its stores were made. */
function createDatabase({ version, localStorage: items, stores }) {
  for (const [key, value] of Object.entries(items)) localStorage.setItem(key, value);
  return new Promise((resolve) => {
    const request = indexedDB.open('clock-solitaire', version);
    request.onupgradeneeded = () => {
      for (const { name, keyPath, autoIncrement, indexes, rows } of stores) {
        const created = request.result.createObjectStore(name, { keyPath, autoIncrement });
        for (const index of indexes) created.createIndex(index.name, index.keyPath, index);
        for (const [key, value] of rows) created.put(value, keyPath ? undefined : key);
      }
    };
    request.onsuccess = () => resolve(request.result.close());
  });
}

const ARRIVALS = {
  async database(page, sample) {
    await page.goto('icon.svg');
    const dump = read(sample, 'database.json');
    await page.evaluate(dump.version ? createDatabase : createOldDatabase, dump);
    await page.goto('./#/statistics');
  },
  async backup(page, sample) {
    await page.goto('#/statistics');
    await importFile(page, path(sample, 'backup.json'));
    await expect(alert(page, 'Games added')).toBeVisible();
  },
};

for (const [name, arrive] of Object.entries(ARRIVALS)) {
  test(`the ${name} of version 1 has its results, and its game in progress`, async ({ page }) => {
    await arrive(page, 'version-1');
    await expectFigures(page, { Played: 5, Won: 1, 'Left unfinished': 1 });
    await expect(page.locator('.history .won')).toHaveCount(2);
    // The sixth ending is a replay.
    await expect(page.locator('.history :is(.won, .lost)')).toHaveCount(6);
    await open(page, 'clock');
    await expect(faceUp(page)).toHaveCount(5);
  });

  test(`the ${name} of version 2 has its class, its puzzle, its dead end and its day`, async ({ page }) => {
    await arrive(page, 'database-2');
    await page.goto('#/lesson/3');
    await expect(page.getByText('3 games').first()).toBeVisible();
    await open(page, 'kingmaker');
    await expect(button(page, 'Level 37')).toBeVisible();
    await expect(button(page, /^2 o'clock.*ruled out/i)).toBeVisible();
    await open(page, 'peek');
    await expect(button(page, 'Give up')).toBeVisible();
    await open(page, 'clock/daily:2026-12-25');
    await expectOutcome(page, 'lost');
    expect(await store(page, 'aside')).toEqual([]);
  });

  test(`the ${name} of release 2.0 has its games, loops, tally, lesson and deck`, async ({ page }) => {
    await arrive(page, 'release-2');
    await expectFigures(page, { Played: 2, Won: 1 });
    await open(page, 'kingmaker');
    await expect(button(page, 'Loop: 6 to 7 to 8 to 6.')).toBeVisible();
    await page.goto('#/lesson/3');
    await expect(page.getByText('1 win in 2 games', { exact: true })).toBeVisible();
    await page.goto('#/deck');
    await expect(page.getByRole('textbox')).toHaveValue('A♠ 2♣ ');
    await page.goto('#/statistics/learn');
    await expect(page.getByText('Wrong presses: 1.').first()).toBeVisible();
    await open(page, 'clock');
    await expect(faceUp(page)).toHaveCount(5);
  });

  test(`the ${name} with classes and children has them, and its levels and days`, async ({ page }) => {
    await page.clock.setFixedTime('2026-12-28T20:00Z');
    await arrive(page, 'classes-and-children');
    await expectFigures(page, { Played: 2, 'Left unfinished': 1, 'Faces in the album': '2 / 13' });
    await page.goto('#/statistics/kingmaker');
    await expectFigures(page, { Solved: 5 });
    await page.goto('#/today');
    await expect(page.getByText('3 days running')).toBeVisible();
    await page.goto('#/lesson/3');
    await expect(page.getByText('0 wins in 2 games')).toBeVisible();
    await page.goto('#/learn');
    for (const child of ['Fox', 'Panda']) await expect(button(page, new RegExp(`^${child}`))).toBeVisible();
    await open(page, '');
    await expect(faceUp(page)).toHaveCount(12);
  });
}

test('a page that is older than the database asks for a reload', async ({ page }) => {
  await page.goto('icon.svg');
  await page.evaluate(
    () => new Promise((opened) => (indexedDB.open('clock-solitaire', 99).onsuccess = () => opened())),
  );
  await page.goto('./#/clock/7');
  await expect(alert(page, 'Reload it')).toBeVisible();
});
