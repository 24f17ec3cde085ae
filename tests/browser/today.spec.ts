import { dayPuzzle } from '../../src/analysis/kingmaker/puzzles.ts';
import { kingmaker } from '../../src/catalogue/kingmaker.ts';
import { entryOf } from '../../src/session/entry.ts';
import { playedRound } from '../rounds.ts';
import {
  button,
  expect,
  expectAccessibleInEveryTheme,
  expectFits,
  expectOutcome,
  open,
  pile,
  press,
  test,
  WON,
  withSettings,
} from './fixtures.ts';
import { alert, backupOf, expectFigures, faceUp, fileOf, importFile, turn } from './saved.ts';

// A Monday, whose puzzle is of the first grade.
const MONDAY = new Date('2027-02-01T12:00Z');
const link = (page, name) => page.getByRole('link', { name });
const todayLink = (page) => page.locator('.today-link');
const keepsake = (page) => page.locator('.keepsake');
const day = (page, date) => page.locator(`button[aria-label*=" ${date} 2027"]`);

async function finish(page) {
  await page.locator('main[data-outcome=playing] .card').first().waitFor({ state: 'attached' });
  await turn(page, 52);
  await keepsake(page).locator('a').waitFor();
}

async function erase(page) {
  await button(page, 'Erase everything').click();
  await button(page.getByRole('dialog'), 'Erase everything').click();
}

test.use({ timezoneId: 'UTC' });

test("the day's Clock earns a face and leads to the day's puzzle, and the mark goes when both are done", async ({
  page,
}) => {
  await page.clock.setFixedTime(MONDAY);
  await open(page, 'clock/7');
  await press(page, 'Space', 3);
  await todayLink(page).click();
  await expect(page.getByText('One day played')).toBeVisible();
  await link(page, /^Clock.*Play$/).click();
  await button(page, 'Turn a card').click();
  await todayLink(page).click();
  await link(page, /^Clock.*Carry on$/).click();
  await finish(page);
  await expect(keepsake(page)).toContainText(/New: .* Album: 1 of 13/);
  await expect(button(page, 'Back to my game')).toBeVisible();
  await expect(todayLink(page)).toHaveAccessibleName('Today, still to play');
  const struck = await page.getByRole('heading', { level: 2 }).textContent();

  await button(page, 'The day’s puzzle').click();
  await expect(page).toHaveURL(/#\/kingmaker\?day=2027-02-01$/);
  const { deal, forks } = dayPuzzle(20270201);
  for (const move of kingmaker.solve(deal.deck, { forks }).moves) await pile(page, move.slice(2)).click();
  await expectOutcome(page, 'won');
  await expect(todayLink(page)).toHaveAccessibleName('Today');
  await page.reload();
  await expect(todayLink(page)).toHaveAccessibleName('Today');

  await open(page, 'clock/daily');
  await button(page, 'Today').click();
  await expect(day(page, '1 February')).toHaveAccessibleName(new RegExp(`${struck}. Kingmaker · Flawless$`));
  await button(page, 'Share').click();
  await expect(page.getByRole('textbox')).toHaveValue(
    /^1 February 2027.*\nClock · Played\nKingmaker · Flawless\n.*\n.*#\/today$/,
  );
  await page.goto('#/statistics/kingmaker');
  await expectFigures(page, { Solved: 1, Flawless: 1 });
  await erase(page);
  await expect(todayLink(page)).toHaveAccessibleName('Today, still to play');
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
  await button(page, 'Games').click();
  await expect(link(page, `Clock Album: ${found} of 13`)).toBeVisible();
  await expect(page.getByRole('dialog').getByRole('heading', { level: 3 })).toHaveCount(8);
  await link(page, /^Learn/).click();
  await expect(page).toHaveURL(/#\/learn/);
});

test('the keepsake', async ({ page }) => {
  await test.step('a tap meant for the last card does not follow the keepsake that takes its place', async () => {
    await open(page, `clock/${WON}`);
    const followed = page.evaluate(
      () =>
        new Promise((resolve) =>
          new MutationObserver(() => {
            const tap = new MouseEvent('click', { detail: 1, bubbles: true, cancelable: true });
            const found = document.querySelector('.keepsake a');
            if (found) resolve(found.dispatchEvent(tap));
          }).observe(document.querySelector('.prompt'), { childList: true, subtree: true }),
        ),
    );
    await finish(page);
    await expect(keepsake(page)).toHaveText('A chosen deal earns no face Album: 0 of 13');
    expect(await followed).toBe(false);
    await expect(async () => {
      await keepsake(page).getByRole('link').click();
      expect(page.url()).toMatch(/#\/today$/);
    }).toPass();
  });

  await test.step('a chosen deal and a replay earn no face, and another game has none', async () => {
    await page.goBack();
    await keepsake(page).getByRole('link').waitFor();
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
    await expect(keepsake(page)).toContainText(/New: .* Album: 1 of 13/);
    // One deal after another, the history is not read again.
    expect(await reads.jsonValue()).not.toContain('ledger');
    await press(page, 'r');
    await finish(page);
    await expect(keepsake(page)).toHaveText('A replay earns no face Album: 1 of 13');
    await page.goto('#/statistics');
    await erase(page);
    await page.getByRole('link', { name: 'Play', exact: true }).click();
    await finish(page);
    await expect(keepsake(page)).toContainText(/New: .* Album: 1 of 13/);
    await open(page, `watch/${WON}`);
    await button(page, 'Turn a card').waitFor();
    await turn(page, 52);
    await expectOutcome(page, 'won');
    await expect(keepsake(page)).toHaveCount(0);
  });
});

test('in German, the header and the keepsake fit the smallest phone either way up', async ({ page }) => {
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
      for (const part of await page.locator('.header, .title span, .keepsake').all())
        await expect.poll(() => part.evaluate(isCut), `${game} at ${width}`).toBe(false);
    }
  }
  await expectFits(page);
});
