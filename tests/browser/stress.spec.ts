// The long version: ACTIONS=20000 npx playwright test stress

import { GAMES } from '../../dist/games/index.js';
import { GAME_IDS } from '../../dist/games/names.js';
import { expect, open, test, withSettings } from './fixtures.ts';
import { expectFigures, storedEndings } from './saved.ts';

const ACTIONS = Number(process.env.ACTIONS ?? 150);
const SEED = Number(process.env.SEED ?? 13);
const SCREENS = ['today', 'levels', 'statistics', 'lesson/3', 'odds', 'deck', 'learn?parent'];
const SIZES = [
  { width: 320, height: 568 },
  { width: 360, height: 640 },
  { width: 740, height: 360 },
  { width: 820, height: 700 },
];

/** Runs in each page: makes its deals follow the seed, and reports every ending that it shows. */
function instrument(seed) {
  if (location.href === 'about:blank') return;
  localStorage.loads = Number(localStorage.loads ?? 0) + 1;
  let state = Math.imul(seed + localStorage.loads * 7919, 0x9e3779b9) | 1;
  crypto.getRandomValues = (words) => {
    for (const i of words.keys()) {
      state ^= state << 13;
      state ^= state >>> 17;
      words[i] = state ^= state << 5;
    }
    return words;
  };
  new MutationObserver(() => {
    const outcome = document.querySelector('main')?.dataset.outcome;
    const round = document.querySelector('[data-round]')?.dataset.round;
    const deadEnd = [...document.querySelectorAll('.controls button')].some(
      ({ textContent }) => textContent === 'Give up',
    );
    if (round && outcome && (deadEnd || outcome !== 'playing')) window.ended(round, deadEnd ? 'dead end' : outcome);
  }).observe(document, { subtree: true, childList: true, characterData: true, attributeFilter: ['data-outcome'] });
}

/** Runs in the page, once its writes are done: what is wrong with the table, and where it can be pressed. */
async function inspect() {
  const answer = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  window.database ??= await answer(indexedDB.open('clock-solitaire'));
  await answer(window.database.transaction('games').objectStore('games').count());
  await new Promise((resolve) => setTimeout(resolve));
  const cards = [...document.querySelectorAll('.cards > .card')];
  const faces = cards.flatMap((card) => card.querySelector('[data-card]')?.dataset.card ?? []);
  const middles = (selector) =>
    [...document.querySelectorAll(selector)].map((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return [x + width / 2, y + height / 2];
    });
  const onScreen = middles('.cards > .card').filter(([x, y]) => x > 0 && y > 0 && x < innerWidth && y < innerHeight);
  return {
    state: { cards: cards.length, onScreen: onScreen.length, repeated: faces.length - new Set(faces).size },
    targets: middles('.target'),
    lit: middles('.target.lit'),
    draggable: middles('.target.draggable'),
    autoplay: Boolean(document.querySelector('main .speed')),
    over: document.querySelector('main')?.dataset.outcome !== 'playing',
  };
}

test(`${ACTIONS} random actions in two tabs keep every card, and count each finished game once`, async ({
  context,
}) => {
  test.setTimeout(120_000 + ACTIONS * 1000);
  let state = SEED;
  function random(limit) {
    state = (state * 48271) % 2147483647;
    return state % limit;
  }
  const pick = (items) => items[random(items.length)];
  const results = new Map();
  const deadEnds = new Set();
  await context.exposeFunction('ended', (round, outcome) => {
    if (outcome === 'dead end') deadEnds.add(round);
    else if (!results.has(round)) results.set(round, outcome);
  });
  await context.addInitScript(instrument, SEED);
  await withSettings(context, { speed: 5 });
  const tabs = [await context.newPage(), await context.newPage()];
  for (const tab of tabs) await open(tab, 'clock');
  let [page] = tabs;
  let seen = await page.evaluate(inspect);

  const key = (name) => page.keyboard.press(name);
  const somewhere = (places) => pick(places.length ? places : seen.targets) ?? [5, 200];
  async function dragCard() {
    await page.mouse.move(...somewhere(seen.draggable));
    await page.mouse.down();
    await page.mouse.move(...somewhere(random(3) ? seen.lit : []), { steps: 2 });
    if (random(8) === 0) await key(pick(['z', 'Space']));
    await page.mouse.up();
  }
  async function play() {
    if (seen.over) return key(pick(['n', 'n', 'n', 'r', 'z']));
    for (let presses = 1 + random(9); presses > 0; presses--) await key('Space');
  }
  // Space does not send a card in Ferris Wheel.
  async function playByRank() {
    for (let presses = 1 + random(12); presses > 0; presses--) {
      const card = await page.evaluate(() => document.querySelector('.card.in-play [data-card]')?.dataset.card);
      if (card) await key(card[0].toLowerCase());
    }
  }
  async function changeGame() {
    const game = pick(GAME_IDS);
    await page.evaluate((hash) => (location.hash = hash), `#/${pick(SCREENS)}`);
    await page.locator('main:not([data-outcome])').waitFor();
    if (random(3) === 0) return page.goBack().then(() => page.locator('main[data-outcome]').waitFor());
    await page.evaluate((hash) => (location.hash = hash), `#/${game}`);
    await page.waitForURL(new RegExp(`#/${game}[/?]`));
  }
  async function crownHours() {
    for (let presses = 1 + random(4); presses > 0; presses--) await key(pick([...'1234567890jq']));
  }
  const weighted = [
    [50, play],
    [15, playByRank],
    [8, crownHours],
    [45, () => page.mouse.click(...somewhere(seen.lit))],
    [20, () => page.mouse.click(...somewhere([]))],
    [20, dragCard],
    [15, () => key(pick(['z', 'z', 'y']))],
    [22, () => key(pick(['h', 'h', 'p', 'w', 's', '3', 'q', 'k', 'ArrowRight', 'Escape']))],
    [1, () => key(pick(['n', 'r']))],
    [5, () => page.setViewportSize(pick(SIZES))],
    [3, () => page.reload()],
    [3, changeGame],
    [4, () => (page = pick(tabs))],
  ].flatMap(([weight, action]) => Array(weight).fill(action));

  async function act() {
    await pick(weighted)();
    // A new screen, or one that was just resized, may take a moment to settle.
    for (let tries = 0; tries < 400; tries++) {
      seen = await page.evaluate(inspect);
      if (seen.autoplay) await key('p');
      else if (seen.state.onScreen === 52) break;
      else await page.evaluate('new Promise(requestAnimationFrame)');
    }
  }
  // Outside a step, Playwright searches all its earlier calls at each new one, and a long run crawls.
  await test.step('act at random', async () => {
    for (let action = 1; action <= ACTIONS; action++) {
      await act();
      expect(seen.state, `after action ${action}`).toEqual({ cards: 52, onScreen: 52, repeated: 0 });
      if (action % 1000 === 0) console.log(`${action} actions, ${results.size} games finished`);
    }
  });

  for (const tab of tabs) await tab.goto('#/statistics');
  expect(results.size).toBeGreaterThan(0);
  const stored = await storedEndings(page);
  const outcomes = new Map(stored.map(({ id, status }) => [id, status]));
  expect([...results].filter(([id, outcome]) => outcomes.get(id) !== outcome)).toEqual([]);
  // A win is stored before its last moves are shown.
  const unseen = stored.filter(({ id }) => !results.has(id));
  expect(unseen.filter(({ game }) => !GAMES[game].formality)).toEqual([]);
  for (const game of GAME_IDS) {
    const played = stored.filter((record) => record.game === game);
    if (process.env.ACTIONS) console.log(`${game}: ${played.length} finished`);
    const firsts = played.filter(({ origin }) => origin !== 'replay');
    if (firsts.length === 0 || GAMES[game].series) continue;
    await page.goto(`#/statistics/${game}`);
    await expectFigures(page, {
      Played: firsts.length,
      Won: firsts.filter(({ id }) => outcomes.get(id) === 'won').length,
    });
  }
});
