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
  await button(page, 'Next level').click();
  await expect(page).toHaveURL(/level=2$/);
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

test('looking and pencilling spoil nothing, and a puzzle resumes with its marks', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await open(page, 'kingmaker?level=5');
  await expect(pile(page, 6)).toHaveAccessibleName("6 o'clock waits for 3 and 11");
  await button(page, 'Look').click();
  await pile(page, 6).click();
  await expect(page.locator('.way.looked')).toHaveCount(2);
  await button(page, 'Rule out').click();
  await pile(page, 3).click();
  await button(page, 'Crown').click();
  await pile(page, 7).click({ button: 'right' });
  await pile(page, 10).dblclick();
  await expect(gold(page)).toHaveCount(4);
  await expectFits(page);
  await expectAccessible(page);

  await page.reload();
  await expect(page.locator('.ruled-out')).toHaveText(['3', '7']);
  await expect(pile(page, 10)).toHaveAccessibleName("10 o'clock is crowned");
  await press(page, '6');
  await expect(title(page)).toHaveText('Flawless!');
});

test('hints come a step at a time, and are counted', async ({ page }) => {
  await open(page, 'kingmaker?level=4');
  for (const words of ['These wait for each other', 'Two loops, one King', 'Crown 2']) {
    await button(page, 'Hint').click();
    await expect(title(page)).toHaveText(words);
  }
  await press(page, '2');
  await expect(status(page)).toContainText('Solved! With 3 hints.');
});

test('the last King starts the clock, which a press skips', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await page.clock.install();
  await open(page, 'kingmaker?level=1');
  await page.clock.pauseAt(Date.now() + 600_000);
  await press(page, '6');
  await expect(button(page, 'Skip')).toBeVisible();
  await expectOutcome(page, 'playing');
  await pile(page, 3).click();
  await expectOutcome(page, 'won');
});

test("a day's puzzle is found in a worker, goes by its date, and leaves her level as it was", async ({ page }) => {
  await open(page, 'kingmaker?level=5');
  await press(page, '0');
  await expect(gold(page)).toHaveCount(4);
  const worker = page.waitForEvent('worker');
  await open(page, 'kingmaker?day=2027-01-31');
  await worker;
  await expect(status(page)).toHaveText('31 January 2027. Turn every hour gold. Crown four hours.');
  await expect(page).toHaveURL(/#\/kingmaker\?day=2027-01-31$/);
  await press(page, '1');
  await open(page, 'kingmaker?level=5');
  await expect(pile(page, 10)).toHaveAccessibleName("10 o'clock is crowned");
});

test("a day's result is shared by its date, and without the answer", async ({ page }) => {
  const { deal, forks } = getPuzzle({ day: '2027-02-01' });
  await open(page, 'kingmaker?day=2027-02-01');
  for (const move of solve('kingmaker', deal, { forks }).moves) await pile(page, move.slice(2)).click();
  await button(page, 'Share').click();
  await expect(page.getByRole('textbox', { name: 'Message and link' })).toHaveValue(
    /^Kingmaker · 1 February 2027 · 👑👑 Flawless\s\S+#\/kingmaker\?day=2027-02-01$/,
  );
});

test("a grade's puzzle keeps its deal through a reload, and another grade can be picked", async ({ page }) => {
  await open(page, 'kingmaker?grade=3');
  await expect(page).toHaveURL(/kingmaker\/\d+\?forks=1,2,4,5,7,8,10,11&grade=3$/);
  const address = page.url();
  await page.reload();
  await button(page, 'Grade 3').click();
  expect(page.url()).toBe(address);
  await button(page, 'Another puzzle of grade 5').click();
  await expect(status(page)).toHaveText('Grade 5. Turn every hour gold. Crown three hours.');
});

test('a link cannot pass a deal off as a level, and a wrong one says why', async ({ page }) => {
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
