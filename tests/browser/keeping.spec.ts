// Keeping what the player would miss: when the disk is full, when the browser may forget, and until it is erased.
import { button, expect, expectOutcome, open, press, test } from './fixtures.ts';
import { alert, expectFigures, exported, fileOf, importFile, playGames, storedRounds } from './saved.ts';

const UNSAVED = 'cannot save';
const SAFARI =
  'Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.0 Mobile/15E148 Safari/604.1';

/** As on a full disk, a write to these stores is accepted and then its transaction fails. */
function fillDisk(page, stores) {
  return page.evaluate((stores) => {
    if (!window.fullStores)
      for (const name of ['add', 'put']) {
        const write = IDBObjectStore.prototype[name];
        IDBObjectStore.prototype[name] = function (...values) {
          const request = write.apply(this, values);
          if (window.fullStores.includes(this.name))
            request.addEventListener('success', () => this.transaction.abort());
          return request;
        };
      }
    window.fullStores = stores;
  }, stores);
}

async function tally(page, games) {
  await page.goto('#/lesson/3');
  await button(page, 'Paste').waitFor();
  await press(page, '7', games);
}

async function expectTally(page, words) {
  await page.goto('#/lesson/3');
  await expect(page.locator('main')).toContainText(words);
}

async function playAndTallyOnFullDisk(page) {
  await open(page, 'clock');
  await fillDisk(page, ['games', 'documents']);
  await playGames(page, 3);
  await tally(page, 5);
  await expect(alert(page, UNSAVED)).toBeVisible();
}

test('on a full disk, a backup has the games and the tally that could not be stored', async ({ page, browser }) => {
  await playAndTallyOnFullDisk(page);
  await page.goto('#/statistics');
  await expectFigures(page, { Played: 3 });
  const backup = await exported(page);

  const other = await browser.newPage();
  await other.goto(page.url());
  await importFile(other, fileOf(backup));
  await expectFigures(other, { Played: 3 });
  await other.goto(page.url().replace('statistics', 'lesson/3'));
  await expect(other.locator('main')).toContainText('5 games');
  await other.close();
});

test('the warning stays until both the games and the tally are stored', async ({ page }) => {
  await page.clock.install();
  await playAndTallyOnFullDisk(page);
  await fillDisk(page, ['documents']);
  await page.clock.runFor(3000);
  await expect.poll(async () => (await storedRounds(page)).length).toBe(4);
  await expect(alert(page, UNSAVED)).toBeVisible();
  await fillDisk(page, []);
  await page.clock.runFor(3000);
  await expect(alert(page, UNSAVED)).toHaveCount(0);
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await expectTally(page, '5 games');
});

test('what a full disk kept out is stored by the next page, once there is room', async ({ page }) => {
  await playAndTallyOnFullDisk(page);
  await page.reload();
  await expectTally(page, '5 games');
  await page.goto('#/statistics');
  await expectFigures(page, { Played: 3 });
});

test.describe('persistent storage is asked for', () => {
  test.beforeEach(({ page }) =>
    page.addInitScript(() => {
      window.asked = 0;
      StorageManager.prototype.persist = async () => ++window.asked < 0;
    }),
  );

  test('once, after the first finished game', async ({ page }) => {
    await open(page, 'clock/7');
    await press(page, 'Space', 2);
    await storedRounds(page);
    expect(await page.evaluate('asked')).toBe(0);
    await playGames(page, 2);
    expect(await page.evaluate('asked')).toBe(1);
  });

  test('after the first game that is tallied', async ({ page }) => {
    await tally(page, 1);
    await expect.poll(() => page.evaluate('asked')).toBe(1);
  });
});

test.describe('in Safari', () => {
  test.use({ userAgent: SAFARI });

  test('the seven days are mentioned once, at the first ending', async ({ page }) => {
    await open(page, 'clock/7');
    await press(page, 'Space', 2);
    await expect(alert(page, 'seven days')).toHaveCount(0);
    await playGames(page, 1);
    await expect(alert(page, 'Home Screen')).toBeVisible();
    await page.reload();
    await open(page, 'clock/8');
    await playGames(page, 1);
    await expect(alert(page, 'seven days')).toHaveCount(0);
  });

  test('they are not mentioned on the Home Screen', async ({ page }) => {
    await page.addInitScript(() => Object.assign(navigator, { standalone: true }));
    await open(page, 'clock/7');
    await playGames(page, 1);
    await expectOutcome(page, 'playing');
    await expect(alert(page, 'seven days')).toHaveCount(0);
  });
});

test('erasing names classes and children, and erases them in every tab', async ({ page, context }) => {
  await tally(page, 2);
  await expect(page.locator('main')).toContainText('2 games');
  const other = await context.newPage();
  await other.goto('#/statistics');
  await button(other, 'Erase everything').click();
  await expect(other.getByRole('dialog')).toContainText(/classes.*children.*stickers.*settings/);
  await button(other.getByRole('dialog'), 'Erase everything').click();
  await expect(alert(other, 'has been erased')).toBeVisible();
  await expect(page.locator('main')).not.toContainText('2 games');
  expect(JSON.parse(await exported(other))).toMatchObject({ papers: [], rounds: [], history: [] });
});
