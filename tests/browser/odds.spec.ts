import { readFile } from 'node:fs/promises';
import { parse } from 'csv-parse/sync';
import { parseDeal } from '../../dist/cards/deal.js';
import { playClock } from '../../dist/games/clock/playout.js';
import { simulate } from '../../dist/simulation/simulate.js';
import { button, expect, expectAccessible, LOST, LOST_AFTER, press, status, test, WON } from './fixtures.ts';

const headline = (page) => page.locator('.lab-headline');
const field = (page, name) => page.getByRole('textbox', { name, exact: true });
const step = (page, name) => page.getByRole('link', { name }).last().click();
const reaches = (page, state) => expect(page.locator('.lab-progress')).toHaveAttribute('data-status', state);
const grouped = (count) => count.toLocaleString('en-GB');

function linked(page) {
  const query = new URLSearchParams(page.url().split('?')[1]);
  return { games: Number(query.get('games')), from: Number(query.get('from')) };
}

function expectResult(page, range) {
  const { wins, games } = simulate({ ...range, winsOnly: true });
  return expect(headline(page)).toHaveText(RegExp(`^${grouped(wins)} wins? in ${grouped(games)} games$`));
}

async function downloaded(page, which = 0) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Download CSV').nth(which).click(),
  ]);
  return parse(await readFile(await download.path()), { columns: true, cast: true });
}

test.describe('an endless run can be replaced, left or stopped', () => {
  test.beforeEach(async ({ page }) => {
    // The work is handed out slowly, to leave the processor free.
    await page.addInitScript(() => {
      const { postMessage } = Worker.prototype;
      Worker.prototype.postMessage = function (shard) {
        setTimeout(() => postMessage.call(this, shard), 40);
      };
    });
  });

  test('a new run replaces a running one, and leaving ends it', async ({ page }) => {
    await page.goto('#/odds/try?games=1e13');
    await reaches(page, 'running');
    await button(page, '1,000').click();
    await expect.poll(() => linked(page).games).toBe(1000);
    await reaches(page, 'finished');
    await expectResult(page, linked(page));
    await page.goto('#/odds/try?games=1e13');
    await expect.poll(() => page.workers().length).toBeGreaterThan(0);
    await page.goto('#/deck');
    await expect.poll(() => page.workers().length).toBe(0);
  });

  test('stopping keeps the games played, and the link is to just those', async ({ page }) => {
    await page.goto('#/odds/try?games=1e13&from=5');
    await expect(page.locator('.lab-progress')).toContainText(/played\. About .* to go/);
    await button(page, 'Stop').click();
    await reaches(page, 'stopped');
    await expect.poll(() => page.workers().length).toBe(0);
    const range = linked(page);
    expect(range.games).toBeLessThan(1e13);
    await expectResult(page, range);
    await page.reload();
    await reaches(page, 'finished');
    await expectResult(page, range);
  });
});

test('workers that cannot be loaded are reported', async ({ page, context }) => {
  await context.route(/worker.*\.js/, (route) => route.abort());
  await page.goto('#/odds');
  await expect(status(page)).toContainText('could not be played');
});

test.describe('a run gives the counts of the simulator', () => {
  test('the gold tiles link to the deals that are won', async ({ page }) => {
    await page.goto('#/odds');
    const won = page.getByRole('link', { name: /turned, won/ });
    await expect(won).toHaveCount(simulate({ games: 100 }).wins);
    for (const link of await won.evaluateAll((tiles) => tiles.map(({ hash }) => hash)))
      expect(playClock(parseDeal(link.replace('#/clock/', '')).deck).won, link).toBe(true);
    // The keyboard can fold the tiles away and pass them.
    const fold = page.getByText('Each tile is a game');
    await fold.press('Enter');
    await press(page, 'Tab');
    await expect(page.getByText('The mathematics')).toBeFocused();
  });

  test('a run plays new deals, and its copied link reproduces it', async ({ page, context }) => {
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    await page.goto('#/odds');
    await expectResult(page, { games: 100 });
    await button(page, '100,000').click();
    await expect.poll(() => linked(page).games).toBe(1e5);
    const range = linked(page);
    await expectResult(page, range);
    await expect(status(page)).toContainText('in 100,000 games');
    const rows = await downloaded(page);
    expect(rows.at(-1)).toMatchObject({ games: 1e5, wins: simulate({ ...range, winsOnly: true }).wins });

    await button(page, 'Copy link').click();
    await expect(status(page)).toContainText('copied', { ignoreCase: true });
    const copied = await page.evaluate(() => navigator.clipboard.readText());
    expect(copied).toBe(page.url());
    await page.reload();
    await reaches(page, 'finished');
    expect(await downloaded(page)).toEqual(rows);
  });

  test('the lengths are those of the same games, even after a run that counted only wins', async ({ page }) => {
    await page.goto('#/odds/try?games=1.1M&from=9');
    await reaches(page, 'finished');
    await step(page, 'How close do games get?');
    await expect(page.getByRole('heading', { name: 'How close do games get?' })).toBeFocused();
    await expect(status(page)).toContainText('Cards turned, on average, in 1,100,000 games');
    const rows = await downloaded(page);
    const { turned } = simulate({ games: 1.1e6, from: 9 });
    expect(rows.map((row) => row.games)).toEqual(rows.map((row) => turned[row.turned] ?? 0));
    await page.getByText('As a table').click();
    await expect(page.getByRole('row')).toHaveCount(50);
    await expect(page.getByRole('row').last()).toContainText('7.6923%');
  });

  test("stopping the lengths leaves the other step's finished result alone", async ({ page }) => {
    await page.goto('#/odds/try?games=1.2M');
    await reaches(page, 'finished');
    const result = await headline(page).textContent();
    // The new run gets only its first shards, so it cannot end before it is stopped.
    await page.evaluate(() => {
      const { postMessage } = Worker.prototype;
      Worker.prototype.postMessage = function (shard) {
        if (shard.from === 1) this.addEventListener('message', () => (window.hasPlayed = true));
        if (shard.from < 1000) postMessage.call(this, shard);
      };
    });
    await step(page, 'How close do games get?');
    await page.waitForFunction(() => window.hasPlayed);
    await button(page, 'Stop').click();
    await expect.poll(() => linked(page).games).toBeLessThan(1.2e6);
    await step(page, 'Try it');
    await reaches(page, 'finished');
    await expect(headline(page)).toHaveText(result);
  });
});

test.describe('each of the other steps follows its link and its controls', () => {
  test('the slider gives the chance of a win, and without a clipboard its link is shown', async ({ page }) => {
    await page.addInitScript(() => delete Navigator.prototype.clipboard);
    await page.goto('#/odds/wait?games=10');
    await page.getByRole('slider').press('ArrowLeft');
    await page.reload();
    await expect(page.getByRole('slider')).toHaveAttribute('aria-valuetext', /within 9 games: 51\.3%/);
    expect((await downloaded(page))[1]).toEqual({ games: 2, within: 25 / 169 });
    await button(page, 'Copy link').click();
    await expect(field(page, 'Link to this experiment')).toHaveValue(page.url());
  });

  test("a class's result is tested exactly, and an impossible one refused", async ({ page }) => {
    await page.goto('#/odds/class');
    await expect(headline(page)).toHaveText(/In 100 games.*from 3 to 13 wins/);
    async function check(wins, games) {
      await field(page, 'Wins').fill(wins);
      await field(page, 'Games').fill(games);
      await press(page, 'Enter');
    }
    await check('96', '1,000');
    await expect(status(page)).toContainText(/unusually many.*may be luck/);
    await page.reload();
    await expect(headline(page)).toHaveText(/unusually many/);
    await expect(page.getByRole('link', { name: 'See what a poor shuffle does' })).toHaveAttribute(
      'href',
      '#/odds/shuffle',
    );
    await check('14', '13');
    await expect(page.getByRole('main').getByRole('alert')).toHaveText(/more wins than games/);
    await expect(field(page, 'Wins')).toHaveValue('14');
    await expect(headline(page)).toHaveCount(0);
  });

  test('a run and a class get the same verdict on the same result', async ({ page }) => {
    for (const [wins, run, ours] of [
      [13, /fits 1 in 13/, /fair shuffle explains/],
      [14, /unusually far/, /unusually many/],
    ]) {
      let from = 1;
      while (simulate({ games: 100, from }).wins !== wins) from += 100;
      await page.goto(`#/odds/try?games=100&from=${from}`);
      await expect(status(page)).toContainText(run);
      await page.goto(`#/odds/class?games=100&wins=${wins}`);
      await expect(status(page)).toContainText(ours);
    }
  });

  test("hand shuffles give the simulator's counts, and the pack mixes with the slider", async ({ page }) => {
    await page.goto('#/odds/shuffle?by=riffle&pack=reversed&times=0');
    const order = () =>
      page.locator('.mixing i').evaluateAll((cards) => cards.map((card) => card.getBoundingClientRect().x));
    const isSorted = async () => (await order()).every((x, i, all) => i === 0 || x > all[i - 1]);
    await expect.poll(isSorted).toBe(true);
    await page.getByRole('slider').press('ArrowRight');
    await expect.poll(isSorted).toBe(false);
    const { wins } = simulate({ games: 40_000, shuffle: 'riffle:1', pack: 'reversed' });
    await expect(page.locator('.lab-figure')).toHaveText(`${(wins / 400).toFixed(1)}%`);
    expect((await downloaded(page))[1]).toEqual({ shuffles: 1, games: 40_000, wins, rate: wins / 40_000 });
  });

  test('both proofs follow the deal shown', async ({ page }) => {
    await page.goto(`#/odds/why?deal=${LOST}`);
    await expect(headline(page)).toHaveText([RegExp(`card ${LOST_AFTER}: a loss`), /loops?: a loss/]);
    await expect(page.locator('.card-line [data-card]')).toHaveCount(LOST_AFTER);
    expect((await downloaded(page)).at(-1)).toEqual({ order: LOST_AFTER, card: expect.stringMatching(/^K/) });
    expect(await downloaded(page, 1)).toHaveLength(12);
    await button(page, 'One step back').first().click();
    await expect(page.locator('.card-line [data-card]')).toHaveCount(LOST_AFTER - 1);
    await button(page, 'One step back').last().click();
    await expect(status(page)).toContainText("at 12 o'clock points to");
    await field(page, 'Deal').fill(WON);
    await press(page, 'Enter');
    await expect(headline(page)).toHaveText([/a win/, /a win/]);
    await expect(status(page)).toHaveText(/last card: a win.*centre: a win/);
    await button(page, 'A loss').last().click();
    await expect(page.locator('.proof-dial')).toBeInViewport();
    await expect(headline(page)).toHaveText([/a loss/, /a loss/]);
    await expect(field(page, 'Deal')).toHaveValue(/^\d+$/);
  });

  test('a bad link names its fault', async ({ page }) => {
    for (const [link, message] of [
      ['try?games=0', /number of games/],
      ['length?games=5&from=9007199254740990', /past the last deal/],
      ['wait?games=81', /from 1 to 80/],
      ['shuffle?by=juggling', /by=juggling/],
      ['why?deal=<b>', /"<b>" is not a deal/],
    ]) {
      await page.goto(`#/odds/${link}`);
      await expect(page.getByRole('main').getByRole('alert')).toHaveText(message);
    }
  });
});

test('every step is accessible in light and dark, and fits a phone and a desk', async ({ page }) => {
  const spill = () => page.locator('main').evaluate((main) => main.scrollWidth - main.clientWidth);
  const links = ['try?games=20', 'length', 'wait', 'try?games=1000', 'why', 'class?wins=9&games=60', 'shuffle'];
  for (const link of links) {
    await page.setViewportSize({ width: 320, height: 568 });
    await page.goto(`#/odds/${link}`);
    const fold = page.locator(`[data-step=${link.split('?')[0]}] summary`, { hasText: 'As a table' }).first();
    await fold.waitFor();
    // Every table is one component, and axe is slow over cells, so it sees only the shortest.
    const isShortest = link === 'shuffle';
    if (!isShortest) await expectAccessible(page, ['dark']);
    await fold.press('Enter');
    await expect(page.getByRole('table')).toBeVisible();
    if (isShortest) await expectAccessible(page, ['dark']);
    expect(await spill(), link).toBe(0);
    await page.setViewportSize({ width: 1280, height: 800 });
    expect(await spill(), link).toBe(0);
    // A wide screen shows the steps' names and hides the heading, alike in every step.
    if (isShortest) await expectAccessible(page, ['dark']);
  }
});
