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
  withSettings,
} from './fixtures.ts';
import { turn } from './saved.ts';

/** Deal pysol:6 turns its fourth King early, and the best choice saves it. */
async function reachTheChoice(page) {
  await expectOutcome(page, 'playing');
  await turn(page, 36);
  await expect(page.getByRole('heading', { name: 'A second chance' })).toBeVisible();
}

test('the hint names the best card, which wins by keyboard alone, and another loses as the help says', async ({
  page,
}) => {
  await withSettings(page, { speed: 5 });
  await open(page, 'watch/pysol:6');
  await reachTheChoice(page);
  await expect(status(page)).toContainText('King of Diamonds. A second chance.');
  await expect(page.locator('.target')).toHaveCount(10);
  await expectFits(page);
  await press(page, 'Space');
  await press(page, 'h');
  await expect(status(page)).toHaveText("Take the bottom card at 2 o'clock. It wins 2 in 16 (13%).");
  await expect(button(page, 'Take this card')).toBeEnabled();
  await press(page, 'Space', 2);
  await expect(status(page)).not.toContainText('Not there');
  await press(page, 'p');
  await expectOutcome(page, 'won');
  await expect(page.locator('.words')).toContainText('With help');

  await press(page, 'r');
  await reachTheChoice(page);
  await button(page, 'How to play').click();
  await expect(page.getByRole('dialog')).toContainText(
    'exchange it for any face-down card, and play on with that card.',
  );
  await expect(page.getByRole('dialog')).toContainText(
    'The game ends when the King comes up again. You win if it is the last card.',
  );
  await press(page, 'Escape');
  await page.reload();
  await pile(page, 2).click();
  await button(page, "Second card from the bottom of 2 at 2 o'clock").click();
  await button(page, 'Auto').click();
  await expectOutcome(page, 'lost');
  await expect(status(page)).toContainText('The King came back');
  await button(page, 'Why?').click();
  await expect(status(page)).toContainText('Another card would have won');
});

test('the choice stays with the player, whatever comes in the frame before it is drawn', async ({ page }) => {
  const choice = page.getByRole('heading', { name: 'A second chance' });
  await page.clock.install();
  await open(page, 'watch/pysol:6');
  await page.clock.pauseAt(Date.now() + 600_000);
  await turn(page, 34);
  await expect(page.locator('.card.up')).toHaveCount(34);
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await expect(page.locator('.still')).toHaveCount(0);
  await press(page, 'p');
  // Any key has the table drawn, which starts autoplay's wait of 750 ms.
  await press(page, 'Shift');
  await page.clock.runFor(749);
  await press(page, 'Space');
  await page.clock.runFor(200);
  await expect(choice).toBeVisible();

  await press(page, 'z');
  const { x, y, width, height } = await pile(page, 'card').boundingBox();
  await press(page, 'Space');
  await page.mouse.click(x + width / 2, y + height / 2);
  await expect(choice).toBeVisible();
});

test('a double tap takes no card, and on the smallest phone every pile and card is 44 px', async ({ page }) => {
  const smallest = () =>
    page
      .locator('.target')
      .evaluateAll((all) => Math.min(...all.flatMap(({ offsetWidth, offsetHeight }) => [offsetWidth, offsetHeight])));
  await page.setViewportSize({ width: 320, height: 568 });
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
  await open(page, 'watch/37');
  await turn(page, 32);
  await pile(page, 9).click();
  await page.clock.runFor(180);
  await pile(page, 9).click({ force: true });
  await expect(page.getByRole('heading', { name: 'A second chance' })).toBeVisible();
  expect(await smallest()).toBeGreaterThanOrEqual(44);

  await page.clock.runFor(700);
  await page.locator('.target').first().focus();
  await press(page, 'Enter', 2);
  await expect(page.locator('.words')).toContainText('The gold bar shows how deep that is.');
  await expect(page.locator('.target:focus')).toHaveCount(1);
  expect(await smallest()).toBeGreaterThanOrEqual(44);
  await page.clock.resume();
  await expect(page.locator('[aria-disabled=true]')).toHaveCount(0);
  await expectFits(page);
  await expectAccessible(page);
  await press(page, 'Escape');
  await expect(page.getByRole('heading', { name: 'A second chance' })).toBeVisible();
});
