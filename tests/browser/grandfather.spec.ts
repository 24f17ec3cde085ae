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
  stillness,
  test,
} from './fixtures.ts';

/** Its columns end 3C AH 5S 7S KH 7D 5H 6D. It can be won, but not once the 6D has gone to its hour. */
const TRAP = 'grandfather/pysol:49';
/** Won by the Ace of Diamonds, from column 5, and an automatic finish. */
const EASY = 'grandfather/pysol:911';
/** Column 2 ends 7C 6H, column 1 ends 8S, and column 6 ends 7D. */
const RUN = 'grandfather/pysol:4';
const UNWINNABLE = 'grandfather/41';

async function withMotion(page) {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await expect(page.locator('.still')).toHaveCount(0);
}

const standing = (page) => page.locator('.standing');
const litTargets = (page) => page.locator('.target.lit').evaluateAll((all) => all.map((lit) => lit.dataset.target));
const labels = (page) => page.locator('.target').evaluateAll((all) => all.map((target) => target.ariaLabel));
const expectEnding = (page, column, cards) => expect(pile(page, column)).toHaveAccessibleName(new RegExp(`: ${cards}`));

async function tap(page, ...keys) {
  for (const key of keys) await pile(page, key).click();
}

/** Sets the next random words, as the deal numbers that they would give. */
function dealNext(page, numbers) {
  return page.evaluate((draws) => {
    const real = crypto.getRandomValues.bind(crypto);
    crypto.getRandomValues = (words) =>
      words.length === 1 && draws.length ? words.fill(draws.shift() << 2) : real(words);
  }, numbers);
}

/** Holds the solver's script back until the function returned is called. */
async function delaySolver(page) {
  let release = () => {};
  const released = new Promise((resolve) => (release = resolve));
  await page.context().route(/solver\.worker/, (route) => released.then(() => route.continue()).catch(() => {}));
  return release;
}

test('cards move by tap and by drag, as the help says', async ({ page }) => {
  await open(page, TRAP);
  await expect(page.locator('[data-need]')).toHaveCount(12);
  const dealt = await labels(page);
  await drag(page, pile(page, 'c7'), pile(page, 'c1'));
  await expect(status(page)).toHaveText('The Five of Hearts cannot go to column 1.');
  expect(await labels(page)).toEqual(dealt);
  await tap(page, 'c8');
  await expect(status(page)).toHaveText("Six of Diamonds can go to 8 o'clock, column 4 and column 6.");
  expect(await litTargets(page)).toEqual(['c4', 'c6', 'h8']);
  await expectAccessible(page);
  await tap(page, 'c4');
  await expect(status(page)).toHaveText('Six of Diamonds to column 4. Column 8 shows the Three of Spades.');
  expect(await litTargets(page)).toEqual([]);
  await pile(page, 'c8').dblclick();
  await expect(pile(page, 'h5')).toHaveAccessibleName("5 o'clock needs the Four of Spades.");
  await expect(page.locator('[data-need="4S"]')).toBeVisible();

  await button(page, 'How to play').click();
  const help = page.locator('dialog[open]');
  await expect(help.locator('li > svg')).toHaveCount(4);
  await expect(help).toContainText('An Ace follows a King.');
  await expect(help).toContainText('one higher, of any suit. A King never goes on an Ace.');
  await press(page, 'Escape');

  // Cards glide, but one that is dragged stays under the finger.
  await press(page, 'z', 2);
  await expect.poll(() => labels(page)).toEqual(dealt);
  await withMotion(page);
  const card = page.locator('.card:has([data-card="7S"])');
  await stillness(page);
  const { x, y } = await card.boundingBox();
  await page.mouse.move(x + 20, y + 30);
  await page.mouse.down();
  await page.mouse.move(x + 20, y - 170);
  await expect(pile(page, 'h9')).toHaveClass(/lit/);
  await stillness(page);
  expect((await card.boundingBox()).y).toBeLessThan(y - 180);
  await pile(page, 'h9').hover();
  await page.mouse.up();
  await expect(status(page)).toContainText("Seven of Spades to 9 o'clock.");
});

test('a run is dragged whole, undone at once after a reload, and reached by arrows and on any screen', async ({
  page,
}) => {
  await open(page, RUN);
  await expect(pile(page, 'c2.1')).toBeVisible();
  const dealt = await labels(page);
  await drag(page, pile(page, 'c2.1'), pile(page, 'c1'));
  await expect(status(page)).toHaveText('Seven of Clubs and 1 more to column 1. Column 2 shows the Five of Spades.');
  await page.reload();
  await button(page, 'Undo').click();
  await expect.poll(() => labels(page)).toEqual(dealt);
  await button(page, 'Redo').click();
  await expectEnding(page, 'c1', 'Six of Hearts, on Seven of Clubs, on Eight of Spades');
  await press(page, 'z');

  await pile(page, 'c1').focus();
  const walk = 'Left c8,Right c1,Right c2,Up c2.1,Up h12,Right h1,Left h12,Left h11,Down c2,Up c2.1';
  for (const [arrow, key] of walk.split(',').map((step) => step.split(' '))) {
    await press(page, `Arrow${arrow}`);
    await expect(pile(page, key)).toBeFocused();
  }
  await press(page, 'Enter');
  await expect(pile(page, 'c2.1')).toHaveAttribute('aria-pressed', 'true');
  await press(page, 'Escape');
  await expect(status(page)).toHaveText('Put back.');
  for (const key of ['Enter', 'ArrowLeft', 'Enter']) await press(page, key);
  await expectEnding(page, 'c1', 'Six of Hearts, on Seven of Clubs');
  await expect(pile(page, 'c1')).toBeFocused();

  await press(page, 'z');
  await expect.poll(() => labels(page)).toEqual(dealt);
  for (const [width, height] of [
    [360, 640],
    [320, 568],
    [740, 360],
    [1280, 800],
  ]) {
    await page.setViewportSize({ width, height });
    const faults = () =>
      page.locator('.target, .controls .button, .deal-bar .button').evaluateAll((all) =>
        all.flatMap((control) => {
          const box = control.getBoundingClientRect();
          const inside = box.left >= 0 && box.top >= 0 && box.right <= innerWidth && box.bottom <= innerHeight;
          const onTop = control.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2));
          return inside && onTop && Math.min(box.width, box.height) >= 24 ? [] : [control.outerHTML];
        }),
      );
    await expect.poll(faults).toEqual([]);
  }

  // The room for the deal's bar goes by the table's box, and not by the window.
  const barTop = async () => (await page.locator('.deal-bar').boundingBox()).y;
  expect(await barTop()).toBeGreaterThan(700);
  await page.locator('.stage').evaluate(({ style }) => Object.assign(style, { width: '320px', height: '560px' }));
  await expect.poll(barTop).toBeLessThan(100);
});

test('a win by keyboard finishes itself, is kept at once, and outlasts a double tap or a new deal', async ({
  page,
}) => {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
  await open(page, EASY);
  await expect(status(page)).toContainText('Press S to hear the table.');
  await press(page, 's');
  await expect(status(page)).toContainText(/Column 5: Ace of Diamonds.*4 o'clock needs the Ace of Diamonds/);
  await withMotion(page);
  await press(page, '5', 2);
  await page.clock.runFor(700);
  await button(page, 'Skip').click();
  await button(page, 'Deal again').click({ force: true });
  await expect(status(page)).toContainText('You won');
  await page.clock.resume();
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.reload();
  await expectOutcome(page, 'won');
  await press(page, 'z');
  await expect(status(page)).toHaveText('Undone. 0 of 40 placed.');
  await press(page, 'y');
  await expect(standing(page)).toContainText('Every hour is right!You won in 40 moves.');
  await expect(page.locator('[data-need]')).toHaveCount(0);
  await expect(page.locator('.target')).toHaveCount(12);
  await expectAccessible(page);

  await press(page, 'z');
  await withMotion(page);
  await dealNext(page, [1]);
  await tap(page, 'h4');
  await expect(standing(page)).toContainText('Nothing can go wrong now.');
  await press(page, 'n');
  await expect(page).toHaveURL(/grandfather\/1$/);
  await stillness(page);
  await expect(standing(page)).toContainText('0 of 40 placed');
});

test('a dead end is named, can be gone back from or given up, and replays on its own board', async ({ page }) => {
  await open(page, 'grandfather/pysol:904');
  await expect(standing(page)).toContainText('This deal could never be won.');
  await expect(button(page, 'Deal again')).toBeVisible();

  await open(page, 'grandfather/pysol:922');
  await expect(standing(page)).toContainText('Build each hour up');
  await page.keyboard.type('57');
  await expect(status(page)).toContainText('No useful move is left.');
  await button(page, 'Go back').click();
  await expect(status(page)).toHaveText('Back 1 move. This can still be won.');
  await expectOutcome(page, 'playing');
  await press(page, 'y');
  await button(page, 'Give up').click();
  await expectOutcome(page, 'lost');
  await page.goto('#/statistics/grandfather');
  await button(page, /pysol:922/).click();
  await expect(button(page, /pysol:904/)).toHaveCount(0);
  await expect(page.locator('dialog[open] [data-need]')).toHaveCount(12);
  await expect(page.locator('dialog[open] .card')).toHaveCount(52);

  await page.goto('#/grandfather/deck:AEIMQUYcgkosw');
  await expect(page.locator('main')).toContainText('needs all 52 cards');
});

test('the solver can be stopped, judges the game, goes back past a mistake and picks deals', async ({
  page,
  context,
}) => {
  await context.route(/solver\.worker/, (route) => route.abort());
  await open(page, TRAP);
  const dealt = await labels(page);
  // Even without its worker it gives a hint, and a double tap plays nothing.
  await button(page, 'Hint').dblclick();
  await expect(standing(page)).toContainText('Move the Six of Diamonds');
  await button(page, 'Hint').click();
  expect(await labels(page)).toEqual(dealt);

  const release = await delaySolver(page);
  await open(page, UNWINNABLE);
  await expect(standing(page)).toContainText('Build each hour up');
  await press(page, 'h');
  await button(page, 'Stop').click();
  await press(page, 'h');
  await expect(standing(page)).toContainText('Searching…');
  await dealNext(page, [1]);
  await press(page, 'n');
  await expect(page).toHaveURL(/grandfather\/1$/);
  release();
  await expect(standing(page)).toContainText('Build each hour up');

  await open(page, TRAP);
  await expectEnding(page, 'c1', 'Three of Clubs');
  await button(page, 'Can win?').click();
  await expect(standing(page)).toContainText('This can still be won.');
  await expect.poll(() => page.workers().length).toBe(1);
  await tap(page, 'h8', 'h8');
  await press(page, 'h');
  await expect(standing(page)).toContainText('2 of 40 placedThis can no longer be won.');
  await button(page, 'Go back').click();
  await expect(standing(page)).toContainText('0 of 40 placedBack 2 moves.');
  // A column's key leaves Space to the main button.
  await page.keyboard.type('1h');
  await expect(button(page, 'Move it')).toBeEnabled();
  await press(page, 'Space');
  await expect(status(page)).toContainText('Six of Diamonds to column');

  await open(page, UNWINNABLE);
  await expect(standing(page)).toContainText('Build each hour up');
  await press(page, 'c');
  await expect(standing(page)).toContainText('This deal could never be won.');
  await button(page, /^Deal 41/).click();
  await page.getByLabel('Deal only games that can be won').check();
  await press(page, 'Escape');
  await dealNext(page, [41, 1]);
  await press(page, 'n');
  await expect(page).toHaveURL(/grandfather\/1$/);
});
