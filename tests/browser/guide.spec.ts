import { button, expect, expectAccessible, open, test } from './fixtures.ts';

const link = (page, name) => page.getByRole('link', { name });

test('How to play leads to the real cards and to the guide', async ({ page }) => {
  await open(page, 'clock/7');
  await button(page, 'How to play').click();
  await expect(link(page, 'Play with real cards')).toHaveAttribute('href', '#/real');
  await link(page, 'Full rules').click();
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Clock Patience');
  await page.goBack();
  await expect(button(page, 'Turn a card')).toBeVisible();
});

for (const [path, colorScheme] of [
  ['guide/de/', 'light'],
  ['guide/fr/grandfather/', 'dark'],
])
  test(`${path} is accessible and fits 320 px, in a ${colorScheme} system`, async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await page.emulateMedia({ colorScheme });
    await page.goto(path);
    await expectAccessible(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  });

// US Letter is the shorter sheet, and German has the longest words.
for (const [path, sheets] of [
  ['guide/de/', 2],
  ['guide/de/kingmaker/', 1],
])
  test(`${path} prints on ${sheets} of US Letter`, async ({ page }) => {
    await page.goto(path);
    const pdf = await page.pdf({ format: 'Letter' });
    expect(pdf.toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(sheets);
  });

test('before the script has run, the dial is already where the table will have it', async ({ page, context }) => {
  const waiting = await context.newPage();
  await waiting.route('**/*.js', (route) => route.abort());
  await waiting.goto('');
  await open(page, 'clock/7');
  await expect(page.locator('#front')).toHaveCount(0);
  const dialOf = (tab) => tab.locator('circle.case').boundingBox();
  for (const [width, height] of [
    [360, 640],
    [740, 360],
    [1024, 768],
    [1280, 800],
  ]) {
    for (const tab of [page, waiting]) await tab.setViewportSize({ width, height });
    const early = await dialOf(waiting);
    const gap = async () =>
      Math.max(...Object.entries(await dialOf(page)).map(([key, at]) => Math.abs(at - early[key])));
    await expect.poll(gap, `${width}×${height}`).toBeLessThan(1.5);
  }
});

test.describe('without scripts', () => {
  test.use({ javaScriptEnabled: false });

  test('the front page leads to the guide', async ({ page }) => {
    await page.goto('');
    await link(page, 'Read the rules').click();
    await expect(page.getByRole('heading', { name: 'Shuffle and deal' })).toBeVisible();
  });
});
