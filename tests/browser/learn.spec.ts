import { readFileSync } from 'node:fs';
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

/** Lets beat after beat go by. */
async function until(page, selector) {
  const step = () => page.clock.fastForward(2600).then(() => page.locator(selector).count());
  if ((await page.locator(selector).count()) === 0)
    await expect.poll(step, { intervals: [0], timeout: 60_000 }).toBe(1);
}

async function passGate(page) {
  await button(page, 'For grown-ups').click();
  const code = await page.locator('.gate-code strong').textContent();
  for (const word of code.split(', ')) await button(page, String(NUMBERS.indexOf(word) + 1)).click();
  await expect(page.getByRole('heading', { name: 'Who is playing?' })).toBeVisible();
}

/** Stands in for the device's speech, with a voice that never reports its events. */
function withVoices(page, names) {
  return page.addInitScript((names) => {
    globalThis.said = [];
    globalThis.SpeechSynthesisUtterance = class {
      constructor(text) {
        this.text = text;
      }
    };
    function speak(utterance) {
      if (utterance.text) globalThis.said.push(`${utterance.voice.name}: ${utterance.text}`);
    }
    const getVoices = () => names.map((name) => ({ name, lang: 'en-US', localService: true, default: false }));
    Object.defineProperty(globalThis, 'speechSynthesis', { value: { getVoices, speak } });
  }, names);
}
const said = (page) => page.evaluate(() => globalThis.said);

const stickers = (page, won) => expect(page.getByRole('img', { name: `${won} of 13 stickers` })).toBeVisible();
const follow = (page, name) => page.getByRole('link', { name }).click();

test('Start needs no form, a stopped lesson counts at once, and each child keeps her own', async ({ page }) => {
  await stopTime(page);
  await page.goto('#/learn');
  await button(page, 'Start').dblclick();
  await expect(page.getByText('Arranged game')).toBeVisible();
  const link = page.url();
  await pile(page, 13).click();
  await expect(status(page)).toHaveText('My turn. Watch me!');
  await until(page, '[data-whose=hers][data-beat=way]');
  await page.locator('.target.lit').click();
  await passGate(page);
  await expect(page.getByText('This device has no voice')).toBeVisible();
  await follow(page, 'Progress');
  await expect(page.getByText('Your child follows the light so far')).toBeVisible();
  await expect(page.locator('li.guided')).toHaveText(/Only guidedGuided: 1$/);
  await expect(button(page, /Erase|backup/)).toHaveCount(0);

  await follow(page, 'Choices');
  await button(page, 'Add a child').dblclick();
  await expect(button(page, 'Panda')).toHaveAttribute('aria-pressed', 'true');
  const entries = await page.evaluate('history.length');
  await follow(page, "Child's screen");
  await stickers(page, 0);
  await expect(page.locator('.faces button')).toHaveCount(2);
  // Back cannot lead round the gate.
  expect(await page.evaluate('history.length')).toBe(entries);
  await expect(button(page, 'Finish the last game')).toHaveCount(0);
  await page.goto(link);
  await expect(page.locator('[data-beat=begin]')).toBeVisible();
  await page.goBack();
  await button(page, 'Fox').click();
  await button(page, 'Finish the last game').click();
  await expect(page.locator('.dial-box:not([data-beat=begin]) .card.up').first()).toBeAttached();
  expect(page.url()).toBe(link);
});

test('the voice is mute until the sound is on, is picked by the parent, and holds nothing up', async ({ page }) => {
  await stopTime(page);
  await withSettings(page, { sound: false });
  await withVoices(page, ['Albert', 'Samantha', 'Tom']);
  await open(page, lesson(4));
  await pile(page, 13).click();
  await button(page, 'Four of Hearts').click();
  expect(await said(page)).toEqual([]);
  await page.goto('#/learn');
  await button(page, 'Turn the sound on').click();
  await expect(page.getByRole('button')).toHaveText(['Start', 'Finish the last game', 'For grown-ups']);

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

test('cards are placed by keys, by a numeral and by dragging, and a reload resumes', async ({ page }) => {
  await stopTime(page);
  await withSettings(page, { learnHelp: 'never' });
  await open(page, lesson(2, 1, 3));
  const numeral = (hour) => page.locator('.numeral .disc').nth(hour - 1);
  const held = (card) => until(page, `.card.held-up [data-card="${card}"]`);
  for (const key of ['Space', 'Tab', 'ArrowRight', 'Enter']) await press(page, key);
  await held('AH');
  await pile(page, 5).click();
  await drag(page, pile(page, 'card'), numeral(1));
  await held('3H');
  const { x, y, width, height } = await numeral(3).boundingBox();
  await page.mouse.dblclick(x + width / 2, y + height / 2);
  await held('KH');
  await page.reload();
  await expect(heldUp(page)).toHaveAttribute('data-card', 'KH');
  await press(page, 'k');
  await expectOutcome(page, 'lost');
  await expect(status(page)).toHaveText('Well done! You finished three hours!');
  await until(page, '.again');
  // With no sticker to show, her own clock stays in view.
  await expect(page.locator('.sticker-clock')).toHaveCount(0);
  await expect(button(page, 'Play again')).toBeFocused();
  await press(page, 'Enter', 3);
  await expect(status(page)).toHaveText("Let's play! Press the card in the middle.");
  await expect(page.locator('.card')).toHaveCount(52);
  await page.goto('#/statistics/learn');
  for (const name of ['Two', 'Three', 'King'])
    await expect(rank(page, name)).toContainText('Getting thereAlone: 1 of 1');
  await expect(rank(page, 'Ace')).toContainText('Needs practiceAlone: 0 of 1');
});

test("the release's lessons claim nothing, and another device's child arrives as herself", async ({ page }) => {
  const notes = { child: 'elsewhere', tries: '1:1>1 2:1>1 3:1>1' };
  const aces = ['a', 'b'].map((id) => playedRound('pysol:6', { id, mode: 'learn', notes }));
  async function take(file) {
    await page.goto('#/statistics');
    await importFile(page, file);
    await expect(alert(page, 'Games added')).toBeVisible();
    await page.goto('#/statistics/learn');
  }
  await take(sample('backup.json'));
  await expect(page.getByText('Lessons with no record of the tries count for nothing here')).toBeVisible();
  await expect(page.locator('li.unmet')).toHaveCount(13);
  await expectAccessible(page);
  await open(page, lesson(1));
  await pile(page, 13).click();

  await take(fileOf(backupOf(aces)));
  await expect(button(page, 'Fox')).toHaveAttribute('aria-pressed', 'true');
  await stickers(page, 0);
  await button(page, 'Panda').click();
  await stickers(page, 1);
  await page.goto('#/statistics');
  const download = page.waitForEvent('download');
  await button(page, 'Export backup').click();
  const { papers } = JSON.parse(readFileSync(await (await download).path(), 'utf8'));
  expect(papers).toMatchObject([{ kind: 'child', id: 'elsewhere', value: { face: 'panda', stickers: [1] } }]);
});

test('her screens pass axe and fit at any size, and taps all over them neither mute nor leave', async ({ page }) => {
  await withSettings(page, { language: 'de' });
  await page.goto('#/learn/deck:abc');
  await expect(page.locator('main').getByRole('alert')).toContainText('deck:abc');
  for (const [theme, media, link, ready] of [
    ['light', {}, 'learn', '.start'],
    ['contrast', { contrast: 'more' }, 'learn?parent', '.faces'],
    ['dark', { contrast: 'no-preference', colorScheme: 'dark' }, lesson(7, 9), '.caption p'],
  ]) {
    await page.emulateMedia(media);
    await page.goto(`#/${link}`);
    await page.locator(`[data-theme=${theme}] ${ready}`).waitFor();
    await expectAccessible(page);
  }

  await pile(page, 13).click();
  await expect(page.locator('.sign')).toBeVisible();
  const faults = () =>
    [...document.querySelectorAll('.surface, .held-up, .companion, .sign, .caption p, .grown-ups')].flatMap((part) => {
      const { left, top, right, bottom, width } = part.getBoundingClientRect();
      return left < 0 || top < 0 || right > innerWidth || bottom > innerHeight || width < 44
        ? part.getAttribute('class')
        : [];
    });
  for (const size of ['568x320', '768x1024', '600x600', '1280x800', '320x568']) {
    const [width, height] = size.split('x').map(Number);
    await page.setViewportSize({ width, height });
    await expect.poll(() => page.evaluate(faults), size).toEqual([]);
  }

  const link = page.url();
  await expect(page.getByRole('link')).toHaveCount(0);
  // Along the header's place, and then down through the gate, whose wrong key shuts it.
  for (const y of [20, 290, 290, 550]) for (let x = 15; x < 320; x += 55) await page.mouse.click(x, y);
  await page.locator('.grown-ups').click();
  await button(page, '5').dblclick();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  const menu = () => !document.querySelector('main').dispatchEvent(new MouseEvent('contextmenu', { cancelable: true }));
  expect([page.url(), await page.evaluate(menu)]).toEqual([link, true]);
  expect(await page.evaluate(() => localStorage.getItem('clock-solitaire.settings.1'))).not.toContain('sound');
});
