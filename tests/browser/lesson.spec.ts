import { readFile } from 'node:fs/promises';
import { simulate } from '../../dist/simulation/simulate.js';
import { button, expect, expectAccessible, press, status, test } from './fixtures.ts';
import { alert, exported, fileOf, importFile } from './saved.ts';

test.use({ viewport: { width: 1280, height: 720 } });

const slide = (page) => page.locator('.slide');
const total = (page) => page.locator('.counting > p');
const column = (page, name) => page.getByRole('button', { name: RegExp(`^${name}: `) });
const SLIDES = 'game guess deal play tally reveal toy line arrows verdict mixing'.split(' ');
const ANSWER = /\b13\b|thirteen|7\.7|7\.69/i;

async function openTally(page) {
  await page.goto('#/lesson/3');
  await total(page).waitFor();
}

async function openSlide(page, name) {
  await page.goto(`#/lesson/${name}`);
  await page.locator(`[data-slide=${name}] > h1 + *`).waitFor({ state: 'attached' });
}

/** Presses a clicker's forward button until the lesson says this. */
async function clickOn(page, words) {
  for (let presses = 0; presses < 12 && !words.test(await slide(page).innerText()); presses++)
    await press(page, 'PageDown');
  await expect(slide(page)).toContainText(words);
}

/** Text that is under so many pixels as drawn, and whatever does not fit. The print on a card's face is a picture. */
function faultsOnScreen(page, smallest = 24) {
  return page.evaluate((smallest) => {
    const faults = [];
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const { data, parentElement: holder } = texts.currentNode;
      if (!data.trim() || !holder.checkVisibility() || holder.closest('.spoken, .face')) continue;
      const { a = 1, b = 0 } = holder.getScreenCTM?.() ?? {};
      const size = Number.parseFloat(getComputedStyle(holder).fontSize) * Math.hypot(a, b);
      if (size < smallest - 0.05) faults.push(`${size} px: ${data}`);
    }
    for (const { scrollHeight, clientHeight, scrollWidth, clientWidth } of document.querySelectorAll('main, .slide'))
      if (scrollHeight > clientHeight || scrollWidth > clientWidth) faults.push(`scrolls: ${location.hash}`);
    return faults;
  }, smallest);
}

test('a clicker gives the whole lesson, legibly, and keeps the answer until the fourth step', async ({ page }) => {
  const legible = () => expect.poll(() => faultsOnScreen(page)).toEqual([]);
  async function secret() {
    await legible();
    expect(`${await page.title()} ${await page.locator('body').ariaSnapshot()}`).not.toMatch(ANSWER);
  }
  await page.goto('#/lesson');
  await expect(slide(page)).toContainText('Start with the centre pile');
  await press(page, 'ArrowRight');
  await expect(status(page)).toHaveText("Four of Clubs goes to 4 o'clock.");
  await clickOn(page, /We struck 9 hours, and lost/);
  await secret();

  await clickOn(page, /How often/);
  for (const guess of [5, 5, 100, 2]) await column(page, `1 in ${guess}`).click();
  await button(page, 'Undo').click();
  await expect(total(page)).toHaveText('3 guesses');
  await secret();
  for (const words of [/How to deal/, /riffle at least seven/, /No games yet/]) {
    await clickOn(page, words);
    await secret();
  }
  await page.keyboard.type('0479tjqqqq');
  await expect(total(page)).toHaveText('4 wins in 10 games');
  await secret();

  await clickOn(page, /Our 10 games: 1 in 2\.5/);
  await expect(page.getByRole('img', { name: '1 in 5: 2' })).toBeVisible();
  await clickOn(page, /just one of them: 1 in 13/);
  await expect(slide(page)).toContainText('1,000,000 by computer: 1 in 13.0');
  const heights = await page
    .locator('.hour-bars .computer')
    .evaluateAll((bars) => bars.map((bar) => bar.getBoundingClientRect().height));
  const { hours } = simulate({ games: 1e6 });
  expect(heights.map((height) => height / heights[12])).toEqual(
    Object.values(hours).map((games) => expect.closeTo(games / hours[12], 3)),
  );
  await legible();

  for (const [words, drawn, count] of [
    [/1 won out of 2/, '.toy figure', 2],
    [/2 won out of 6/, '.toy figure.won', 2],
    [/6 won out of 24/, '.toy-deal', 24],
    [/12 won out of 24/, '.toy-deal.won', 12],
    [/13 piles/, '.toy-dots circle', 720],
    [/Jack of Hearts/, '.card-line [data-card]', 3],
    [/ends with a King/, '.card-line [data-card]', 48],
    [/points to 10 o'clock/, '.tangle-arrow', 2],
    [/1 loop/, '.tangle-pile.looped', 3],
    [/unusually many wins/, 'a[href="#/lesson/mixing"]', 1],
    [/Won after 3 riffles: 2\.\d%/, '.mixing i', 52],
  ]) {
    // The last figure comes from another thread, and is not pressed for.
    await clickOn(page, drawn === '.mixing i' ? /Won after 3 riffles/ : words);
    await expect(slide(page)).toContainText(words);
    await expect(page.locator(drawn)).toHaveCount(count);
    await legible();
  }

  // Going back finds the slide before as it was left.
  await page.getByRole('link', { name: '5 Why' }).click();
  await button(page, 'More hours').click();
  await button(page, 'More suits').click();
  await expect(slide(page)).toContainText('240 won out of 720');
  await press(page, 'PageUp');
  await expect(slide(page)).toContainText('just one of them');
  await press(page, 'n');
  await expect(page.getByText('26–30 min')).toHaveCount(0);
  await page.getByRole('link', { name: 'Leave the lesson' }).click();
  await expect(button(page, 'Menu')).toBeVisible();
});

test('a tally takes taps, keys and pastes, undoes them, and is the same after a reload and in a second tab', async ({
  page,
  context,
}) => {
  await openTally(page);
  await column(page, '12 hours').dblclick();
  // A key that is held counts once.
  for (let i = 0; i < 3; i++) await page.keyboard.down('7');
  await page.keyboard.up('7');
  await expect(status(page)).toHaveText('7 hours. 2 wins in 3 games');

  await button(page, 'Paste').click();
  const pasted = page.getByRole('textbox');
  await pasted.fill('Name\tHours\nAnn\t12\nBo\t<b>\nCy\t4');
  await expect(page.getByRole('dialog')).toContainText('Line 3: “<b>” is not a number of hours');
  await button(page, 'Add to the tally').press('Enter');
  await press(page, 'Escape');
  await expect(total(page)).toHaveText('2 wins in 3 games');
  await button(page, 'Paste').click();
  await expect(pasted).toHaveValue(/Ann/);
  await pasted.fill('Name\tHours\nAnn\t12\nBo\t0\nCy\t4');
  await button(page, 'Add to the tally').click();
  await button(page, 'Paste').click();
  await button(page, 'Only wins and games').click();
  await page.getByLabel('Wins', { exact: true }).fill('1');
  await page.getByLabel('Games', { exact: true }).fill('20');
  await press(page, 'Enter');
  await expect(total(page)).toHaveText('4 wins in 26 games');

  await page.reload();
  await expect(slide(page)).toContainText('19 losses without hours');
  const other = await context.newPage();
  await openTally(other);
  await press(other, 'Backspace');
  await expect(total(page)).toHaveText('3 wins in 6 games');
  await Promise.all([page.keyboard.type('11111'), other.keyboard.type('22222')]);
  for (const tab of [page, other]) await expect(total(tab)).toHaveText('3 wins in 16 games');
});

test.describe('in German', () => {
  test.use({ locale: 'de-DE' });

  test('classes are kept apart, pooled, exported for a German spreadsheet, and deleted', async ({ page }) => {
    await openTally(page);
    await page.keyboard.type('q55');
    await button(page, /^Klassen/).click();
    await page.getByLabel('Diese Klasse').fill('=7ä');
    // The second tap of two falls where the old class has just been listed.
    await button(page, 'Neue Klasse').dblclick();
    await expect(page.getByRole('dialog').getByRole('listitem')).toHaveCount(1);
    await expect(page.getByLabel('Diese Klasse')).toHaveValue('Gruppe 2');
    await press(page, 'Escape');
    await press(page, '5');
    await expect(total(page)).toHaveText('0 Siege in 1 Spiel');
    await button(page, /^Klassen/).click();
    await page.getByLabel('Mitzählen: =7ä').check();
    await expect(total(page)).toHaveText('1 Sieg in 4 Spielen');
    const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'CSV speichern').click()]);
    const lines = (await readFile(await download.path(), 'utf8')).split('\r\n');
    expect([lines[0], lines[6], lines[19]]).toEqual(['\ufeffclass;hours;games', "'=7ä;5;2", 'Gruppe 2;5;1']);
    await button(page, '=7ä löschen').dblclick();
    await button(page, 'Endgültig löschen').click();
    await page.reload();
    await expect(total(page)).toHaveText('0 Siege in 1 Spiel');
  });

  test('the longest words fit the projector, small phones and the paper', async ({ page }) => {
    await openTally(page);
    await page.keyboard.type('q5573');
    for (const name of SLIDES) {
      await openSlide(page, name);
      for (const [width, height, smallest] of [
        [1280, 720, 24],
        [740, 360, 0],
        [320, 568, 0],
      ]) {
        await page.setViewportSize({ width, height });
        await expect.poll(() => faultsOnScreen(page, smallest), `${width} px`).toEqual([]);
      }
      if (['tally', 'reveal', 'toy', 'mixing'].includes(name)) await expectAccessible(page, ['dark']);
    }

    await page.goto('#/lesson/worksheet');
    await expect(page.getByRole('article')).toHaveCount(1);
    await expectAccessible(page, ['dark']);
    expect(await page.locator('.page').evaluate((all) => all.scrollWidth - all.clientWidth)).toBe(0);
    // Thirty copies for the class must not bring thirty of the answers.
    expect(await page.locator('main').textContent()).not.toMatch(ANSWER);
    const pages = async (format) => (await page.pdf({ format })).toString('latin1').match(/\/Type \/Page\b/g).length;
    expect([await pages('A4'), await pages('Letter')]).toEqual([1, 1]);
    await button(page, 'Für die Lehrkraft').click();
    await expect(page.getByRole('article')).toContainText('1/13');
    expect([await pages('A4'), await pages('Letter')]).toEqual([1, 1]);
  });
});

async function paste(page, sheet) {
  await button(page, 'Paste').click();
  await page.getByRole('textbox').fill(sheet);
}

test('45 quick keys and an instant reload are 45 games', async ({ page }) => {
  await openTally(page);
  await page.evaluate(() => {
    for (let game = 0; game < 45; game++)
      document.body.dispatchEvent(new KeyboardEvent('keydown', { key: '7', bubbles: true }));
    location.reload();
  });
  await page.waitForEvent('load');
  await expect(total(page)).toHaveText('0 wins in 45 games');
});

test('a pasted sheet is shown as a grid, in which a column of totals starts unticked', async ({ page }) => {
  await openTally(page);
  await paste(page, 'Name,Game 1,Game 2,Total\nAnn,5,7,12\nBo,3,4,7\nCy,9,1,10');
  await expect(page.locator('.paste-result')).toContainText('0 wins in 6 games');
  await expectAccessible(page);
  await page.getByRole('checkbox', { name: /Column D/ }).check();
  await expect(page.locator('.paste-result')).toContainText('1 win in 9 games');
});

test('a column that may be a numbering is asked about before anything is added', async ({ page }) => {
  await openTally(page);
  await paste(page, '1,7\n2,12\n4,5');
  await expect(button(page, 'Add to the tally')).toBeDisabled();
  await button(page, 'Leave it out').click();
  await button(page, 'Add to the tally').click();
  await expect(total(page)).toHaveText('1 win in 3 games');
});

test('a sheet is opened from a file', async ({ page }) => {
  await openTally(page);
  await button(page, 'Paste').click();
  await page
    .locator('input[type=file]')
    .setInputFiles(fileOf(Buffer.from('\ufeffJö\t12\t3\r\nBo\t5\t0\r\n', 'utf16le')));
  await button(page, 'Add to the tally').click();
  await expect(total(page)).toHaveText('1 win in 4 games');
});

test('undoing a paste says what went, and it can be redone', async ({ page }) => {
  await openTally(page);
  await paste(page, 'Ann 5, 7, 12\nBen 3, 4, 5\nCy 12, 1, 1');
  await button(page, 'Add to the tally').click();
  await press(page, 'Backspace');
  await expect(slide(page)).toContainText('Undone: 2 wins in 9 games');
  await button(page, 'Redo').click();
  await expect(total(page)).toHaveText('2 wins in 9 games');
});

test('two devices that add to one class both end with all its games', async ({ page, browser }) => {
  const other = await (await browser.newContext()).newPage();
  const visit = (device, screen) => device.goto(new URL(`#/${screen}`, page.url()).href);
  async function send(from, to) {
    await visit(from, 'statistics');
    await visit(to, 'statistics');
    await importFile(to, fileOf(await exported(from)));
    await expect(alert(to, 'brought up to date')).toBeVisible();
  }
  async function tally(device, keys, result) {
    await visit(device, 'lesson/3');
    await total(device).waitFor();
    await device.keyboard.type(keys);
    await expect(total(device)).toHaveText(result);
  }
  await openTally(page);
  await tally(page, 'q3', '1 win in 2 games');
  await send(page, other);
  await tally(page, '555', '1 win in 5 games');
  await tally(other, 'q7', '2 wins in 4 games');
  await send(page, other);
  await send(other, page);
  for (const device of [page, other]) await tally(device, '', '2 wins in 7 games');
  await other.context().close();
});
