import { makeCard, rankOf } from '../../src/cards/card.ts';
import { deckDeal, parseDeal } from '../../src/cards/deal.ts';
import {
  button,
  drag,
  expect,
  expectAccessible,
  expectFits,
  expectOutcome,
  open,
  pile,
  status,
  test,
  withSettings,
} from './fixtures.ts';
import { store } from './saved.ts';

test.use({ reducedMotion: 'reduce' });

/** The link to a game of Hearts whose cards come up in this order, and then the King. */
function lesson(...ranks) {
  const order = [13, ...ranks];
  const deck = Array.from({ length: 13 }, (_, i) => i + 1).map((hour) =>
    order.includes(hour) ? (order[order.indexOf(hour) + 1] ?? 13) : hour,
  );
  return `learn/${deckDeal(deck.map((rank) => makeCard(rank, 'H'))).name}`;
}

const LOCAL = { name: 'local', lang: 'en_GB', localService: true };
const UNFIT = [
  { name: 'remote', lang: 'en-GB', localService: false, default: true },
  { name: 'French', lang: 'fr-FR', localService: true },
];

/** Stands in for the device's speech, and notes what is said, rung and shown, however briefly. */
function observe(page, voices, answers = true) {
  return page.addInitScript(
    ([list, answering]) => {
      const seen = { said: [], voices: [], pitches: [], shown: [] };
      Object.assign(globalThis, {
        seen,
        SpeechSynthesisUtterance: class {
          constructor(text) {
            this.text = text;
          }
        },
        OscillatorNode: class extends OscillatorNode {
          constructor(context, options) {
            super(context, options);
            seen.pitches.push(Math.round(options.frequency));
          }
        },
      });
      const speak = (utterance) => {
        seen.said.push(utterance.text);
        seen.voices.push(utterance.voice.name);
        if (answering) for (const event of ['onstart', 'onend']) setTimeout(() => utterance[event]());
      };
      Object.defineProperty(globalThis, 'speechSynthesis', { value: { getVoices: () => list, speak } });
      new MutationObserver(() => {
        const turn = document.querySelector('.time:has(.minute-hand) .hour-hand')?.getAttribute('transform');
        const parts = {
          time: turn && Number(/\d+/.exec(turn)[0]) / 30,
          pips: document.querySelectorAll('.large-card .counted').length,
          sign: document.querySelector('.sign')?.textContent,
          hand: document.querySelector('.numeral.wanted text')?.textContent,
          glow: document.querySelector('.target.lit')?.dataset.target,
        };
        const now = Object.entries(parts)
          .flatMap((part) => (part[1] ? part.join(' ') : []))
          .join(', ');
        if (now !== seen.shown.at(-1)) seen.shown.push(now);
      }).observe(document, { subtree: true, childList: true, attributes: true });
    },
    [voices, answers],
  );
}

const seen = (page, kind) => page.evaluate((name) => globalThis.seen[name], kind);
const expectLatest = (page, kind, ...latest) =>
  expect.poll(async () => (await seen(page, kind)).slice(-latest.length), { timeout: 60_000 }).toEqual(latest);
const cardInPlay = (page) => page.locator('.card.in-play .face');

async function place(page, hour) {
  await expect(cardInPlay(page)).toHaveAttribute('data-card', makeCard(hour, 'H'));
  await pile(page, hour).click();
}

/** Plays to the end by the keys named after the ranks, and gives the cards that were placed. */
async function playOut(page) {
  const placed = [];
  await page.keyboard.press('Space');
  while ((await page.locator('main').getAttribute('data-outcome')) === 'playing') {
    const card = await cardInPlay(page).getAttribute('data-card');
    placed.push(card);
    await page.keyboard.press(card[0].toLowerCase());
    await expect(page.locator(`.card.in-play [data-card="${card}"]`)).toHaveCount(0);
  }
  return placed;
}

async function start(page) {
  await button(page, 'Start').click();
  await expect(status(page)).toHaveText('Press the card in the middle.');
}

for (const [device, voices] of [
  ['a voice', [...UNFIT, LOCAL]],
  ['no fit voice', UNFIT],
]) {
  test(`a game with mistakes, on a device with ${device}`, async ({ page }) => {
    const expectSaid = (...words) => (voices.includes(LOCAL) ? expectLatest(page, 'said', ...words) : undefined);
    await observe(page, voices);
    await open(page, lesson(3, 11, 2));
    expect(await seen(page, 'said')).toEqual([]);

    await pile(page, 13).click();
    await expectSaid("Three. Three goes to three o'clock.");
    await pile(page, 8).click();
    const counted = [1, 2, 3].map((n) => `pips ${n}, sign ${n}, hand ${n}, glow 3`);
    await expectLatest(page, 'shown', ...counted, 'sign 3, hand 3, glow 3');
    await expectSaid("Let's count.", 'one', 'two', 'three', "Three goes to three o'clock.");

    const middleCs = async () => (await seen(page, 'pitches')).filter((pitch) => pitch === 262).length;
    const before = await middleCs();
    await place(page, 3);
    await expect(status(page)).toHaveText("3 o'clock is finished. Jack of Hearts goes to 11 o'clock.");
    await expectLatest(page, 'shown', ...[1, 2, 3].map((n) => `time 3, sign ${n}`), 'sign 11J, hand 11, glow 11');
    expect((await middleCs()) - before).toBe(3);
    await expectSaid("It's three o'clock!", "Jack. Jack goes to eleven o'clock.");

    await pile(page, 1).click();
    await expectLatest(page, 'shown', 'sign 10, hand 10, glow 11', 'sign 11J, hand 11, glow 11');
    await expectSaid("Let's count on from ten.", 'ten', 'eleven', "Jack goes to eleven o'clock.");
    await place(page, 11);
    await place(page, 2);

    await expect(cardInPlay(page)).toHaveAttribute('data-card', 'KH');
    await expectOutcome(page, 'playing');
    await place(page, 13);
    await expectOutcome(page, 'lost');
    await expect(status(page)).toHaveText('Well done! You finished three hours!');
    await expect(page.locator('.star')).toHaveCount(3);
    await expectSaid('Well done! You finished three hours!');
    expect(new Set(await seen(page, 'voices'))).toEqual(new Set(voices.includes(LOCAL) ? ['local'] : []));

    await page.goto('#/learn');
    await expect(page.getByText('This device has no voice')).toHaveCount(voices.includes(LOCAL) ? 0 : 1);
    await page.getByRole('link', { name: 'Which cards need practice?' }).click();
    await expectVerdicts(page, { Three: 'practise', Jack: 'practise', Two: 'known' });
  });
}

async function expectVerdicts(page, verdicts) {
  for (const [rank, verdict] of Object.entries(verdicts))
    await expect(page.locator(`li.${verdict}`, { hasText: rank })).toHaveCount(1);
}

test('a voice that never answers does not hold up the counting', async ({ page }) => {
  await observe(page, [LOCAL], false);
  await open(page, lesson(2));
  await pile(page, 13).click();
  await pile(page, 8).click();
  await expectLatest(page, 'said', "Let's count.", 'one', 'two', "Two goes to two o'clock.");
});

test('the large card can be heard again, but not while muted', async ({ page }) => {
  await observe(page, [LOCAL]);
  await open(page, lesson(4));
  await button(page, 'Mute').click();
  await pile(page, 13).click();
  await button(page, 'Four of Hearts').click();
  expect([await seen(page, 'said'), await seen(page, 'pitches')]).toEqual([[], []]);
  await button(page, 'Mute').click();
  await button(page, 'Four of Hearts').click();
  await expectLatest(page, 'said', "Four. Four goes to four o'clock.");
});

test('the middle level helps after a pause or a miss, and remembers that it did', async ({ page }) => {
  await withSettings(page, { learnHelp: 'later' });
  // Time passes only when the test says, so that a slow machine is not taken for a child who hesitates.
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
  function passTimeUntil(kind, ...latest) {
    const step = async () => {
      await page.clock.runFor(500);
      return (await seen(page, kind)).slice(-latest.length);
    };
    return expect.poll(step, { intervals: [0], timeout: 60_000 }).toEqual(latest);
  }
  await observe(page, [LOCAL]);
  await open(page, lesson(1, 2, 3));
  await pile(page, 13).click();
  await passTimeUntil('shown', 'sign ?', 'sign 1A, hand 1, glow 1');
  await expectLatest(page, 'said', 'Ace. Where does it go?', "Ace goes to one o'clock.");
  await place(page, 1);
  await passTimeUntil('said', 'Two. Where does it go?');
  await pile(page, 9).click();
  await passTimeUntil('shown', 'pips 2, sign 2, hand 2', 'sign 2, hand 2, glow 2');
  for (const hour of [2, 3, 13]) await place(page, hour);
  await expectOutcome(page, 'lost');
  await page.clock.resume();
  await page.goto('#/statistics/learn');
  await expectVerdicts(page, { Ace: 'practise', Two: 'practise', Three: 'known' });
});

test('with no help, a pause brings nothing, a miss only the count, and a second miss the way', async ({ page }) => {
  await withSettings(page, { learnHelp: 'never' });
  await page.clock.install();
  await observe(page, [LOCAL]);
  await open(page, lesson(2));
  await pile(page, 13).click();
  await page.clock.runFor(60_000);
  await expect(status(page)).toHaveText('Two of Hearts. Where does it go?');
  await pile(page, 9).click();
  await expectLatest(page, 'shown', 'sign ?', 'pips 1, sign 1', 'pips 2, sign 2', 'sign 2');
  await pile(page, 9).click();
  await expectLatest(page, 'shown', 'sign 2, hand 2, glow 2');
});

test('a numeral stands for its hour, pressed or dropped on, and a double tap is no miss', async ({ page }) => {
  await open(page, lesson(5, 10, 7));
  const numeral = (hour) => page.locator('.numeral .disc').nth(hour - 1);
  await pile(page, 13).dblclick();
  const { x, y, width, height } = await numeral(5).boundingBox();
  await page.mouse.dblclick(x + width / 2, y + height / 2);
  await expect(cardInPlay(page)).toHaveAttribute('data-card', 'TH');
  await drag(page, pile(page, 5), numeral(10));
  for (const hour of [7, 13]) await place(page, hour);
  await page.goto('#/statistics/learn');
  await expectVerdicts(page, { Five: 'known', Ten: 'known', Seven: 'known' });
});

for (const suits of [1, 2, 4]) {
  test(`an arranged game of ${suits * 13} cards comes out, and the child places them all`, async ({ page }) => {
    await page.goto('#/learn');
    await page.getByRole('radio', { name: String(suits) }).check();
    await page.getByLabel('A game that comes out').check();
    await start(page);
    await expect(page.getByText('Arranged game')).toBeVisible();
    expect(new Set(await playOut(page)).size).toBe(suits * 13);
    await expectOutcome(page, 'won');
    await expect(status(page)).toHaveText('The clock strikes! You finished the whole clock!');
  });
}

test('by keyboard alone: start, place by arrows, finish and play again', async ({ page }) => {
  await page.goto('#/learn');
  await expect(page.locator('main')).toBeFocused();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(status(page)).toHaveText('Press the card in the middle.');
  await expect(page.getByText('Arranged game')).toHaveCount(0);
  const first = page.url();
  const { deck } = parseDeal(first.split('/').at(-1));
  await page.keyboard.press('Space');
  await page.keyboard.press('Shift+Tab');
  await page.keyboard.press('Shift+Tab');
  let [hour, focused] = [13, 1];
  do {
    const card = deck[hour - 1];
    await expect(cardInPlay(page)).toHaveAttribute('data-card', card);
    for (hour = rankOf(card); focused !== hour; focused = (focused % 13) + 1) await page.keyboard.press('ArrowRight');
    await expect(pile(page, hour)).toBeFocused();
    await page.keyboard.press('Enter');
  } while (hour !== 13);
  await expect(button(page, 'Play again')).toBeFocused();
  await expect(button(page, 'Play again')).toBeEnabled();
  await page.keyboard.press('Enter');
  await expect(status(page)).toHaveText('Press the card in the middle.');
  expect(page.url()).not.toBe(first);
});

test('a reload resumes the lesson, before and after the last King', async ({ page }) => {
  await open(page, lesson(6, 9));
  await pile(page, 13).click();
  await place(page, 6);
  for (const hour of [9, 13]) {
    await expect(cardInPlay(page)).toHaveAttribute('data-card', makeCard(hour, 'H'));
    await page.reload();
    await place(page, hour);
  }
  await expectOutcome(page, 'lost');
  await page.reload();
  await expectOutcome(page, 'lost');
});

test('a miss at the last King is stored with the result', async ({ page }) => {
  await open(page, lesson(6));
  await pile(page, 13).click();
  await place(page, 6);
  await expect(page.getByRole('heading', { name: 'King' })).toBeVisible({ timeout: 60_000 });
  await pile(page, 2).click();
  await place(page, 13);
  await expectOutcome(page, 'lost');
  expect(await store(page, 'history')).toMatchObject([[expect.anything(), { record: { cursor: 2, missed: [2] } }]]);
  await page.goto('#/statistics/learn');
  await expectVerdicts(page, { Six: 'known', King: 'practise' });
});

test('leaving takes two different presses, and the game can be taken up again', async ({ page }) => {
  await open(page, lesson(6, 9));
  await pile(page, 13).click();
  await expect(page.getByRole('link')).toHaveCount(0);
  await expect(button(page, 'Menu')).toHaveCount(0);
  await button(page, 'Stop the lesson').click();
  await button(page, 'Keep playing').click();
  await place(page, 6);
  await button(page, 'Stop the lesson').click();
  await page.getByRole('link', { name: 'Stop the lesson' }).click();
  await button(page, 'Finish the last game').click();
  await expect(cardInPlay(page)).toHaveAttribute('data-card', '9H');
  await page.goBack();
  await start(page);
});

test('a broken link says what is wrong with it', async ({ page }) => {
  await page.goto('#/learn/deck:abc');
  await expect(page.locator('main').getByRole('alert')).toContainText('deck:abc');
});

test('everything is on screen and large enough, at any size', async ({ page }) => {
  await open(page, lesson(7));
  for (const [hour, shown] of [
    [13, '.sign'],
    [7, '.sign'],
    [13, '.again'],
  ]) {
    await pile(page, hour).click();
    await expect(page.locator(shown)).toBeVisible();
    for (const size of ['320x568', '360x640', '568x320', '740x360', '768x1024', '1280x800']) {
      const [width, height] = size.split('x').map(Number);
      await page.setViewportSize({ width, height });
      await expectFits(page);
      expect((await page.locator('.panel button').first().boundingBox()).width, size).toBeGreaterThan(44);
    }
  }
});

for (const theme of ['light', 'dark', 'contrast']) {
  test(`axe finds nothing in the ${theme} theme`, async ({ page }) => {
    await withSettings(page, { theme });
    await page.goto('#/learn');
    await button(page, 'Start').waitFor();
    await expectAccessible(page);
    await open(page, lesson(1));
    await pile(page, 13).click();
    await expectAccessible(page);
    await button(page, 'Stop the lesson').click();
    await expectAccessible(page);
    await button(page, 'Keep playing').click();
    for (const hour of [1, 13]) await place(page, hour);
    await expectOutcome(page, 'lost');
    await expectAccessible(page);
  });
}
