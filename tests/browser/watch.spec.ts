import {
  button,
  expect,
  expectFits,
  expectOutcome,
  open,
  pile,
  press,
  status,
  test,
  withSettings,
} from './fixtures.ts';

test.use({ reducedMotion: 'reduce' });

/** Deal pysol:6 turns its fourth King early, and the best choice saves it. */
async function reachTheChoice(page) {
  await withSettings(page, { speed: 5 });
  await open(page, 'watch/pysol:6');
  await press(page, 'p');
  await expect(page.getByRole('heading', { name: 'A second chance' })).toBeVisible();
}

test('the hint names the best card and its chance, and that card wins by keyboard alone', async ({ page }) => {
  await reachTheChoice(page);
  await expect(page.locator('.target')).toHaveCount(16);
  await expectFits(page);
  await press(page, 'Space');
  await press(page, 'h');
  await expect(status(page)).toHaveText("Take the bottom card at 2 o'clock. It wins 2 in 16 (13%).");
  await press(page, 'Space');
  await press(page, 'p');
  await expectOutcome(page, 'won');
});

test('any other card of that pile loses, with no third chance', async ({ page }) => {
  await reachTheChoice(page);
  await page.reload();
  await pile(page, '2.2').click();
  await button(page, 'Auto').click();
  await expectOutcome(page, 'lost');
  await expect(status(page)).toContainText('The King came back');
});
