import { button, expect, open, press, test } from './fixtures.ts';

test('each first visit gets its own deal, with its link in the address bar', async ({ browser, baseURL }) => {
  const links = [];
  for (let visit = 0; visit < 2; visit++) {
    const page = await browser.newPage();
    await page.goto(baseURL);
    await expect(page).toHaveURL(/#\/clock\/\d{1,9}$/);
    links.push(page.url());
    await page.close();
  }
  expect(links[0]).not.toBe(links[1]);
});

test('a deal is reached by name, however the name is typed', async ({ page }) => {
  await open(page, 'sundial/7');
  await expect(page).toHaveURL(/#\/clock\/7$/);
  await button(page, 'Deal 7').click();
  const name = page.getByLabel('Go to a deal');
  await name.fill('<b>banana</b>');
  await name.press('Enter');
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('"<b>banana</b>" is not a deal');
  await name.fill('#482,113,907');
  await name.press('Enter');
  await expect(page).toHaveURL(/#\/clock\/482113907$/);
  await expect(button(page, 'Deal 482 113 907')).toBeVisible();
});

test('going to the deal in hand by its name leaves the game as it was', async ({ page }) => {
  await open(page, 'ferris/7?riders=2,5&seconds=0');
  await press(page, 'Space');
  await button(page, 'Deal 7').click();
  await expect(page.getByRole('dialog', { name: 'Deal 7' })).toBeVisible();
  await page.getByLabel('Go to a deal').fill('7');
  await press(page, 'Enter');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(page).toHaveURL(/#\/ferris\/7\?riders=2,5/);
  await expect(page.locator('.card.in-play')).toHaveCount(1);
});

for (const [name, key] of [
  ['New deal', 'n'],
  ['Replay', 'r'],
])
  test(`${name} in mid-game is taken back by Back, and by the table's own way back`, async ({ page }) => {
    await open(page, 'clock/7');
    await press(page, 'Space', 3);
    for (const back of [() => page.goBack(), () => button(page, 'Back to my game').click()]) {
      await press(page, key);
      await expect(button(page, 'Turn a card')).toBeVisible();
      await back();
      await expect(page.getByText('3 of 52 turned', { exact: true })).toBeVisible();
    }
    // Having been returned to, the game is in progress again.
    await page.goto('about:blank');
    await open(page, '');
    await expect(page.getByText('3 of 52 turned', { exact: true })).toBeVisible();
  });

test('looking at another screen or game leaves the game as it was', async ({ page }) => {
  await open(page, 'clock/7');
  await press(page, 'Space', 3);
  await button(page, 'Menu').click();
  await page.getByRole('link', { name: /^Watch/ }).click();
  await button(page, 'Menu').click();
  await page.getByRole('dialog').getByRole('link', { name: 'Statistics' }).click();
  await page.getByRole('link', { name: 'Back to Watch' }).first().click();
  await button(page, 'Menu').click();
  await page
    .getByRole('link', { name: /^Clock/ })
    .first()
    .click();
  await expect(page.getByText('3 of 52 turned', { exact: true })).toBeVisible();
});

test('every kind of link that the first release gave out opens what it did', async ({ page }) => {
  for (const [link, shown] of [
    ['clock/482%20113%20907', 'Deal 482 113 907'],
    ['travellers/pysol:ms7', 'pysol:ms7'],
    ['clock/daily:2027-01-31', '31 Jan'],
    ['peek/7', /par 2/i],
    ['watch/8', 'Deal 8'],
    ['ferris/7?riders=1,3&seconds=75', '75'],
    ['grandfather/pysol:7', 'pysol:7'],
    ['odds/class?wins=9&games=60', '9 wins'],
    ['odds/try?games=1000&from=1', '1,000'],
    ['odds/wait?games=13', '13 games'],
    ['odds/length?games=2000&from=1', '2,000'],
    ['odds/why?deal=922', 'card 48'],
    ['statistics/peek', 'PeekNo games'],
    ['statistics/calm', 'CalmNo games'],
    ['statistics/learn', 'Progress'],
  ]) {
    await page.goto(`#/${link}`);
    await expect(page.locator('main'), link).toContainText(shown);
    await expect(page.locator('.problem:not(:empty)'), link).toHaveCount(0);
  }
});

test('a bad link is refused with its cause, and a way on', async ({ page }) => {
  for (const [link, cause] of [
    ['clock/banana', '"banana" is not a deal'],
    ['clock/0', 'these deals run from 1 to 9007199254740991'],
    ['clock/deck:ABC', 'does not spell a whole deck'],
    ['clock/daily:2027-02-30', 'is not a calendar date'],
    ['poker/7', 'no game or screen called "poker"'],
  ]) {
    await page.goto(`#/${link}`);
    await expect(page.locator('main')).toContainText(cause);
    await page.locator('main').getByRole('link', { name: 'Play Clock' }).click();
    await expect(button(page, 'Turn a card')).toBeVisible();
  }
});
