import { makeRecord } from '../../src/engine/record.ts';
import { makeBackup } from '../../src/records/backup.ts';
import { BLANK_CHILD } from '../../src/records/children.ts';
import { heartsInOrder } from '../children.ts';
import { playedRound } from '../rounds.ts';
import {
  button,
  drag,
  expect,
  expectAccessible,
  expectOutcome,
  middleOf,
  open,
  pile,
  press,
  status,
  test,
  withSettings,
} from './fixtures.ts';
import { alert, exported, fileOf, importFile, sample } from './saved.ts';

const NOW = 1.8e12;
const lesson = (...ranks) => `learn/${heartsInOrder(...ranks)}`;
const heldUp = (page) => page.locator('.card.held-up .face');
const rank = (page, name) => page.locator('.ranks li').filter({ hasText: name });
const start = (page) => page.locator('.start');
const follow = (page, name) => page.getByRole('link', { name }).click();
const stickers = (page, won) => expect(page.getByRole('img', { name: `${won} of 13 stickers` })).toBeVisible();

/** Time passes only when the test says, so that a slow machine is not taken for a child who hesitates. */
async function stopTime(page) {
  await page.clock.install({ time: NOW - 60_000 });
  await page.clock.pauseAt(NOW);
}

/** Lets step after step go by. */
async function until(page, selector) {
  const step = () => page.clock.fastForward(3600).then(() => page.locator(selector).count());
  if ((await page.locator(selector).count()) === 0)
    await expect.poll(step, { intervals: [0], timeout: 60_000 }).toBe(1);
}

async function passGate(page) {
  const [tens, times] = (await page.locator('.gate-question strong').textContent()).match(/\d+/g);
  for (const digit of String(tens * times)) await button(page, digit).click();
}

async function confirm(page, name) {
  await page.clock.fastForward(2000);
  await page.getByRole('dialog').getByRole('button', { name, exact: true }).click();
}

/** Three Aces found alone. Two such lessons win the Ace's sticker. */
const aces = (id, child, notes) =>
  playedRound('pysol:6', { id, mode: 'learn', notes: { child, tries: '1:1>1 2:1>1 3:1>1', ...notes } });

/** A backup from another device. `pictures` are its children's, by id. */
function backupFrom(pictures, rounds = []) {
  const documents = Object.entries(pictures).map(([id, value]) => ({
    kind: 'child',
    id,
    value: { ...BLANK_CHILD, picture: { value, version: 1 } },
  }));
  return fileOf(makeBackup({ settings: {}, rounds: rounds.map(makeRecord), documents, setAside: [] })[0]);
}

async function take(page, file) {
  await page.goto('#/statistics');
  await importFile(page, file);
  await expect(alert(page, /added/i)).toBeVisible();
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

test.beforeEach(({ page }) => stopTime(page));

test('Start deals four hours, and after a reload goes on with the same lesson', async ({ page }) => {
  await page.goto('#/learn');
  await start(page).dblclick();
  await expect(page.locator('.pocket')).toHaveCount(5);
  await expect(page.locator('.pocket .dots circle')).toHaveCount(1 + 2 + 3 + 4);
  await page.reload();
  await pile(page, 13).click();
  const [link, card] = [page.url(), await heldUp(page).getAttribute('data-card')];
  await page.goto('#/learn');
  await button(page, 'Fox Go on').click();
  await expect(heldUp(page)).toHaveAttribute('data-card', card);
  expect(page.url()).toBe(link);
});

test('cards are placed by keys, by dragging and by a double tap, and the report counts what was done', async ({
  page,
}) => {
  await page.goto('#/learn?parent');
  await page.getByText('No help').click();
  await open(page, lesson(2, 1, 3));
  const held = (card) => until(page, `.card.held-up [data-card="${card}"]`);
  for (const key of ['Space', 'Tab', 'ArrowRight', 'Enter']) await press(page, key);
  await held('AH');
  for (const hour of [5, 6]) await pile(page, hour).click();
  await drag(page, pile(page, 'card'), pile(page, 1));
  await held('3H');
  await pile(page, 3).dblclick();
  await held('KH');
  await page.reload();
  await expect(heldUp(page)).toHaveAttribute('data-card', 'KH');
  await press(page, 'k');
  await expectOutcome(page, 'lost');
  await page.goto('#/statistics/learn');
  for (const name of ['Two', 'Three', 'King'])
    await expect(rank(page, name)).toContainText('Getting thereAlone: 1 of 1');
  await expect(rank(page, 'Ace')).toContainText('Needs practiceAlone: 0 of 1Wrong presses: 2');
});

test('the ending gives a prize, and a sibling takes over by a picture, in other colours', async ({ page }) => {
  await take(page, backupFrom({ a: 'fox', b: 'lion' }));
  await open(page, lesson());
  const scenery = await page.locator('main').getAttribute('data-scenery');
  for (const _ of ['turn', 'place']) await press(page, 'k');
  await expect(status(page)).toHaveText('Well done! The King is home.');
  await until(page, '.start');
  await expect(page.getByRole('img', { name: 'Prizes: 1' })).toBeVisible();
  await expect(button(page, 'Fox Play again')).toBeFocused();
  await button(page, 'Lion').click();
  await button(page, 'Lion Start').click();
  await expect(page.locator('.pocket')).toHaveCount(5);
  await expect(page.locator('main')).not.toHaveAttribute('data-scenery', scenery);
});

test('the sleepy owl outlasts a reload, and lets a grown-up go on', async ({ page }) => {
  await take(page, backupFrom({ a: 'fox' }, [aces('x', 'a', { played: 600_000, playedAt: NOW - 1000 })]));
  await page.goto('#/learn');
  await page.reload();
  await expect(status(page)).toHaveText('The owl is sleepy. All done for now!');
  await expect(start(page)).toHaveCount(0);
  await button(page, 'Play on').click();
  await passGate(page);
  await expect(page.locator('[data-step=begin]')).toBeVisible();
});

test("reading one child's report, or choosing for that child, changes nothing for the child who is playing", async ({
  page,
}) => {
  await page.goto('#/learn?parent');
  await button(page, 'Add a child').dblclick();
  await expect(page.locator('.child-picker button')).toHaveCount(2);
  await expect(button(page, 'Panda')).toHaveAttribute('aria-pressed', 'true');
  await page.getByText('Always', { exact: true }).click();
  await button(page, 'Fox').click();
  await expect(page.getByRole('radio', { name: 'Less and less' })).toBeChecked();
  await follow(page, 'Progress');
  await button(page, 'Panda').click();
  await expect(page.getByText('The way is set to be shown always')).toBeVisible();
  await expect(button(page, /Erase|backup/)).toHaveCount(0);
  await follow(page, "Child's screen");
  await expect(button(page, 'Fox Start')).toBeVisible();
});

test("another device's Fox arrives under a free picture, and a parent can make the two one", async ({ page }) => {
  await open(page, lesson(1));
  await pile(page, 13).click();
  await take(page, backupFrom({ '0': 'fox' }, [aces('x', '0'), aces('y', '0')]));
  await page.goto('#/learn');
  await expect(start(page)).toHaveAccessibleName(/^Fox/);
  await stickers(page, 0);
  await page.goto('#/learn?parent');
  await button(page, 'Same child as Panda').click();
  await confirm(page, 'Make them one');
  await follow(page, "Child's screen");
  await page.reload();
  await stickers(page, 1);
  await expect(start(page)).toHaveAccessibleName(/^Fox/);
  await expect(page.locator('.child-picker')).toHaveCount(0);
});

test('a removed lesson and a removed child stay removed when an older backup is imported', async ({ page }) => {
  await take(page, backupFrom({ a: 'fox', b: 'lion' }, [aces('x', 'a'), aces('y', 'a'), aces('z', 'b')]));
  const older = await exported(page);
  await page.goto('#/statistics/learn');
  await button(page, /^Remove the lesson/)
    .first()
    .click();
  await confirm(page, 'Remove');
  await follow(page, 'Choices');
  await button(page, 'Lion').click();
  await button(page, 'Remove this child').click();
  await confirm(page, 'Remove');
  await take(page, fileOf(older));
  await page.goto('#/statistics/learn');
  await expect(page.locator('.lesson-list li')).toHaveCount(1);
  await expect(page.locator('.child-picker')).toHaveCount(0);
  await stickers(page, 1);
});

test("the first release's lessons are listed, and claim nothing", async ({ page }) => {
  await take(page, sample('backup.json'));
  await page.goto('#/statistics/learn');
  await expect(page.locator('.lesson-list')).toContainText('No record of the cards');
  await expect(page.locator('.ranks li:not(.unmet)')).toHaveCount(0);
  await expectAccessibleNow(page);
});

test('the voice is mute until the sound is on', async ({ page }) => {
  await withSettings(page, { sound: false });
  await withVoices(page, ['Samantha']);
  await open(page, lesson(4));
  await pile(page, 13).click();
  await button(page, 'Four of Hearts').click();
  expect(await said(page)).toEqual([]);
  await page.goto('#/learn');
  await button(page, 'Turn the sound on').click();
  await expect(page.getByRole('button')).toHaveText(['Start', 'For grown-ups']);
});

test('the voice is picked by the parent, cannot be muted by the child, and holds nothing up', async ({ page }) => {
  await withVoices(page, ['Albert', 'Samantha', 'Tom']);
  await page.goto('#/learn?parent');
  await expect(page.getByRole('option')).toHaveText(['Samantha', 'Tom']);
  await button(page, 'Listen').click();
  await page.getByRole('combobox', { name: 'Voice' }).selectOption('Tom');
  expect(await said(page)).toEqual(['Samantha', 'Tom'].map((name) => `${name}: Four goes to four o'clock.`));
  await open(page, lesson(2));
  await press(page, 'm');
  for (const hour of [13, 8]) await pile(page, hour).click();
  await until(page, '[data-step=way]');
  await button(page, 'Two of Hearts').click();
  expect((await said(page)).slice(-5)).toEqual(
    ["Let's count.", 'one', 'two', "Two goes to two o'clock.", 'Two.'].map((words) => `Tom: ${words}`),
  );
});

test.describe('a child cannot fall out', () => {
  /** Presses Back, and waits until the page has come forward again. */
  const back = (page) =>
    page.evaluate(async () => {
      const returned = new Promise((resolve) => addEventListener('popstate', resolve, { once: true }));
      history.back();
      await returned;
    });

  test('by Back, from a lesson or round the gate', async ({ page }) => {
    await open(page, 'clock/7');
    await page.goto('#/learn');
    await start(page).click();
    await pile(page, 13).click();
    const link = page.url();
    for (let presses = 0; presses < 4; presses++) await back(page);
    expect(page.url()).toBe(link);
    await expect(heldUp(page)).toBeVisible();

    await button(page, 'For grown-ups').click();
    await passGate(page);
    await follow(page, "Child's screen");
    await expect(start(page)).toBeVisible();
    for (let presses = 0; presses < 4; presses++) await back(page);
    await expect(start(page)).toBeVisible();
  });

  test('by spreading two fingers, which still zooms a page for grown-ups', async ({ browser, baseURL }) => {
    const context = await browser.newContext({
      baseURL,
      hasTouch: true,
      isMobile: true,
      viewport: { width: 360, height: 640 },
    });
    const page = await context.newPage();
    const touch = await context.newCDPSession(page);
    async function scaleAfterSpreading(locator) {
      const [x, y] = await middleOf(locator);
      const fingers = (apart) => [-1, 1].map((side, id) => ({ x, y: y + side * apart, id }));
      await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: fingers(20) });
      for (const apart of [40, 70, 100, 130])
        await touch.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: fingers(apart) });
      await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
      return page.evaluate('new Promise(requestAnimationFrame).then(() => visualViewport.scale)');
    }
    await open(page, lesson(2));
    expect(await scaleAfterSpreading(page.locator('.hub'))).toBe(1);
    await page.goto('#/learn?parent');
    expect(await scaleAfterSpreading(page.getByRole('heading', { name: 'Children' }))).toBeGreaterThan(1);
    await context.close();
  });

  test('by the gate, which asks for a multiplication in Japanese too, and shuts at a wrong press', async ({ page }) => {
    await withSettings(page, { language: 'ja' });
    await page.goto('#/learn');
    await page.locator('.grown-ups').click();
    await expect(page.locator('.gate-question strong')).toHaveText(/^[3-9]0 × [4-9] = \?$/);
    await button(page, '0').click();
    await expect(page.getByRole('dialog')).toHaveCount(0);
    expect(page.url()).toMatch(/#\/learn$/);
  });

  test("by a link or the browser's menu", async ({ page }) => {
    await open(page, lesson(2));
    await expect(page.getByRole('link')).toHaveCount(0);
    const opensMenu = () =>
      document.querySelector('main').dispatchEvent(new MouseEvent('contextmenu', { cancelable: true }));
    expect(await page.evaluate(opensMenu)).toBe(false);
  });
});

/** Axe needs timers that run. */
async function expectAccessibleNow(page, themes) {
  await page.clock.resume();
  await expectAccessible(page, themes);
}

for (const [link, ready] of [
  ['learn', '.start'],
  ['learn?parent', '.child-picker'],
  [lesson(7, 9), '.caption p'],
])
  test(`${link.slice(0, 12)} passes axe`, async ({ page }) => {
    await page.goto(`#/${link}`);
    await page.locator(ready).waitFor();
    await expectAccessibleNow(page, ['dark', 'contrast']);
  });

for (const [name, link] of [
  ['first', 'learn/new'],
  ['whole', lesson(7, 9)],
])
  test(`the ${name} clock fits at any size, with nothing smaller than a fingertip`, async ({ page }) => {
    await withSettings(page, { language: 'de' });
    await open(page, link);
    await pile(page, 13).click();
    await until(page, '.sign');
    await page.clock.resume();
    const faults = () =>
      [...document.querySelectorAll('.pocket, .held-up, .owl, .sign, .caption p, .grown-ups')].flatMap((part) => {
        const { left, top, right, bottom, width } = part.getBoundingClientRect();
        const outside = left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
        return outside || width < 44 ? `${part.getAttribute('class')} ${width}` : [];
      });
    for (const size of ['740x360', '820x1180', '600x600', '1280x800', '320x568']) {
      const [width, height] = size.split('x').map(Number);
      await page.setViewportSize({ width, height });
      await expect.poll(() => page.evaluate(faults), size).toEqual([]);
    }
  });
