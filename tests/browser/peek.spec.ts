import { button, drag, expect, expectOutcome, open, pile, press, status, test } from './fixtures.ts';
import { storedEndings } from './saved.ts';

// Its loops are 2, and 7→10→9→11.
const PUZZLE = 'peek/pysol:3';
// Its only loop is 2→5.
const LESSON = 'peek/pysol:24';
const king = (page) => button(page, /^King of \w+, at/).first();
const expectScore = (page, score) => expect(page.locator('.progress-line')).toHaveText(score);

test('the lesson counts as helped, and a puzzle is then solved at par by a tap and a drag, as the help says', async ({
  page,
}) => {
  await open(page, LESSON);
  await king(page).click();
  await pile(page, 2).click();
  await button(page, 'Start clock').click();
  await expectOutcome(page, 'won');
  expect(await storedEndings(page)).toMatchObject([{ helped: true }]);
  await press(page, 'n');
  await expectScore(page, '0 exchanges · par 2');

  await open(page, PUZZLE);
  await expect(status(page)).toContainText('pysol:3');
  await button(page, 'How to play').click();
  await expect(page.getByRole('dialog')).toContainText('Tap or drag a King to exchange it with a bottom card.');
  await expect(page.getByRole('dialog')).toContainText(
    'Par is the fewest exchanges that can do it: one for each loop.',
  );
  await press(page, 'Escape');
  await expectScore(page, '0 exchanges · par 2');
  await expect(page.locator('.sun')).toHaveText(['1']);
  await expect(page.locator('.large-card .face')).toHaveCount(0);
  const { width, height } = await pile(page, '12king').boundingBox();
  expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
  await pile(page, 2).click();
  await expect(status(page)).toHaveText('Choose a King first.');
  await king(page).click();
  await press(page, 'Escape');
  await expect(status(page)).toHaveText('Put back.');
  await king(page).click();
  await pile(page, 2).click();
  await expect(status(page)).toContainText(
    "King of Hearts exchanged with the Two of Diamonds at 2 o'clock. 1 exchange · par 2.",
  );
  await page.reload();
  await drag(page, king(page), pile(page, 7));
  await expectScore(page, '2 exchanges · par 2');
  await button(page, 'Start clock').click();
  await expectOutcome(page, 'won');
  await expect(page.getByRole('heading', { name: 'Solved at par!' })).toBeVisible();

  await open(page, 'peek/pysol:12');
  await expect(status(page)).toContainText('It comes out as it lies');
  await expect(page.locator('.sun')).toHaveCount(12);
});

test('starting with a loop left is no loss, and help comes in steps whose moves win by keyboard', async ({ page }) => {
  await open(page, PUZZLE);
  await press(page, 'Space');
  await expect(page.getByRole('heading', { name: 'A loop was left' })).toBeVisible();
  await button(page, 'Undo').click();
  await expect(button(page, 'Start clock')).toBeVisible();
  await press(page, 'h', 2);
  await button(page, 'Move it').click();
  await expectScore(page, '1 exchange · par 2');
  await expect(button(page, 'Start clock')).toBeVisible();
  expect(await storedEndings(page)).toEqual([]);
  await press(page, 'z');
  await expectScore(page, '0 exchanges · par 2');

  await press(page, 'h');
  await expect(status(page)).toHaveText('Two loops to break. A King under any one hour breaks its loop: 2→2.');
  await expect(page.locator('.way')).toHaveCount(1);
  const focused = () => page.evaluate(() => document.activeElement.ariaLabel ?? '');
  while (!(await focused()).startsWith('Bottom card')) await press(page, 'Tab');
  for (let loop = 0; loop < 2; loop++) {
    await press(page, 'h', 2);
    const [, card, hour] = /Put the (.+) under (.+)\./.exec(await status(page).textContent());
    for (const wanted of [card, `Bottom card at ${hour}`]) {
      while (!(await focused()).includes(wanted)) await press(page, 'ArrowRight');
      await press(page, 'Enter');
    }
  }
  await expect(status(page)).toContainText('No loop is left');
  while ((await page.evaluate(() => document.activeElement.textContent)) !== 'Start clock')
    await press(page, 'Shift+Tab');
  // It read "Move it" a moment ago, and so waits out a double press.
  await expect(button(page, 'Start clock')).toBeEnabled();
  await press(page, 'Enter');
  await expectOutcome(page, 'won');
});

test('the first puzzle is a lesson, and later ones have the chosen par', async ({ page }) => {
  await open(page, 'peek');
  await expect(page.getByRole('heading', { name: 'These hours wait for each other' })).toBeVisible();
  await expect(page.locator('.way')).toHaveCount(2);
  await expect(button(page, 'Start clock')).toHaveCount(0);
  await button(page, /^Deal \d/).click();
  // Even the usual par leaves the lesson.
  await page.getByRole('radio', { name: '2' }).check();
  await expectScore(page, '0 exchanges · par 2');
  await page.getByRole('radio', { name: '6' }).check();
  await press(page, 'Escape');
  await expectScore(page, '0 exchanges · par 6');
  const chosen = page.url();
  await press(page, 'n');
  await expect(page).not.toHaveURL(chosen);
  await expectScore(page, '0 exchanges · par 6');
});
