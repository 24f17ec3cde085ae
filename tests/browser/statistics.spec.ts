import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { playedRound } from '../rounds.ts';
import {
  button,
  expect,
  expectAccessible,
  expectAccessibleInEveryTheme,
  expectOutcome,
  open,
  press,
  test,
  WON,
} from './fixtures.ts';
import {
  alert,
  backupOf,
  expectFigures,
  exported,
  faceUp,
  fileOf,
  importFile,
  sample,
  storedRounds,
  turn,
} from './saved.ts';

const SAMPLE = readFileSync(sample('backup.json'), 'utf8');
const SAMPLE_FIGURES = {
  Played: 5,
  Won: 1,
  'Left unfinished': 1,
  'Games since the last win': 2,
  'Nearest miss': '1 card',
};
// Finding by role walks the whole page, which adds up in a loop.
const tab = (page, name) => page.locator(`nav[aria-label="Games"] a:text-is("${name}")`);
const games = (page) => page.locator('.history button');
/** Without the button and the chooser, which the test of exporting goes through. */
const choose = (page, file) => page.locator('input[type=file]').setInputFiles(file);

async function openWith(page, backup = SAMPLE) {
  await page.goto('#/statistics');
  await choose(page, fileOf(backup));
  await expect(alert(page, 'Games added')).toBeVisible();
}

async function erase(page) {
  await button(page, 'Erase everything').click();
  await button(page.getByRole('dialog'), 'Erase everything').click();
  await expect(page.getByText('No games here yet.')).toBeVisible();
}

test('export, erase and import bring back everything, and a second import adds nothing', async ({ page }) => {
  await openWith(page);
  await button(page, 'Use its settings').click();
  await open(page, 'clock');
  await press(page, 'Space', 2);
  await page.goto('#/statistics');
  const backup = await exported(page, 'Export backup');

  await button(page, 'Erase everything').click();
  await button(page, 'Keep everything').click();
  expect(await storedRounds(page)).toHaveLength(14);
  await erase(page);
  await expect(page.locator('html')).toHaveAttribute('data-back', 'navy');

  await importFile(page, fileOf(backup));
  await expect(alert(page, 'Games added')).toHaveText('Games added: 14.');
  await choose(page, fileOf(backup));
  await expect(alert(page, 'Games added: 0. Kept as they were: 14.')).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('data-back', 'navy');
  await button(page, 'Use its settings').click();
  await expectFigures(page, SAMPLE_FIGURES);
  await expect(page.locator('html')).toHaveAttribute('data-back', 'plum');
  const { settings, ...rest } = JSON.parse(backup);
  const { game: _, ...chosen } = settings;
  expect(JSON.parse(await exported(page, 'Export backup'))).toEqual({ ...rest, settings: chosen });
  await open(page, 'clock');
  await expect(faceUp(page)).toHaveCount(7);
});

test('an imported game is not displaced by a blank deal, and a later backup takes it further', async ({ page }) => {
  const at = (moves) => fileOf(backupOf([playedRound(WON, { moves })]));
  await open(page, '');
  await page.goto('#/statistics');
  await choose(page, at(7));
  await expect(alert(page, 'Games added: 1.')).toBeVisible();
  await page.goBack();
  await expect(button(page, 'Back to my game')).toBeVisible();
  await open(page, '');
  await expect(faceUp(page)).toHaveCount(7);

  await page.goto('#/statistics');
  await choose(page, at(20));
  await expect(alert(page, 'Taken further: 1.')).toBeVisible();
  await choose(page, at(7));
  await expect(alert(page, 'Kept as they were: 1.')).toBeVisible();
  await open(page, '');
  await expect(faceUp(page)).toHaveCount(20);

  await page.goto('#/statistics');
  await choose(page, at(200));
  await expect(alert(page, 'Taken further: 1.')).toBeVisible();
  await expectFigures(page, { Played: 1, Won: 1, 'Left unfinished': 0 });
});

test('a wrong, truncated, newer, damaged or oversized file is refused, and changes nothing', async ({ page }, info) => {
  const huge = info.outputPath('huge.json');
  writeFileSync(huge, SAMPLE);
  truncateSync(huge, 64 * 2 ** 20 + 1);
  await page.goto('#/statistics');
  for (const [file, message] of [
    [fileOf('started,game\n'), 'not a Clock Solitaire backup'],
    [fileOf(SAMPLE.slice(0, 3000)), 'cut short'],
    [fileOf(SAMPLE.replace('"format":1', '"format":3')), 'newer version'],
    [fileOf(SAMPLE.replace('turn timeout', 'timeout turn')), 'Game 10 of this backup is damaged'],
    [huge, 'over 64 MB'],
  ]) {
    await choose(page, file);
    await expect(alert(page, message)).toBeVisible();
  }
  expect(await storedRounds(page)).toEqual([]);
  await expect(page.locator('html')).toHaveAttribute('data-back', 'navy');
});

test('the statistics are accessible in every theme, and fit 320 px', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await openWith(page);
  expect(await page.locator('main').evaluate((main) => main.scrollWidth)).toBe(320);
  await expectAccessibleInEveryTheme(page);
});

test('a game is replayed move by move from the keyboard, and nothing is recorded', async ({ page }) => {
  await openWith(page);
  await games(page).last().press('Enter');
  const dialog = page.getByRole('dialog', { name: 'Deal pysol:1' });
  await button(page, 'Next move').press('Enter');
  await expect(dialog).toContainText("Six of Hearts goes to 6 o'clock.");
  await expect(faceUp(page)).toHaveCount(1);
  await expectAccessible(page);
  await page.getByRole('slider').press('End');
  await expect(dialog).toContainText('Move 49 of 49 · The clock struck');
  await button(page, 'Previous move').press('Enter');
  await expect(faceUp(page)).toHaveCount(48);
  await press(page, 'Escape');
  await expect(games(page).last()).toBeFocused();
  await page.reload();
  await expectFigures(page, SAMPLE_FIGURES);
});

test('each game has its own figures, and lessons and watched games are apart', async ({ page }) => {
  await openWith(page);
  await expectFigures(page, SAMPLE_FIGURES);
  await expect(page.getByRole('row')).toHaveText([/Kind of deal/, 'Random deal41', 'Chosen deal10', 'Replay11']);
  await expect(page.getByRole('region', { name: 'Your luck' })).toContainText(
    /1 random deal since you last won one.*won 1 of 4 random deals.*first win came in random deal 3/,
  );
  await expect(page.getByText('Wins in a row')).toHaveCount(0);
  await expect(games(page).last()).toContainText('The clock struck');
  await tab(page, 'Peek').click();
  await expectFigures(page, { Played: 1, 'Won in par': 1 });
  await expect(games(page)).toHaveText([/Won in 2 exchanges, par 2/]);
  for (const [name, won] of [
    ['Ferris Wheel', 0],
    ['Watch', 1],
    ['Calm', 0],
    ["Grandfather's Clock", 1],
  ]) {
    await tab(page, name).click();
    await expectFigures(page, { Played: 1, Won: won });
  }
});

test('Statistics opens at the tab of the game being played', async ({ page }) => {
  await open(page, 'watch/7');
  await button(page, 'Menu').click();
  await page.getByRole('link', { name: 'Statistics' }).click();
  await expect(tab(page, 'Watch')).toHaveAttribute('aria-current', 'page');
});

test("the CSV has a row for each game, and a deal's label stays text there and on the page", async ({ page }) => {
  const label = '=1+1,"<b>x</b>"';
  await openWith(page, SAMPLE.replace('"pysol:1"', JSON.stringify(label)));
  await expect(games(page).last()).toContainText(label);
  const rows = parse(await exported(page, 'Export history as CSV'), { bom: true, columns: true });
  expect(rows).toHaveLength(13);
  expect(rows[0]).toMatchObject({ deal: `'${label}`, outcome: 'lost', cardsLeft: '3' });
  expect(rows[7]).toMatchObject({ game: 'peek', exchanges: '2', par: '2' });
});

test('a long drought is put in proportion, and the history has pages', async ({ page }) => {
  // Of PySolFC's first forty deals only the twelfth is won.
  await openWith(
    page,
    backupOf(Array.from({ length: 20 }, (_, i) => playedRound(`pysol:${13 + i}`, { startedAt: i }))),
  );
  await expect(page.getByText('No random deal won yet, out of 20. One player in 5 waits this long.')).toBeVisible();
  await expect(page.getByRole('figure', { name: /win rate is 0.0%.*between 0.0% and 20.0%/ })).toBeVisible();
  await expect(games(page).first()).toContainText('pysol:32');
  await button(page, 'Older').click();
  await expect(games(page).last()).toContainText('pysol:13');
  await page.getByRole('spinbutton').fill('99');
  await press(page, 'Enter');
  await expect(page.getByRole('spinbutton')).toHaveValue('2');
});

test('an import merges, also from UTF-16, and abandons no game in progress', async ({ page }) => {
  await open(page, 'clock/7');
  await press(page, 'Space', 2);
  await openWith(page, backupOf([playedRound('pysol:20')]));
  await choose(page, fileOf(Buffer.from(`\ufeff${SAMPLE.replaceAll('\n', '\r\n')}`, 'utf16le')));
  await expectFigures(page, { Played: 6, 'Left unfinished': 1 });
  await open(page, 'clock');
  await expect(page).toHaveURL(/#\/clock\/7$/);
});

test('a replay stays out of the headline and is no luck, and "Open this deal" deals it afresh', async ({ page }) => {
  await open(page, `clock/${WON}`);
  for (const again of [true, false]) {
    await turn(page, 52);
    await expectOutcome(page, 'won');
    if (again) await press(page, 'r');
  }
  await page.goto('#/statistics');
  await expectFigures(page, { Played: 1, Won: 1, 'Games since the last win': 0 });
  await expect(page.getByRole('row')).toHaveText([/Kind of deal/, 'Chosen deal11', 'Replay11']);
  await expect(page.getByRole('region', { name: 'Your luck' })).toHaveText(/^Your luckOnly the first play of a random/);
  await games(page).filter({ hasText: 'The clock struck twelve!' }).first().click();
  await page.getByRole('link', { name: 'Open this deal' }).click();
  await expect(button(page, 'Turn a card')).toBeVisible();
  await expect(button(page, `Deal ${WON}`)).toBeVisible();
});
