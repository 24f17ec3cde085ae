import { readFileSync } from 'node:fs';
import { makeCard } from '../../src/cards/card.ts';
import { heartsInOrder } from '../children.ts';
import { playedRound } from '../rounds.ts';
import {
  button,
  drag,
  expect,
  expectAccessible,
  expectOutcome,
  open,
  pile,
  press,
  status,
  test,
  withSettings,
} from './fixtures.ts';
import { alert, backupOf, fileOf, importFile, sample } from './saved.ts';

const lesson = (...ranks) => `learn/${heartsInOrder(...ranks)}`;
const heldUp = (page) => page.locator('.card.held-up .face');
const rank = (page, name) => page.getByRole('listitem').filter({ hasText: name });
const NUMBERS = 'one two three four five six seven eight nine'.split(' ');

/** Time passes only when the test says, so that a slow machine is not taken for a child who hesitates. */
async function stopTime(page) {
  await page.clock.install({ time: 1.8e12 });
  await page.clock.pauseAt(1.8e12 + 3_600_000);
}

async function until(page, selector) {
  const step = () => page.clock.runFor(1500).then(() => page.locator(selector).count());
  if ((await page.locator(selector).count()) === 0)
    await expect.poll(step, { intervals: [0], timeout: 60_000 }).toBe(1);
}

async function place(page, hour) {
  await until(page, `.card.held-up [data-card="${makeCard(hour, 'H')}"]`);
  await pile(page, hour).click();
}

async function passGate(page) {
  await button(page, 'For grown-ups').click();
  const code = await page.locator('.gate-code strong').textContent();
  for (const word of code.split(', ')) await button(page, String(NUMBERS.indexOf(word) + 1)).click();
  await expect(page.getByRole('heading', { name: 'Who is playing?' })).toBeVisible();
}

/** Stands in for the device's speech, with a voice that may never report its events. */
function withVoices(page, names, answers = true) {
  return page.addInitScript(
    ([names, answers]) => {
      globalThis.said = [];
      globalThis.SpeechSynthesisUtterance = class {
        constructor(text) {
          this.text = text;
        }
      };
      function speak(utterance) {
        if (utterance.text) globalThis.said.push(`${utterance.voice.name}: ${utterance.text}`);
        if (answers) for (const event of ['onstart', 'onend']) utterance[event]();
      }
      const getVoices = () => names.map((name) => ({ name, lang: 'en-US', localService: true, default: false }));
      Object.defineProperty(globalThis, 'speechSynthesis', { value: { getVoices, speak } });
    },
    [names, answers],
  );
}
const said = (page) => page.evaluate(() => globalThis.said);

test('Start needs no form, the companion goes first, and a stopped lesson counts at once', async ({ page }) => {
  await stopTime(page);
  await page.goto('#/learn');
  await button(page, 'Start').dblclick();
  await expect(page.getByText('Arranged game')).toBeVisible();
  await pile(page, 13).click();
  await expect(status(page)).toHaveText('My turn. Watch me!');
  await until(page, '[data-whose=hers][data-beat=way]');
  await page.locator('.target.lit').click();
  await passGate(page);
  await expect(page.getByText('This device has no voice')).toBeVisible();
  await page.getByRole('link', { name: 'Progress' }).click();
  await expect(page.getByText('Your child follows the light so far')).toBeVisible();
  await expect(page.locator('li.guided')).toHaveText(/Only guidedGuided: 1$/);
  await expect(button(page, /Erase|backup/)).toHaveCount(0);
});

test('the parent picks the voice, and one that never answers holds nothing up', async ({ page }) => {
  await stopTime(page);
  await withVoices(page, ['Albert', 'Samantha', 'Tom'], false);
  await page.goto('#/learn?parent');
  await expect(page.getByText('On an iPhone, Silent Mode mutes the chimes.')).toBeVisible();
  await expect(page.getByRole('option')).toHaveText(['Samantha', 'Tom']);
  await button(page, 'Listen').click();
  await page.getByRole('combobox', { name: 'Voice' }).selectOption('Tom');
  expect(await said(page)).toEqual(['Samantha', 'Tom'].map((name) => `${name}: Four goes to four o'clock.`));
  await open(page, lesson(2));
  await press(page, 'm');
  for (const hour of [13, 8]) await pile(page, hour).click();
  await until(page, '[data-beat=way]');
  await button(page, 'Two of Hearts').click();
  expect((await said(page)).slice(-5)).toEqual(
    ["Let's count.", 'one', 'two', "Two goes to two o'clock.", 'Two.'].map((words) => `Tom: ${words}`),
  );
});

test('a muted lesson is silent, and her screen can only turn the sound on', async ({ page }) => {
  await withSettings(page, { sound: false });
  await withVoices(page, ['Samantha']);
  await open(page, lesson(4));
  await pile(page, 13).click();
  await button(page, 'Four of Hearts').click();
  expect(await said(page)).toEqual([]);
  await page.goto('#/learn');
  await button(page, 'Turn the sound on').click();
  await expect(page.getByRole('button')).toHaveText(['Start', 'Finish the last game', 'For grown-ups']);
});

test('a numeral stands for its hour, the large card is dragged, and a reload resumes', async ({ page }) => {
  await stopTime(page);
  await withSettings(page, { learnHelp: 'never' });
  await open(page, lesson(2, 3, 1));
  const numeral = (hour) => page.locator('.numeral .disc').nth(hour - 1);
  await pile(page, 13).click();
  const { x, y, width, height } = await numeral(2).boundingBox();
  await page.mouse.dblclick(x + width / 2, y + height / 2);
  await until(page, '.card.held-up');
  await drag(page, pile(page, 'card'), numeral(3));
  await until(page, '.card.held-up [data-card=AH]');
  await pile(page, 5).click();
  await place(page, 1);
  await until(page, '.card.held-up [data-card=KH]');
  await page.reload();
  await expect(heldUp(page)).toHaveAttribute('data-card', 'KH');
  await pile(page, 13).click();
  await expectOutcome(page, 'lost');
  await expect(status(page)).toHaveText('Well done! You finished three hours!');
  await page.goto('#/statistics/learn');
  for (const name of ['Two', 'Three', 'King'])
    await expect(rank(page, name)).toContainText('Getting thereAlone: 1 of 1');
  await expect(rank(page, 'Ace')).toContainText('Needs practiceAlone: 0 of 1');
});

test('by keyboard alone: start, place by arrows, finish and play again', async ({ page }) => {
  await stopTime(page);
  await open(page, lesson(2));
  await press(page, 'Space');
  await press(page, 'Tab');
  await press(page, 'ArrowRight');
  await press(page, 'Enter');
  await until(page, '.card.held-up');
  await press(page, 'k');
  await until(page, '.again');
  await expect(button(page, 'Play again')).toBeFocused();
  await press(page, 'Enter', 3);
  await expect(status(page)).toHaveText("Let's play! Press the card in the middle.");
  await expect(page.locator('.card')).toHaveCount(52);
});

test('taps all over the screen neither mute nor leave the lesson', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await open(page, lesson(6, 9));
  const link = page.url();
  await expect(page.getByRole('link')).toHaveCount(0);
  // Along the header's place, and then down through the gate, whose wrong key shuts it.
  for (const y of [20, 330, 330, 620]) for (let x = 15; x < 360; x += 55) await page.mouse.click(x, y);
  await button(page, 'For grown-ups').click();
  await button(page, '5').dblclick();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  const menu = () => !document.querySelector('main').dispatchEvent(new MouseEvent('contextmenu', { cancelable: true }));
  expect([page.url(), await page.evaluate(menu)]).toEqual([link, true]);
  expect(await page.evaluate(() => localStorage.getItem('clock-solitaire.settings.1') ?? '')).not.toContain('sound');
});

test('two children keep their own lessons and stickers, and a backup carries them', async ({
  page,
  browser,
  baseURL,
}) => {
  const aces = (id, startedAt) =>
    playedRound('pysol:6', { id, startedAt, mode: 'learn', notes: { tries: '1:1>1 2:1>1 3:1>1' } });
  const stickers = (page, won) => expect(page.getByRole('img', { name: `${won} of 13 stickers` })).toBeVisible();
  await page.goto('#/statistics');
  await importFile(page, fileOf(backupOf([aces('a', 1), aces('b', 2)])));
  await expect(alert(page, 'Games added')).toBeVisible();
  await open(page, lesson(6, 9));
  await pile(page, 13).click();
  await passGate(page);
  await button(page, 'Add a child').click();
  await expect(button(page, 'Panda')).toHaveAttribute('aria-pressed', 'true');
  await page.getByRole('link', { name: "Back to the child's screen" }).click();
  await stickers(page, 0);
  await expect(button(page, 'Finish the last game')).toHaveCount(0);
  await open(page, lesson(6, 9));
  await expect(page.locator('[data-beat=begin]')).toBeVisible();
  await page.goBack();
  await button(page, 'Fox').click();
  await stickers(page, 1);
  await button(page, 'Finish the last game').click();
  await expect(heldUp(page)).toHaveAttribute('data-card', '6H');

  await page.goto('#/statistics');
  const download = page.waitForEvent('download');
  await button(page, 'Export backup').click();
  const backup = JSON.parse(readFileSync(await (await download).path(), 'utf8'));
  const other = await browser.newPage({ baseURL });
  await other.goto('#/statistics');
  // Without the lessons that won it, the sticker is still hers.
  await importFile(other, fileOf(JSON.stringify({ ...backup, history: [] })));
  await expect(alert(other, 'Games added')).toBeVisible();
  await other.goto('#/learn');
  await stickers(other, 1);
  await expect(button(other, 'Panda')).toBeVisible();
  await other.close();
});

test('the lessons of the first release claim nothing', async ({ page }) => {
  await page.goto('#/statistics');
  await importFile(page, sample('backup.json'));
  await expect(alert(page, 'Games added')).toBeVisible();
  await page.goto('#/statistics/learn');
  await expect(page.getByText('Lessons with no record of the tries count for nothing here')).toBeVisible();
  await expect(page.locator('li.unmet')).toHaveCount(13);
});

test('a broken link says what is wrong with it', async ({ page }) => {
  await page.goto('#/learn/deck:abc');
  await expect(page.locator('main').getByRole('alert')).toContainText('deck:abc');
});

test('everything is on screen and large enough, at any size', async ({ page }) => {
  await withSettings(page, { language: 'de' });
  await open(page, lesson(7));
  await pile(page, 13).click();
  await expect(page.locator('.sign')).toBeVisible();
  const faults = () =>
    [...document.querySelectorAll('.surface, .held-up, .companion, .sign, .caption p, .grown-ups')].flatMap((part) => {
      const { left, top, right, bottom, width } = part.getBoundingClientRect();
      return left < 0 || top < 0 || right > innerWidth || bottom > innerHeight || width < 44
        ? part.getAttribute('class')
        : [];
    });
  for (const size of ['320x568', '568x320', '768x1024', '600x600', '1280x800']) {
    const [width, height] = size.split('x').map(Number);
    await page.setViewportSize({ width, height });
    await expect.poll(() => page.evaluate(faults), size).toEqual([]);
  }
});

for (const [theme, link, ready] of [
  ['light', 'learn', '.start'],
  ['light', 'statistics/learn', '.ranks'],
  ['dark', lesson(1), '.caption p'],
  ['contrast', 'learn?parent', '.faces'],
]) {
  test(`axe finds nothing at ${link.slice(0, 16)} in the ${theme} theme`, async ({ page }) => {
    await withSettings(page, { theme });
    await page.goto(`#/${link}`);
    await page.locator(ready).waitFor();
    await expectAccessible(page);
  });
}
