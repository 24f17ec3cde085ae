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
const UNWINNABLE = 'grandfather/pysol:2';

const withMotion = (page) => page.emulateMedia({ reducedMotion: 'no-preference' });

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

test('a tap shows the legal targets, and a second tap moves the card', async ({ page }) => {
  await open(page, TRAP);
  await expect(page.locator('[data-need]')).toHaveCount(12);
  await tap(page, 'c1');
  await expect(status(page)).toHaveText('The Three of Clubs cannot move.');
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
  await tap(page, 'h5');
  await expect(status(page)).toContainText('It is in column 3, under 2 cards.');
});

test('a dragged card stays under the finger, and goes only where it may', async ({ page }) => {
  await withMotion(page);
  await open(page, TRAP);
  await stillness(page);
  const dealt = await labels(page);
  await drag(page, pile(page, 'c7'), pile(page, 'c1'));
  await expect(status(page)).toHaveText('The Five of Hearts cannot go to column 1.');
  expect(await labels(page)).toEqual(dealt);

  await stillness(page);
  const card = page.locator('.card:has([data-card="7S"])');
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

test('a run moves in one gesture, and one undo takes it back, even after a reload', async ({ page }) => {
  await open(page, RUN);
  await expect(pile(page, 'c2.1')).toBeVisible();
  const dealt = await labels(page);
  await drag(page, pile(page, 'c2.1'), pile(page, 'c1'));
  await expect(status(page)).toHaveText('Seven of Clubs and 1 more to column 1. Column 2 shows the Five of Spades.');
  await page.reload();
  await expectEnding(page, 'c1', 'Six of Hearts, on Seven of Clubs, on Eight of Spades');
  await button(page, 'Undo').click();
  await expect.poll(() => labels(page)).toEqual(dealt);
  await button(page, 'Redo').click();
  await expectEnding(page, 'c1', 'Six of Hearts, on Seven of Clubs');
});

test('whichever card of a run is pressed, the destination chooses how much of it moves', async ({ page }) => {
  await open(page, RUN);
  await tap(page, 'c2');
  await expect(status(page)).toHaveText('Six of Hearts can go to column 6. Seven of Clubs can go to column 1.');
  await tap(page, 'c1');
  await expectEnding(page, 'c1', 'Six of Hearts, on Seven of Clubs, on Eight of Spades');
  await tap(page, 'c1.1', 'c6');
  await expectEnding(page, 'c6', 'Six of Hearts, on Seven of Diamonds');
  await expectEnding(page, 'c1', 'Seven of Clubs');
});

test('the arrow keys go along the columns, up a run and round the dial', async ({ page }) => {
  await open(page, RUN);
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
});

test('a blind player wins by keyboard alone, from what is announced', async ({ page }) => {
  await open(page, TRAP);
  await expect(status(page)).toContainText('Press S to hear the table.');
  await press(page, 's');
  await expect(status(page)).toContainText(/Column 8: Six of Diamonds, on Three of Spades.*12 o'clock needs the Ten/);
  const heard = new Set();
  while (!(await status(page).textContent()).includes('You won')) {
    await press(page, 's');
    await expect(status(page)).toContainText('Column 1');
    const table = await status(page).textContent();
    expect(heard.has(table), 'hints must not circle').toBe(false);
    heard.add(table);
    await press(page, 'h');
    await expect(status(page)).toContainText('Move the');
    const [, card, column] = /Move the (.*) to (?:column (\d))?/.exec(await status(page).textContent());
    const [, from] = new RegExp(`Column (\\d): ${card}`).exec(table);
    await press(page, from);
    await expect(status(page)).toContainText(`${card} can go to`);
    await press(page, column ?? from);
    await expect(status(page)).toContainText(new RegExp(`^${card} to|You won`));
  }
  await expectOutcome(page, 'won');
  expect(heard.size).toBeGreaterThan(3);
});

test('the game finishes itself once nothing can go wrong, and the win is kept at once', async ({ page }) => {
  await withMotion(page);
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
  await open(page, EASY);
  await tap(page, 'h4');
  await page.clock.runFor(700);
  // The second tap must not sweep the win away.
  await button(page, 'Skip').click();
  await button(page, 'Deal again').click({ force: true });
  await expectOutcome(page, 'won');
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
});

test('a new deal during the finish is dealt whole', async ({ page }) => {
  await withMotion(page);
  await open(page, EASY);
  await tap(page, 'h4');
  await button(page, 'Skip').waitFor();
  await dealNext(page, [1]);
  await press(page, 'n');
  await expect(page).toHaveURL(/grandfather\/1$/);
  await stillness(page);
  await expect(standing(page)).toContainText('0 of 40 placed');
});

test('a dead end is no result: she can go back to where it could be won, even after leaving', async ({ page }) => {
  await open(page, 'grandfather/pysol:922');
  await tap(page, 'c5', 'c7');
  await expect(status(page)).toContainText('No useful move is left.');
  await page.goto('about:blank');
  await open(page, '');
  await button(page, 'Go back').click();
  await expect(status(page)).toHaveText('Back 1 move. This can still be won.');
  await expectOutcome(page, 'playing');
});

test('a deal with only pointless moves from the start says so, and is not counted', async ({ page }) => {
  await open(page, 'grandfather/pysol:904');
  await expect(standing(page)).toContainText('This deal could never be won.');
  await expect(button(page, 'Deal again')).toBeVisible();
  await page.goto('#/statistics/grandfather');
  await expect(page.locator('.statistics .empty')).toBeVisible();
});

test('a double tap on Hint plays nothing', async ({ page }) => {
  await open(page, TRAP);
  const dealt = await labels(page);
  await button(page, 'Hint').dblclick();
  await expect(button(page, 'Move it')).toBeVisible();
  await button(page, 'Hint').click();
  expect(await labels(page)).toEqual(dealt);
});

test('the solver says whether the game can be won, and goes back past the mistake', async ({ page }) => {
  await open(page, TRAP);
  await button(page, 'Can win?').click();
  await expect(standing(page)).toContainText('This can still be won.');
  await tap(page, 'h8', 'h8');
  await expect(standing(page)).toContainText('2 of 40 placed');
  await button(page, 'Hint').click();
  await expect(standing(page)).toContainText('This can no longer be won.');
  await button(page, 'Go back').click();
  await expect(standing(page)).toContainText('0 of 40 placedBack 2 moves.');
  // A column's key leaves Space to the main button.
  await press(page, '1');
  await press(page, 'h');
  await expect(button(page, 'Move it')).toBeEnabled();
  await press(page, 'Space');
  await expect(status(page)).toContainText('Six of Diamonds to column');

  await open(page, UNWINNABLE);
  await expectEnding(page, 'c1', 'Three of Diamonds');
  await press(page, 'c');
  await expect(standing(page)).toContainText('This deal could never be won.');
});

test('a search can be stopped, and its answer never reaches a new deal', async ({ page }) => {
  const release = await delaySolver(page);
  await open(page, UNWINNABLE);
  await button(page, 'Hint').click();
  await button(page, 'Stop').click();
  await button(page, 'Hint').click();
  await expect(standing(page)).toContainText('Searching…');
  await dealNext(page, [1]);
  await button(page, 'New deal').click();
  await expect(page).not.toHaveURL(/pysol/);
  release();
  await expect(standing(page)).toContainText('Build each hour up');
  await open(page, TRAP);
  await expectEnding(page, 'c1', 'Three of Clubs');
  await press(page, 'c');
  await expect(standing(page)).toContainText('This can still be won.');
  await expect.poll(() => page.workers().length).toBe(1);
});

test('hints still come when the worker cannot be loaded', async ({ page, context }) => {
  await context.route(/solver\.worker/, (route) => route.abort());
  await open(page, TRAP);
  await button(page, 'Hint').click();
  await expect(standing(page)).toContainText('Move the Six of Diamonds');
});

test('"only games that can be won" passes over a deal that cannot', async ({ page }) => {
  await open(page, 'grandfather/41');
  await press(page, 'c');
  await expect(standing(page)).toContainText('This deal could never be won.');
  await button(page, /^Deal 41/).click();
  await page.getByLabel('Deal only games that can be won').check();
  await press(page, 'Escape');
  await dealNext(page, [41, 1]);
  await button(page, 'New deal').click();
  await expect(page).toHaveURL(/grandfather\/1$/);
});

test('the help is illustrated, and gives the rules that the game plays by', async ({ page }) => {
  await open(page, TRAP);
  await button(page, 'How to play').click();
  await expect(page.getByRole('dialog').locator('li > svg')).toHaveCount(4);
  await expect(page.getByRole('dialog')).toContainText('An Ace follows a King.');
  await expect(page.getByRole('dialog')).toContainText('one higher, of any suit. A King never goes on an Ace.');
  await expectAccessible(page);
  await press(page, 'Escape');
  await expect(pile(page, 'h4')).toHaveAccessibleName("4 o'clock needs the Ace of Diamonds.");
  await drag(page, pile(page, 'c5'), pile(page, 'c2'));
  await expect(status(page)).toHaveText('The King of Hearts cannot go to column 2.');
  await drag(page, pile(page, 'c8'), pile(page, 'c4'));
  await expectEnding(page, 'c4', 'Six of Diamonds, on Seven of Spades');
});

test('a short deck is refused', async ({ page }) => {
  await page.goto('#/grandfather/deck:AEIMQUYcgkosw');
  await expect(page.getByRole('main')).toContainText('52');
});

test('on every screen everything is in view, and can be pressed', async ({ page }) => {
  await open(page, RUN);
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
});

test('a game with only pointless moves left can be given up, and replays on its own board', async ({ page }) => {
  await open(page, 'grandfather/pysol:424');
  await tap(page, 'c1', 'c2');
  await expect(standing(page)).toContainText('No useful move is left');
  await button(page, 'Give up').click();
  await expectOutcome(page, 'lost');
  await page.goto('#/statistics/grandfather');
  await button(page, /pysol:424/).click();
  await expect(page.getByRole('dialog').locator('[data-need]')).toHaveCount(12);
  await expect(page.getByRole('dialog').locator('.card')).toHaveCount(52);
});
