import { makeRecord } from '../../src/engine/record.ts';
import { playedRound } from '../rounds.ts';
import { button, expect, expectOutcome, LOST, LOST_AFTER, open, press, test, WON } from './fixtures.ts';
import {
  alert,
  expectFigures,
  faceUp,
  playGames,
  store,
  storedEndings,
  storedRounds,
  storeRounds,
  turn,
} from './saved.ts';

const UNSAVED = 'cannot save';
const SET_ASIDE = 'set aside';

async function lose(page) {
  await open(page, `clock/${LOST}`);
  await turn(page, LOST_AFTER);
  await expectOutcome(page, 'lost');
}

async function expectStatistics(page, figures) {
  await page.goto('#/statistics');
  await expectFigures(page, figures);
}

test('a reload at the first, a middle and the last move comes back to the same card, and the game counts once', async ({
  page,
}) => {
  await open(page, `clock/${LOST}`);
  const faces = () => page.locator('.card.up .face').evaluateAll((all) => all.map((face) => face.dataset.card));
  for (const [move, presses] of [
    [1, 1],
    [17, 16],
    [LOST_AFTER - 1, 18],
    [LOST_AFTER, 1],
  ]) {
    await turn(page, presses);
    await expect(faceUp(page)).toHaveCount(move);
    const before = await faces();
    await page.reload();
    await expect.poll(faces).toEqual(before);
  }
  await expectOutcome(page, 'lost');
  await expectStatistics(page, { Played: 1, Won: 0, 'Left unfinished': 0 });
});

test('a random deal is still luck after a reload, and the bare link resumes it', async ({ page }) => {
  await open(page, 'clock');
  await page.reload();
  await page.locator('.card').first().waitFor({ state: 'attached' });
  await press(page, 'Space', 2);
  const link = page.url();
  await page.goto('about:blank');
  await open(page, 'clock');
  await expect(faceUp(page)).toHaveCount(2);
  expect(page.url()).toBe(link);
  await playGames(page, 1);
  await page.goto('#/statistics');
  await expect(page.getByText(/You have won \d of 1 random deal\./)).toBeVisible();
});

test('a burst of moves is saved to the last, even if the page is left at once', async ({ page }) => {
  await open(page, `clock/${LOST}`);
  await turn(page, 30);
  await page.reload();
  await expect(faceUp(page)).toHaveCount(30);
});

test('a page closed straight after the last move keeps the result', async ({ page, context }) => {
  await open(page, `clock/${WON}`);
  await turn(page, 52);
  await page.close();
  await expectStatistics(await context.newPage(), { Played: 1, Won: 1 });
});

test('a result outlives a page that is left before it can write', async ({ page }) => {
  await open(page, `clock/${WON}`);
  await turn(page, 51);
  await page.evaluate(() => {
    document.body.dispatchEvent(new KeyboardEvent('keydown', { key: ' ', bubbles: true }));
    // From here on, the page can start no write.
    IDBDatabase.prototype.transaction = () => new Proxy({}, {});
    location.replace('about:blank');
  });
  await page.waitForURL('about:blank');
  await expectStatistics(page, { Played: 1, Won: 1 });
});

// The long version: GAMES=200 npx playwright test saving
const GAMES = Number(process.env.GAMES ?? 12);

test(`two tabs finish ${GAMES} games each, and every one is counted once`, async ({ page, context }) => {
  test.setTimeout(120_000 + GAMES * 4000);
  const tabs = [page, await context.newPage()];
  for (const [i, tab] of tabs.entries()) await open(tab, `clock/${i + 1}`);
  const [first, second] = await Promise.all(tabs.map((tab) => playGames(tab, GAMES)));
  await expectStatistics(page, { Played: 2 * GAMES, Won: first + second, 'Left unfinished': 0 });
});

test('undo, and a second tab on the same round, give no second result and erase none', async ({ page, context }) => {
  await open(page, `clock/${LOST}`);
  await press(page, 'Space', 5);
  const stale = await context.newPage();
  await open(stale, `clock/${LOST}`);
  await expect(faceUp(stale)).toHaveCount(5);
  await turn(page, LOST_AFTER - 5);
  await expectOutcome(page, 'lost');
  await press(page, 'z');
  await expectOutcome(page, 'playing');
  await press(page, 'Space');
  await expectOutcome(page, 'lost');
  await expect(alert(page, UNSAVED)).toHaveCount(0);
  await expectOutcome(stale, 'lost');
  await expectStatistics(page, { Played: 1, 'Left unfinished': 0 });
  expect(await storedEndings(page)).toHaveLength(1);
});

test('a round is unfinished from New deal until it is finished; an untouched deal is nothing', async ({ page }) => {
  await open(page, `clock/${LOST}`);
  await press(page, 'Space', 3);
  await press(page, 'n', 3);
  await expectStatistics(page, { Played: 0, 'Left unfinished': 1 });
  await open(page, `clock/${LOST}`);
  await turn(page, LOST_AFTER - 3);
  await expectOutcome(page, 'lost');
  await expectStatistics(page, { Played: 1, 'Left unfinished': 0 });
});

test('the row of an unfinished round opens that round, and not its replay', async ({ page }) => {
  await open(page, `clock/${LOST}`);
  await turn(page, 12);
  await press(page, 'r');
  await turn(page, 1);
  await page.goto('#/statistics');
  await page.getByRole('button', { name: /Left unfinished/ }).click();
  await page.getByRole('link', { name: 'Go on with this game' }).click();
  await expect(button(page, `Deal ${LOST}`)).toBeVisible();
  await expect(faceUp(page)).toHaveCount(12);
  await page.reload();
  await expect(faceUp(page)).toHaveCount(12);
});

test('the bare address opens the round in progress, though another game was opened since', async ({ page }) => {
  await open(page, `clock/${LOST}`);
  await turn(page, 20);
  await page.goto('#/watch/7');
  await button(page, 'Deal 7').waitFor();
  await page.goto('about:blank');
  await open(page, '');
  await expect(page).toHaveURL(new RegExp(`#/clock/${LOST}$`));
  await expect(faceUp(page)).toHaveCount(20);
});

test('deals that nobody moved in do not pile up', async ({ page }) => {
  await open(page, 'clock/1');
  const dealt = Array.from({ length: 80 }, (_, i) => makeRecord(playedRound(i + 2, { moves: 0 })));
  await store(
    page,
    'games',
    dealt.map((record) => [null, { record, state: 'untouched' }]),
  );
  await press(page, 'n');
  await expect.poll(async () => (await storedRounds(page)).length).toBe(50);
});

const HINDRANCES = {
  denied: (page) =>
    page.addInitScript(() => {
      const get = () => {
        throw new DOMException('Denied', 'SecurityError');
      };
      for (const name of ['indexedDB', 'localStorage']) Object.defineProperty(window, name, { get });
    }),
  silent: (page) =>
    page.addInitScript(() => {
      // Its patience is counted in seconds, which pass here in a twentieth of the time.
      const every = setInterval;
      window.setInterval = (act, time) => every(act, time / 20);
      IDBFactory.prototype.open = () => Object.setPrototypeOf(new EventTarget(), IDBOpenDBRequest.prototype);
    }),
  async full(page, baseURL) {
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Storage.overrideQuotaForOrigin', { origin: new URL(baseURL).origin, quotaSize: 1 });
  },
};

for (const [name, hinder] of Object.entries(HINDRANCES)) {
  test(`with storage ${name} the game plays on, and says once that it cannot save`, async ({ page, baseURL }) => {
    await hinder(page, baseURL);
    await lose(page);
    await expect(alert(page, UNSAVED)).toBeVisible();
    await button(page, 'Close').click();
    await press(page, 'n');
    await expectOutcome(page, 'playing');
    await playGames(page, 1);
    await expect(alert(page, UNSAVED)).toHaveCount(0);
    await page.goto('#/statistics');
    await expectFigures(page, { Played: 2 });
  });
}

test('the notice is withdrawn when a silent database answers, and its moves are saved', async ({ page }) => {
  await page.clock.install();
  await open(page, 'clock/7');
  // Every write queues behind a transaction that keeps asking.
  await page.evaluate(async () => {
    const { target } = await new Promise((resolve) => (indexedDB.open('clock-solitaire').onsuccess = resolve));
    const rounds = target.result.transaction('games', 'readwrite').objectStore('games');
    function hold() {
      if (!window.released) rounds.count().onsuccess = hold;
    }
    hold();
  });
  await turn(page, 5);
  await page.clock.runFor(9000);
  await expect(alert(page, UNSAVED)).toBeVisible();
  await page.evaluate('released = true');
  await expect(alert(page, UNSAVED)).toHaveCount(0);
  await page.reload();
  await expect(faceUp(page)).toHaveCount(5);
});

test('a connection that dies without a word is opened again, and no move is lost', async ({ page }) => {
  await page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    window.dead = new Set();
    IDBDatabase.prototype.transaction = function (...values) {
      if (dead.has(this)) throw new DOMException('Connection to Indexed Database server lost', 'UnknownError');
      window.latest = this;
      return transaction.apply(this, values);
    };
  });
  await open(page, `clock/${LOST}`);
  await turn(page, 3);
  await page.evaluate('dead.add(latest).size');
  await turn(page, LOST_AFTER - 3);
  await expectOutcome(page, 'lost');
  expect(await storedEndings(page)).toHaveLength(1);
  await expect(alert(page, UNSAVED)).toHaveCount(0);
});

test('statistics still open when nothing more can be written', async ({ page }) => {
  await lose(page);
  // More than a page of the ledger.
  const records = Array.from({ length: 300 }, (_, i) => makeRecord(playedRound(i + 1)));
  await storeRounds(page, records);
  await page.addInitScript(() => {
    const { put } = IDBObjectStore.prototype;
    // As on a full disk, the request is accepted and then its transaction fails.
    IDBObjectStore.prototype.put = function (...values) {
      const request = put.apply(this, values);
      request.addEventListener('success', () => this.transaction.abort());
      return request;
    };
  });
  await page.goto('about:blank');
  await expectStatistics(page, { Played: 301 });
});

const DAMAGE = {
  'an illegal move': (record) => ({ ...record, moves: 'turn turn turn' }),
  'a newer format': (record) => ({ ...record, format: 2 }),
  'no shape at all': () => 'rubbish',
};

for (const [name, damage] of Object.entries(DAMAGE)) {
  test(`a record with ${name} is set aside and reported, and the rest opens`, async ({ page }) => {
    await lose(page);
    await page.goto('about:blank');
    await open(page, 'clock/7');
    await press(page, 'Space', 3);
    await expectStatistics(page, { Played: 1 });
    const [, row] = (await store(page, 'games')).find(([, { record }]) => record.deal === '7');
    await store(page, 'games', [[null, { ...row, record: damage(row.record) }]]);
    await open(page, 'clock/7');
    await expect(alert(page, SET_ASIDE)).toBeVisible();
    await press(page, 'Space');
    await expect(faceUp(page)).toHaveCount(1);
    await expectStatistics(page, { Played: 1 });
    expect((await store(page, 'aside')).map(([, value]) => value)).toEqual([damage(row.record)]);
  });
}

test('a damaged ledger is made again from the games', async ({ page }) => {
  await lose(page);
  await expectStatistics(page, { Played: 1 });
  await store(page, 'ledger', [[1, '{"edition":1,"ro']]);
  await page.reload();
  await expectFigures(page, { Played: 1 });
});

test('only looking at a tab that has fallen behind does not set the game back', async ({ page, context }) => {
  await open(page, `clock/${LOST}`);
  await turn(page, 2);
  const ahead = await context.newPage();
  await open(ahead, `clock/${LOST}`);
  const lookAway = async () => {
    await page.getByRole('button', { name: 'Menu' }).click();
    await page.getByRole('dialog').press('Escape');
  };
  await lookAway();
  await expect(faceUp(ahead)).toHaveCount(2);
  await turn(ahead, 5);
  await expect(faceUp(page)).toHaveCount(7);
  await lookAway();
  await ahead.reload();
  await expect(faceUp(ahead)).toHaveCount(7);
});
