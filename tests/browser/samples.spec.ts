// What the second version of the database stored: a puzzle, a dead end, notes and papers.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { button, expect, open, test } from './fixtures.ts';
import { alert, importFile, store } from './saved.ts';

const path = (name) => fileURLToPath(new URL(`../samples/database-2/${name}`, import.meta.url));
const STORES = JSON.parse(readFileSync(path('database.json'), 'utf8'));

const ARRIVALS = {
  async database(page) {
    await page.goto('icon.svg');
    await page.evaluate(
      (stores) =>
        new Promise((resolve) => {
          const request = indexedDB.open('clock-solitaire', 2);
          request.onupgradeneeded = () => {
            for (const [name, rows] of Object.entries({ ...stores, ledger: [] })) {
              const keyPath = name === 'papers' ? ['kind', 'id'] : null;
              const shelf = request.result.createObjectStore(name, {
                keyPath,
                autoIncrement: /history|aside/.test(name),
              });
              if (name === 'history') shelf.createIndex('resultOf', 'resultOf', { unique: true });
              for (const [key, value] of rows) shelf.put(value, keyPath ? undefined : key);
            }
          };
          request.onsuccess = () => resolve(request.result.close());
        }),
      STORES,
    );
  },
  async backup(page) {
    await page.goto('#/statistics');
    await importFile(page, path('backup.json'));
    await expect(alert(page, 'Games added: 5.')).toContainText('Classes and children brought up to date: 2.');
  },
};

for (const [name, arrive] of Object.entries(ARRIVALS))
  test(`the ${name} that version 2 wrote opens whole`, async ({ page }) => {
    await arrive(page);
    await page.goto('./#/lesson/3');
    await expect(page.locator('.counting > p')).toContainText('3 games');
    for (const kept of ['papers', 'rounds']) expect(await store(page, kept)).toEqual(STORES[kept]);
    await open(page, 'kingmaker');
    await expect(button(page, 'Level 37')).toBeVisible();
    await expect(button(page, /^2 o'clock.*ruled out/i)).toBeVisible();
    await open(page, 'peek');
    await expect(button(page, 'Give up')).toBeVisible();
    await open(page, 'clock/daily:2026-12-25');
    await expect(page.locator('main')).toHaveAttribute('data-outcome', 'lost');
    expect(await store(page, 'aside')).toEqual([]);
  });
