import { readFile } from 'node:fs/promises';
import { parse } from 'csv-parse/sync';
import { simulate } from '../../dist/simulation/simulate.js';
import {
  button,
  expect,
  expectAccessible,
  expectOutcome,
  LOST,
  LOST_AFTER,
  press,
  status,
  test,
  WON,
  withSettings,
} from './fixtures.ts';

test.use({ reducedMotion: 'reduce' });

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

test('a run plays new deals, and its copied link reproduces it', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto('#/odds');
  await expectResult(page, { games: 100 });
  await button(page, '10,000,000').click();
  await expect.poll(() => linked(page).games).toBe(1e7);
  const range = linked(page);
  await expectResult(page, range);
  await expect(status(page)).toContainText('in 10,000,000 games');
  const rows = await downloaded(page);
  expect(rows.at(-1)).toMatchObject({ games: 1e7, wins: simulate({ ...range, winsOnly: true }).wins });

  await button(page, 'Copy link').click();
  await expect(status(page)).toContainText('copied', { ignoreCase: true });
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  const other = await context.newPage();
  await other.goto(copied);
  await reaches(other, 'finished');
  expect(await downloaded(other)).toEqual(rows);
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

test('a new run replaces a running one, and leaving ends it', async ({ page }) => {
  await page.goto('#/odds/try?games=1e13');
  await reaches(page, 'running');
  await button(page, '1,000').click();
  await expect.poll(() => linked(page).games).toBe(1000);
  await reaches(page, 'finished');
  await expectResult(page, linked(page));
  await page.goto('#/odds/try?games=1e13');
  await expect.poll(() => page.workers().length).toBeGreaterThan(0);
  await page.goto('#/clock/1');
  await expect.poll(() => page.workers().length).toBe(0);
});

test('workers that cannot be loaded are reported', async ({ page, context }) => {
  await context.route(/worker.*\.js/, (route) => route.abort());
  await page.goto('#/odds');
  await expect(status(page)).toContainText('could not be played');
});

test('a winning tile opens a deal that is won on the table', async ({ page }) => {
  await page.goto('#/odds');
  const won = page.getByRole('link', { name: /turned, won/ });
  await expect(won).toHaveCount(simulate({ games: 100 }).wins);
  // The keyboard can fold the tiles away and pass them.
  const fold = page.getByText('Each tile is a game');
  await fold.press('Enter');
  await press(page, 'Tab');
  await expect(page.getByText('The mathematics')).toBeFocused();
  await fold.press('Enter');
  await won.first().click();
  await expectOutcome(page, 'playing');
  await press(page, 'Space', 52);
  await expectOutcome(page, 'won');
});

test('the lengths are those of the same games, even after a run that counted only wins', async ({ page }) => {
  await page.goto('#/odds/try?games=2,000,000&from=9');
  await reaches(page, 'finished');
  await step(page, 'How close do games get?');
  await expect(page.getByRole('heading', { name: 'How close do games get?' })).toBeFocused();
  await expect(status(page)).toContainText('Cards turned, on average, in 2,000,000 games');
  const rows = await downloaded(page);
  const { turned } = simulate({ games: 2e6, from: 9 });
  expect(rows.map((row) => row.games)).toEqual(rows.map((row) => turned[row.turned] ?? 0));
  await page.getByText('As a table').click();
  await expect(page.getByRole('row')).toHaveCount(50);
  await expect(page.getByRole('row').last()).toContainText('7.6923%');
});

test('the slider gives the chance of a win within so many games', async ({ page }) => {
  await page.goto('#/odds/wait?games=10');
  await page.getByRole('slider').press('ArrowLeft');
  await page.reload();
  await expect(page.getByRole('slider')).toHaveAttribute('aria-valuetext', /within 9 games: 51\.3%/);
  expect((await downloaded(page))[1]).toEqual({ games: 2, within: 25 / 169 });
});

test('both proofs follow the deal shown', async ({ page }) => {
  await page.goto(`#/odds/why?deal=${LOST}`);
  await expect(headline(page)).toHaveText([RegExp(`card ${LOST_AFTER}: a loss`), /loops?: a loss/]);
  await expect(page.locator('.proof-line .face')).toHaveCount(LOST_AFTER);
  expect((await downloaded(page)).at(-1)).toEqual({ order: LOST_AFTER, card: expect.stringMatching(/^K/) });
  expect(await downloaded(page, 1)).toHaveLength(12);
  await field(page, 'Deal').fill(WON);
  await press(page, 'Enter');
  await expect(headline(page)).toHaveText([/a win/, /a win/]);
  await expect(status(page)).toHaveText(/last card: a win.*centre: a win/);
  await button(page, 'A loss').last().click();
  await expect(page.locator('.proof-dial')).toBeInViewport();
  await expect(headline(page)).toHaveText([/a loss/, /a loss/]);
  await expect(field(page, 'Deal')).toHaveValue(/^\d+$/);
});

test("a class's result is tested exactly, and an impossible one refused", async ({ page }) => {
  await page.goto('#/odds/class');
  await expect(headline(page)).toHaveText(/In 100 games.*from 3 to 13 wins/);
  async function check(wins, games) {
    await field(page, 'Wins').fill(wins);
    await field(page, 'Games').fill(games);
    await press(page, 'Enter');
  }
  await check('0', '13');
  await expect(status(page)).toContainText(/fair shuffle explains.*0 to 3 wins.*0 wins or fewer is 35\.3%/);
  await check('2', '2');
  await expect(status(page)).toContainText(/unusually many.*0\.6%/);
  await check('10', '1,000');
  await page.reload();
  await expect(headline(page)).toHaveText(/unusually few/);
  for (const [wins, games, message] of [
    ['14', '13', /more wins than games/],
    ['-1', '13', /number of wins/],
    ['1', '2.5', /number of games/],
  ]) {
    await check(wins, games);
    await expect(page.getByRole('main').getByRole('alert')).toHaveText(message);
    await expect(field(page, 'Wins')).toHaveValue(wins);
    await expect(headline(page)).toHaveCount(0);
  }
});

test('a bad link names its fault', async ({ page }) => {
  for (const [link, message] of [
    ['try?games=0', /number of games/],
    ['length?games=5&from=9007199254740990', /past the last deal/],
    ['wait?games=81', /from 1 to 80/],
    ['why?deal=<b>', /"<b>" is not a deal/],
  ]) {
    await page.goto(`#/odds/${link}`);
    await expect(page.getByRole('main').getByRole('alert')).toHaveText(message);
  }
});

test('without a clipboard the link is shown to be copied', async ({ page }) => {
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  await page.goto('#/odds/wait?games=20');
  await button(page, 'Copy link').click();
  await expect(field(page, 'Link to this experiment')).toHaveValue(page.url());
});

for (const [theme, width, height] of [
  ['light', 320, 568],
  ['dark', 1280, 800],
]) {
  test(`every step is accessible and fits the width: ${theme}, ${width} px`, async ({ page }) => {
    await withSettings(page, { theme });
    await page.setViewportSize({ width, height });
    for (const link of ['try?games=20', 'try?games=1000', 'length', 'wait', 'why', 'class?wins=9&games=60']) {
      await page.goto(`#/odds/${link}`);
      await page.reload();
      await page.getByText('As a table').first().click();
      await expect(page.getByRole('table')).toBeVisible();
      await expectAccessible(page);
      expect(await page.locator('main').evaluate((main) => main.scrollWidth - main.clientWidth), link).toBe(0);
    }
  });
}
