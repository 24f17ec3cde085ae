import { button, expect, expectAccessibleInEveryTheme, press, status, test } from './fixtures.ts';

const heading = (page) => page.getByRole('heading', { level: 2 });

test('the steps go from the shuffle to both endings, by button or key, and each is read out', async ({ page }) => {
  await page.goto('#/real');
  await expect(heading(page)).toHaveText('Shuffle well');
  await expect(button(page, 'Previous')).toHaveCount(0);
  await button(page, 'Next').click();
  await expect(status(page)).toContainText('Deal once round the clock. Picture a clock');
  await press(page, 'Space', 5);
  await expect(heading(page)).toContainText('you lose');
  await press(page, 'ArrowRight', 2);
  await expect(heading(page)).toContainText('you win');
  await expect(button(page, 'Start again')).toBeVisible();
});

test('a reload keeps the step, and an address past the last step opens the first', async ({ page }) => {
  await page.goto('#/real/9');
  await expect(heading(page)).toHaveText('Shuffle well');
  await press(page, 'ArrowRight', 3);
  await expect(page).toHaveURL(/#\/real\/4$/);
  await page.reload();
  await expect(heading(page)).toHaveText('Turn the centre’s top card');
});

test('the focus is kept when Previous goes away', async ({ page }) => {
  await page.goto('#/real/2');
  await button(page, 'Previous').press('Enter');
  await expect(button(page, 'Next')).toBeFocused();
});

test.describe('on the smallest phone, in German', () => {
  test.use({ viewport: { width: 320, height: 568 }, locale: 'de' });

  test('a step is accessible, and needs no scrolling', async ({ page }) => {
    await page.goto('#/real/7');
    await expect(button(page, 'Weiter')).toBeInViewport({ ratio: 1 });
    await expectAccessibleInEveryTheme(page);
  });
});
