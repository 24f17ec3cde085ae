import { getPuzzle, solve } from '../../dist/index.js';
import {
  button,
  expect,
  expectAccessible,
  expectFits,
  expectOutcome,
  open,
  pile,
  press,
  status,
  test,
} from './fixtures.ts';

const title = (page) => page.locator('.words h2');
const link = (page, name) => page.getByRole('link', { name, exact: true });
const gold = (page) => page.locator('.hour.gold');

test('a newcomer solves the first lesson with one tap, and the map and the bare link follow her', async ({ page }) => {
  await open(page, 'kingmaker');
  await expect(page).toHaveURL(/#\/kingmaker\?level=1$/);
  await pile(page, 6).click();
  await expect(title(page)).toHaveText('Flawless!');
  await button(page, 'Next level').dblclick({ delay: 60 });
  await expect(page).toHaveURL(/level=2$/);
  // The second tap came down where Look now is.
  await expect(button(page, 'Crown')).toHaveAttribute('aria-pressed', 'true');
  // 1 o'clock is on no loop.
  await press(page, '1');
  await expect(status(page)).toContainText('This loop has no King');
  await expect(page.locator('.way.loop-0')).toHaveCount(3);
  await button(page, 'Undo').click();
  await press(page, '5');
  await expect(status(page)).toContainText('Solved! With 1 King taken back.');

  await link(page, 'Levels').click();
  await expect(link(page, 'Level 2, Solved')).toBeVisible();
  await expectAccessible(page);
  await link(page, 'Level 1, Flawless').click();
  await expectOutcome(page, 'playing');
  await open(page, 'kingmaker');
  await expect(page).toHaveURL(/level=3$/);
});

test("looking and pencilling spoil nothing, and a level keeps its marks through a day's puzzle and a reload", async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await open(page, 'kingmaker?level=5');
  await expect(pile(page, 6)).toHaveAccessibleName("6 o'clock waits for 3 and 11");
  await button(page, 'Look').click();
  await pile(page, 6).click();
  await expect(page.locator('.way.looked')).toHaveCount(2);
  await button(page, 'Rule out').click();
  await pile(page, 3).click();
  await press(page, 'x');
  await pile(page, 7).click({ button: 'right' });
  await pile(page, 10).dblclick();
  await expect(gold(page)).toHaveCount(4);
  await expectFits(page);
  await expectAccessible(page);

  const worker = page.waitForEvent('worker');
  await open(page, 'kingmaker?day=2027-01-31');
  await worker;
  await expect(status(page)).toHaveText('31 January 2027. Turn every hour gold. Crown four hours.');
  await expect(page).toHaveURL(/#\/kingmaker\?day=2027-01-31$/);
  await press(page, '1');
  await page.goto('about:blank');
  await open(page, 'kingmaker?level=5');
  await expect(page.locator('.ruled-out')).toHaveText(['3', '7']);
  await expect(pile(page, 10)).toHaveAccessibleName("10 o'clock is crowned");
  await press(page, '6');
  await expect(title(page)).toHaveText('Flawless!');
});

test('hints come a step at a time and are counted, and three loops are shown without arrows', async ({ page }) => {
  await open(page, 'kingmaker?level=4');
  for (const words of ['These wait for each other', 'Two loops, one King', 'Crown 2']) {
    await button(page, 'Hint').click();
    await expect(title(page)).toHaveText(words);
  }
  await press(page, '2');
  await expect(status(page)).toContainText('Solved! With 3 hints.');

  await open(page, 'kingmaker?level=38');
  await expect(status(page)).toContainText('Level 38.');
  for (const loop of ['5 to 11', '3 to 8', '1 to 7', '5 to 11 to 5. Loop: 3 to 8']) {
    await button(page, 'Hint').click();
    await expect(status(page)).toContainText(`Loop: ${loop}`);
  }
  await expect(page.locator('.way')).toHaveCount(0);
  await expect(page.locator('.hour.loop-1')).toHaveText(['3', '8', '9']);
});

test('the last King starts the clock, which a press skips, and the map turns to the next day', async ({ page }) => {
  await page.clock.install({ time: new Date(2027, 0, 31, 23, 0) });
  await open(page, 'kingmaker?level=1');
  await page.clock.pauseAt(new Date(2027, 0, 31, 23, 30));
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await expect(page.locator('.still')).toHaveCount(0);
  await press(page, '6');
  await expect(button(page, 'Skip')).toBeVisible();
  await expectOutcome(page, 'playing');
  await pile(page, 3).click();
  await expectOutcome(page, 'won');

  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.clock.resume();
  await page.goto('#/levels');
  await expect(link(page, "Today's puzzle")).toHaveAttribute('href', /day=2027-01-31$/);
  await page.clock.fastForward('31:00');
  await expect(link(page, "Today's puzzle")).toHaveAttribute('href', /day=2027-02-01$/);

  // Its result is shared by its date, and without the answer.
  const { deal, forks } = getPuzzle({ day: '2027-02-01' });
  await link(page, "Today's puzzle").click();
  for (const move of solve('kingmaker', deal, { forks }).moves) await pile(page, move.slice(2)).click();
  await button(page, 'Share').click();
  await expect(page.getByRole('textbox', { name: 'Message and link' })).toHaveValue(
    /^Kingmaker · 1 February 2027 · 👑👑 Flawless\s\S+#\/kingmaker\?day=2027-02-01$/,
  );
});

test("a grade's link keeps its deal, no link can pass a deal off as a level, and a wrong one says why", async ({
  page,
}) => {
  await open(page, 'kingmaker?grade=3');
  await expect(page).toHaveURL(/kingmaker\/\d+\?forks=1,2,4,5,7,8,10,11&grade=3$/);
  const address = page.url();
  await page.reload();
  await button(page, 'Grade 3').click();
  expect(page.url()).toBe(address);
  await button(page, 'Another puzzle of grade 5').click();
  await expect(status(page)).toHaveText('Grade 5. Turn every hour gold. Crown three hours.');

  await open(page, 'kingmaker/325?forks=&level=60');
  await expect(button(page, 'Deal 325')).toBeVisible();
  for (const [wrong, reason] of [
    ['?level=61', 'the levels run from 1 to 60'],
    ['?day=2027-02-30', 'is not a calendar date'],
    ['/7?forks=13', 'cannot be the forks'],
    ['/1', 'needs five Kings'],
  ]) {
    await page.goto(`#/kingmaker${wrong}`);
    await expect(page.getByRole('alert').filter({ hasText: reason })).toBeVisible();
  }
  await link(page, 'Play Kingmaker').click();
  await expectOutcome(page, 'playing');
});

test.describe(() => {
  test.use({ locale: 'ja', viewport: { width: 320, height: 568 } });
  test('the Japanese name is whole on the smallest phone', async ({ page }) => {
    await open(page, 'kingmaker');
    const hidden = () => page.locator('.title span').evaluate((name) => name.scrollWidth - name.clientWidth);
    await expect.poll(hidden).toBe(0);
  });
});
