import { getPuzzle, solve } from '../../dist/index.js';
import {
  button,
  expect,
  expectAccessible,
  expectFits,
  expectOutcome,
  middleOf,
  open,
  pile,
  press,
  status,
  test,
} from './fixtures.ts';

const title = (page) => page.locator('.words h2');
const link = (page, name) => page.getByRole('link', { name, exact: true });

test('a newcomer solves the first lesson with one tap, and the map and the bare link follow', async ({ page }) => {
  await open(page, 'kingmaker');
  await expect(page).toHaveURL(/#\/kingmaker\?level=1$/);
  await pile(page, 6).click();
  await expect(title(page)).toHaveText('Flawless!');
  await button(page, 'Next level').dblclick({ delay: 60 });
  await expect(page).toHaveURL(/level=2$/);
  // The second tap came down where Trace now is.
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

const keptLoops = (page) => page.getByRole('group', { name: 'Kept loops' }).getByRole('button');

async function trace(page, ...hours) {
  for (const hour of hours) await pile(page, hour).click();
}

test('traced loops are kept, say where they cross, and spoil nothing', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await open(page, 'kingmaker?level=5');
  await expect(pile(page, 6)).toHaveAccessibleName("6 o'clock waits for 7 and 12");
  await button(page, 'Trace').click();
  await trace(page, 6, 7, 3, 9, 6);
  await trace(page, 12, 4, 2, 6, 12);
  await expect(keptLoops(page)).toHaveCount(2);
  await expect(status(page)).toContainText('It crosses your other loops at 6.');
  await expectFits(page);
  await expectAccessible(page);
  await button(page, 'Crown').click();
  await pile(page, 6).click();
  await expect(title(page)).toHaveText('Flawless!');
});

test('a loop is traced by one drag', async ({ page }) => {
  await open(page, 'kingmaker?level=5');
  await button(page, 'Trace').click();
  await page.mouse.move(...(await middleOf(pile(page, 6))));
  await page.mouse.down();
  for (const hour of [7, 3, 9, 6]) await page.mouse.move(...(await middleOf(pile(page, hour))), { steps: 2 });
  await page.mouse.up();
  await expect(keptLoops(page)).toHaveCount(1);
});

test("a level keeps its loops, crosses and Kings through a day's puzzle and a reload", async ({ page }) => {
  await open(page, 'kingmaker?level=13');
  await pile(page, 11).dblclick();
  await press(page, 'l');
  await page.keyboard.type('6786');
  await pile(page, 7).click({ button: 'right' });
  await expect(keptLoops(page)).toHaveCount(1);

  await open(page, 'kingmaker?day=2027-01-31');
  await expect(status(page)).toContainText('Turn every hour gold.');
  await press(page, '1');
  await page.goto('about:blank');
  await open(page, 'kingmaker?level=13');
  await expect(pile(page, 7)).toHaveAccessibleName(/ruled out/);
  await expect(keptLoops(page)).toHaveCount(1);
  await expect(pile(page, 11)).toHaveAccessibleName("11 o'clock is crowned");
});

test('hints come a step at a time, keep their loops, and are counted', async ({ page }) => {
  await open(page, 'kingmaker?level=5');
  await button(page, 'Hint').click();
  await expect(title(page)).toHaveText('Here is a loop');
  await expect(pile(page, 6)).toHaveAccessibleName(/on 1 kept loop/);
  await press(page, '6');
  await expect(status(page)).toContainText('Solved! With 1 hint.');
});

test('the chosen tool is marked in forced colours', async ({ page }) => {
  await page.emulateMedia({ forcedColors: 'active' });
  await open(page, 'kingmaker?level=5');
  const look = (name) =>
    button(page, name).evaluate((tool) => {
      const { backgroundColor, outlineStyle, borderTopWidth } = getComputedStyle(tool);
      return [backgroundColor, outlineStyle, borderTopWidth];
    });
  expect(await look('Crown')).not.toEqual(await look('Trace'));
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

  // Its result is shared by its number, and without the answer.
  const { deal, forks } = getPuzzle({ day: '2027-02-01' });
  await link(page, "Today's puzzle").click();
  for (const move of solve('kingmaker', deal, { forks }).moves) await pile(page, move.slice(2)).click();
  await button(page, 'Share').click();
  await expect(page.getByRole('textbox', { name: 'Message and link' })).toHaveValue(
    /^Kingmaker · No\. 397 · Flawless · \d+:\d\d\s👑\s\S+#\/kingmaker\?day=2027-02-01$/,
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
