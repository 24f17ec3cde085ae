import { kingmaker } from '../../src/games/kingmaker/index.ts';
import { dayPuzzle } from '../../src/games/kingmaker/puzzles.ts';
import { entryOf } from '../../src/records/entry.ts';
import { playedRound } from '../rounds.ts';
import {
  button,
  expect,
  expectAccessibleInEveryTheme,
  expectFits,
  expectOutcome,
  LOST,
  middleOf,
  open,
  openAnother,
  pile,
  press,
  stillness,
  test,
  WON,
  withSettings,
} from './fixtures.ts';
import { alert, backupOf, expectFigures, faceUp, fileOf, importFile, turn } from './saved.ts';

// A Monday, whose puzzle is of the first grade.
const MONDAY = new Date('2027-02-01T12:00Z');
const link = (page, name) => page.getByRole('link', { name });
const reward = (page) => page.locator('.reward');
const day = (page, date) => page.locator(`button[aria-label*=" ${date} 2027"]`);

async function finish(page) {
  await page.locator('main[data-outcome=playing] .card').first().waitFor({ state: 'attached' });
  await turn(page, 52);
  await reward(page).locator('a').first().waitFor();
}

async function openToday(page) {
  await button(page, 'Menu').click();
  await link(page, /^Today/).click();
}

async function expectMenuToSay(page, words) {
  await button(page, 'Menu').click();
  await expect(link(page, /^Today/)).toContainText(words);
  await press(page, 'Escape');
}

async function erase(page) {
  await button(page, 'Erase everything').click();
  await button(page.getByRole('dialog'), 'Erase everything').click();
}

test.use({ timezoneId: 'UTC' });

test("the day's Clock earns a face and leads to the day's puzzle, and the menu says when both are done", async ({
  page,
}) => {
  await page.clock.setFixedTime(MONDAY);
  await open(page, 'clock/7');
  await press(page, 'Space', 3);
  await openToday(page);
  await expect(page.getByText('One day played')).toBeVisible();
  await link(page, /^Clock.*Play$/).click();
  await button(page, 'Turn a card').click();
  await openToday(page);
  await link(page, /^Clock.*Carry on$/).click();
  await finish(page);
  await expect(reward(page)).toContainText('First face');
  await expect(button(page, 'Back to my game')).toBeVisible();
  await expectMenuToSay(page, 'The day’s Clock and puzzle');
  const [struck] = (await page.locator('.words p').textContent()).split(':');

  await button(page, 'The day’s puzzle').click();
  await expect(page).toHaveURL(/#\/kingmaker\?day=2027-02-01$/);
  const { deal, forks } = dayPuzzle(20270201);
  for (const move of kingmaker.solve(deal.deck, { forks }).moves) await pile(page, move.slice(2)).click();
  await expectOutcome(page, 'won');
  await expectMenuToSay(page, 'Done for today');
  await page.reload();
  await expectMenuToSay(page, 'Done for today');

  await open(page, 'clock/daily');
  await button(page, 'Today').click();
  await expect(day(page, '1 February')).toHaveAccessibleName(new RegExp(`${struck}. Kingmaker · Flawless$`));
  await button(page, 'Share').click();
  await expect(page.getByRole('textbox')).toHaveValue(
    /^1 February 2027.*\nClock · Played\nKingmaker · .*Flawless.*\n👑\n.*\n.*#\/today$/,
  );
  await page.goto('#/statistics/kingmaker');
  await expectFigures(page, { Solved: 1, Flawless: 1 });
  await erase(page);
  await expectMenuToSay(page, 'The day’s Clock and puzzle');
  await open(page, 'clock');
  await expect(faceUp(page)).toHaveCount(0);
});

test('a past day is played from the calendar without forging a run, and midnight turns the page', async ({ page }) => {
  await page.clock.install({ time: MONDAY });
  await page.goto('#/today');
  await button(page, 'Earlier month').click();
  await day(page, '24 January').press('ArrowDown');
  await press(page, 'Enter');
  await page
    .getByRole('dialog', { name: /31 January 2027/ })
    .getByRole('link', { name: /^Clock/ })
    .click();
  await finish(page);
  await page.goBack();
  await expect(day(page, '31 January')).toHaveAccessibleName(/The clock/);
  await expect(page.getByText('One day played')).toBeVisible();

  await button(page, 'Later month').click();
  await expect(day(page, '2 February')).toHaveCount(0);
  await page.clock.fastForward('12:00:01');
  await expect(day(page, '2 February')).toHaveAttribute('aria-current', 'date');
  await expect(link(page, /^Clock.*Play$/)).toHaveAttribute('href', '#/clock/daily:2027-02-02');
  await expect(page.getByText('One day played')).toBeVisible();
});

test('a month of play comes with a backup, and fills Today and the shelf in every theme', async ({ page }) => {
  const month = Array.from({ length: 30 }, (_, i) => `2027-01-${String(i + 2).padStart(2, '0')}`);
  const rounds = month.map((date) => playedRound(`daily:${date}`, { origin: 'daily', startedAt: Date.parse(date) }));
  const found = new Set(rounds.map((round) => entryOf(round).score.hours)).size;
  await page.clock.setFixedTime(MONDAY);
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto('#/statistics');
  await importFile(page, fileOf(backupOf(rounds)));
  await expect(alert(page, 'Games added: 30.')).toBeVisible();
  await expect(page.locator('.history span.muted').first()).toHaveText('Deal of the day');
  await page.goto('#/today?month=2027-01');
  await expect(page.getByText('30 days running')).toBeVisible();
  await expect(page.locator('button[aria-label*="2027. Clock · The clock"]')).toHaveCount(30);
  await expect(page.getByRole('region', { name: `Album: ${found} of 13` }).getByRole('listitem')).toHaveCount(13);
  await expect(page.getByText('Not found yet')).toHaveCount(13 - found);
  expect(await page.locator('main').evaluate((main) => main.scrollWidth)).toBe(320);
  await expectAccessibleInEveryTheme(page);
  await button(page, 'Menu').click();
  await expect(link(page, `Clock Album: ${found} of 13`)).toBeVisible();
  await expect(page.getByRole('dialog').locator('.shelf a')).toHaveCount(9);
  await link(page, /^Learn/).click();
  await expect(page).toHaveURL(/#\/learn/);
});

test('a tap meant for the last card does not follow the reward that takes its place', async ({ page }) => {
  await open(page, `clock/${WON}`);
  await finish(page);
  const face = await middleOf(reward(page).locator('svg'));
  await press(page, 'r');
  await button(page, 'Turn a card').waitFor();
  await turn(page, 51);
  await stillness(page);
  await page.mouse.click(...face);
  await reward(page).locator('a').first().waitFor();
  await page.evaluate('window.tappingQuickly = true');
  await page.mouse.click(...face);
  await expect(page).toHaveURL(/#\/clock/);
  await page.evaluate('window.tappingQuickly = false');
  await page.mouse.click(...face);
  await expect(page).toHaveURL(/#\/today$/);
});

test('the first face explains the album, and neither a chosen deal nor a replay earns one', async ({ page }) => {
  await open(page, `clock/${LOST}`);
  await finish(page);
  await expect(reward(page)).toContainText('A chosen deal earns no face Album: 0 of 13');
  await press(page, 'n');
  await finish(page);
  await expect(reward(page)).toContainText(/First face: .* Collect all 13 in the album/);
  await press(page, 'r');
  await finish(page);
  await expect(reward(page)).toContainText('A replay earns no face Album: 1 of 13');
});

test("a day's Clock that is opened early earns no face until its day", async ({ page }) => {
  await page.clock.setFixedTime(MONDAY);
  await open(page, 'clock/daily:2027-02-02');
  await finish(page);
  await expect(reward(page)).toContainText('No face until its day Album: 0 of 13');
});

test('one deal after another, the history is not read again', async ({ page }) => {
  await open(page, 'clock');
  await finish(page);
  const reads = await page.evaluateHandle(() => {
    const stores = [];
    const { getAll } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.getAll = function (...range) {
      stores.push(this.name);
      return getAll.apply(this, range);
    };
    return stores;
  });
  await press(page, 'n');
  await finish(page);
  expect(await reads.jsonValue()).not.toContain('ledger');
});

test('another game has no album', async ({ page }) => {
  await open(page, `watch/${WON}`);
  await turn(page, 52);
  await expectOutcome(page, 'won');
  await expect(reward(page)).toHaveCount(0);
});

test('an ending counts the games without a win, and leads to the luck chart', async ({ page }) => {
  const losses = [1, 2, 3, 4, 5, 7, 8, 9].map((number) => playedRound(`pysol:${number}`, { origin: 'random' }));
  await page.goto('#/statistics');
  await importFile(page, fileOf(backupOf(losses)));
  await expect(alert(page, 'Games added: 8.')).toBeVisible();
  await open(page, `clock/${LOST}`);
  await finish(page);
  await link(page, 'Game 9, and no win yet. Half of all players have won by now.').click();
  await expect(page.getByRole('heading', { name: 'Your luck' })).toBeInViewport();
});

test('after a win, an ending counts the games since', async ({ page }) => {
  await open(page, `clock/${WON}`);
  await finish(page);
  await expect(reward(page)).toContainText('1 win in 1 game.');
  await openAnother(page, `clock/${LOST}`);
  await finish(page);
  await expect(reward(page)).toContainText('1 game since your last win.');
});

test('a face from the album goes on the clock, stays through a reload, and comes off again', async ({ page }) => {
  await open(page, 'clock');
  await finish(page);
  for (const worn of [1, 0]) {
    await page.goto('#/today');
    await page.locator('.album').getByRole('button').click();
    await page.reload();
    await expect(page.getByText('On your clock', { exact: true })).toHaveCount(worn);
    await open(page, 'clock/7');
    await expect(page.locator('.face-case')).toHaveCount(worn);
  }
});

test('in German, the header and the reward fit the smallest phone either way up', async ({ page }) => {
  await withSettings(page, { language: 'de' });
  await page.clock.setFixedTime(MONDAY);
  const isCut = (element) =>
    element.scrollWidth > element.clientWidth || element.scrollHeight > element.clientHeight + 1;
  const sizes = [
    [320, 568],
    [568, 320],
  ];
  for (const game of ['grandfather/7', 'kingmaker?level=1', 'clock/daily']) {
    await open(page, game);
    if (game === 'clock/daily') {
      await button(page, /^1\. Februar/).waitFor();
      await turn(page, 52);
      await button(page, 'Rätsel des Tages').waitFor();
    }
    // Each game starts at the size that the last one ended at.
    for (const [width, height] of sizes.reverse()) {
      await page.setViewportSize({ width, height });
      await expect(page.locator('main')).toHaveClass(width > height ? /wide/ : /tall/);
      for (const part of await page.locator('.header, .title span, .reward').all())
        await expect.poll(() => part.evaluate(isCut), `${game} at ${width}`).toBe(false);
    }
  }
  await expectFits(page);
});
