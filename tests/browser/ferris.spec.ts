import {
  button,
  drag,
  expect,
  expectAccessible,
  expectFits,
  expectOutcome,
  open,
  pile,
  press,
  setHidden,
  status,
  test,
  withSettings,
} from './fixtures.ts';

/** With riders in 1 and 3, and the rank keys that play each deal out. */
const WINNER = { deal: 'ferris/16', keys: 't79q5kq896729t9j27q3472qak2kjj8354' };
const LOSER = { deal: 'ferris/8', keys: '4k375k2759q65j3284k3a8j' };
/** The story's deal, up to its first bang and from there on. */
const STORY = { twos: 'j34262q2842', race: 'k8a43k6937q54a7t597ka6' };

const title = (page) => page.locator('.words h2');
const expectTurned = (page, cards) => expect(page.locator('.card.up')).toHaveCount(cards);
const expectLeft = (page, seconds) =>
  expect(page.locator('[role=timer] [role=img]')).toHaveAccessibleName(new RegExp(`^${seconds} seconds? left`));
const wrecks = (page) => page.locator('.target[aria-label$="blown up"]');

/** Opens a link with time standing still, until the test moves it. */
async function openStopped(page, link) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
  await open(page, link);
}

/** Sends many cards by their keys, with no frame drawn between them. */
function rush(page, keys) {
  return page.evaluate(async (keys) => {
    for (const key of keys) {
      document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
      // The next key is for the next card, which is rendered in a microtask.
      await Promise.resolve();
    }
  }, keys);
}

/** Presses the main button, once its guard is down. */
async function goOn(page) {
  await page.clock.runFor(700);
  await press(page, 'Space');
}

test('the story is ridden by keyboard, and outlasts a reload', async ({ page }) => {
  await openStopped(page, 'ferris');
  await expect(status(page)).toContainText('The story: an arranged deal. Ring, ring!');
  await expect(page.locator('.deal-bar')).toHaveText('The story: an arranged deal');
  await goOn(page);
  // A double press skips no beat.
  await press(page, 'Space');
  await expect(status(page)).toContainText('The caller says: Have you a pack of cards?');
  await goOn(page);
  await expect(title(page)).toHaveText('The game is called Clock');
  await goOn(page);
  await expect(status(page)).toContainText('Jack of Clubs goes to gondola 11.');
  await rush(page, STORY.twos);
  await expect(status(page)).toContainText('Bang! Gondola 2 blows up. The caller says: Nobody was in it.');
  await expect(page.locator('.fuse, [role=timer]')).toHaveCount(0);
  await press(page, 'k');
  await goOn(page);
  await expect(page.locator('.fuse')).toHaveCount(11);
  await page.reload();
  await expect(title(page)).toHaveText('The gondolas have fuses!');
  await goOn(page);
  await expect(status(page)).toContainText('You have 90 seconds.');
  await goOn(page);
  await rush(page, STORY.race);
  await expectOutcome(page, 'won');

  // Reaching for the last King's gondola is not an answer.
  await press(page, 'k');
  await goOn(page);
  await expect(status(page)).toContainText('Where did the bomber hide?');
  await pile(page, 3).dblclick();
  await expect(status(page)).toHaveText('Not in that one. Would he sit in a gondola that could blow up?');
  await expect(page.locator('.bomber')).toHaveCount(0);
  await press(page, 'k');
  await expect(status(page)).toContainText('Caught! In gondola 13. It was the only safe gondola');
  await page.reload();
  await expect(page.locator('.bomber')).toBeVisible();
  await goOn(page);
  await expect(title(page)).toHaveText('Save the riders!');
});

test("a link's options stay with its ride, the story can be skipped and seen again, and riders are chosen with their odds", async ({
  page,
}) => {
  await openStopped(page, 'ferris/12?riders=7,8&seconds=180');
  await expect(status(page)).toContainText('The riders are in gondolas 7 and 8. 180 seconds left.');
  await button(page, 'New deal').click();
  await expect(title(page)).toHaveText('Ring, ring!');
  await page.clock.runFor(700);
  await button(page, 'Skip').click();
  await expect(page).toHaveURL(/riders=1,3&seconds=90$/);
  await page.clock.runFor(700);
  await button(page, 'Riders').click();
  await expect(page.getByRole('checkbox', { checked: true })).toHaveCount(2);
  await expect(page.getByRole('checkbox', { name: '3', exact: true })).toBeChecked();
  await button(page, 'See the story again').click();
  await expect(title(page)).toHaveText('Ring, ring!');
  await page.clock.resume();
  await expect(page.locator('[aria-disabled=true]')).toHaveCount(0);
  await expectAccessible(page);

  await page.emulateMedia({ colorScheme: 'dark' });
  await open(page, WINNER.deal);
  await expect(title(page)).toHaveText('Save the riders!');
  const rider = (name) => page.getByRole('checkbox', { name, exact: true });
  await button(page, 'Riders').click();
  await expect(page.locator('dialog[open]')).toContainText('exactly 1 game in 3');
  await rider('1').uncheck();
  await expect(page.locator('dialog[open]')).toContainText('exactly 1 game in 2');
  await expect(rider('3')).toBeDisabled();
  await rider('9').check();
  await rider('12').check();
  await expect(page.locator('dialog[open]')).toContainText('exactly 1 game in 4');
  await page.getByRole('radio', { name: '180 s' }).check();
  await expect(page).toHaveURL(/ferris\/16\?riders=3,9,12&seconds=180$/);
  await press(page, 'Escape');

  await press(page, 'k');
  await button(page, 'Riders').click();
  await expectAccessible(page);
  await rider('9').uncheck();
  await expect(page).toHaveURL(/ferris\/16\?riders=3,9,12&seconds=180$/);
  await button(page.locator('dialog[open]'), 'New deal').click();
  await expect(page).toHaveURL(/ferris\/\d+\?riders=3,12&seconds=180$/);
  await expectLeft(page, 180);

  await page.goto('#/ferris/7?riders=13');
  await expect(page.locator('main')).toContainText('"13" cannot be the riders');
});

const SIZES = [
  [360, 640],
  [320, 568],
  [740, 360],
  [1280, 800],
];

async function expectFitsAt(page, sizes) {
  const narrowest = () =>
    page.locator('.target').evaluateAll((all) => Math.min(...all.map((one) => one.getBoundingClientRect().width)));
  for (const [width, height] of sizes) {
    await page.setViewportSize({ width, height });
    await expectFits(page);
    await expect.poll(narrowest).toBeGreaterThanOrEqual(44);
  }
}

/** From the first card of the losing deal to its last, with the longest words on every screen. */
async function rideToTheBang(page) {
  await pile(page, 5).click();
  await expect(status(page)).toHaveText('Not there. Four goes to gondola 4.');
  await pile(page, 'card').click();
  await drag(page, pile(page, 'card'), pile(page, 6));
  await expectTurned(page, 1);
  await drag(page, pile(page, 'card'), pile(page, 4));
  await expectTurned(page, 2);
  await pile(page, 13).click();
  await press(page, 'ArrowRight', 4);
  await press(page, 'Enter');
  await expect(pile(page, 3)).toHaveAccessibleName('Gondola 3, with a rider: 1 of 4 cards');

  await rush(page, LOSER.keys.slice(3, -1));
  await expect(page.locator('.words p')).toHaveText('One more card blows up gondola 3!');
  await expect(page.locator('.seat.close')).toHaveCount(1);
  await expect(button(page, /Undo|Redo/)).toHaveCount(0);
  await expectFitsAt(page, SIZES);
  await press(page, 'j');
  await expect(status(page)).toContainText('The fourth Three! Bang! Gondola 3 blows up.');
  await expectFitsAt(page, SIZES.toReversed());
}

test('in rows, a card is sent by tap, drag or arrows to its own gondola, on any screen', async ({ page }) => {
  await withSettings(page, { layout: 'rows' });
  await openStopped(page, LOSER.deal);
  await pile(page, 13).click();
  await rideToTheBang(page);
});

test('on the wheel too, where a fatal card plays itself, as the help says and the history tells', async ({ page }) => {
  await openStopped(page, LOSER.deal);
  await button(page, 'Start').dblclick();

  // A card that is in the hand when the ride is paused goes back to its place.
  const card = page.locator('.card.in-play');
  const place = await card.boundingBox();
  await pile(page, 'card').hover();
  await page.mouse.down();
  await pile(page, 6).hover();
  expect(await card.boundingBox()).not.toEqual(place);
  await press(page, 'p');
  await expect(pile(page, 'card')).toHaveCount(0);
  // Off the table, where no gondola hears it let go.
  await page.mouse.move(1, 1);
  await page.mouse.up();
  await press(page, 'p');
  await expect.poll(() => card.boundingBox()).toEqual(place);

  await rideToTheBang(page);
  await expect(wrecks(page)).toHaveAccessibleName('Gondola 3: blown up');
  await expect(page.locator('.blast .parachutist')).toBeVisible();
  await page.clock.runFor(5000);
  await expectLeft(page, 90);
  await page.clock.resume();
  await page.emulateMedia({ contrast: 'more' });
  await expectAccessible(page);

  await page.emulateMedia({ contrast: null, colorScheme: 'dark' });
  await button(page, 'How to play').click();
  const dialog = page.locator('dialog[open]');
  await expect(dialog).toContainText('The fourth blows the gondola up, and you lose if it has a rider.');
  await expect(dialog).toContainText('Turn up all four Kings first, and everyone is safe.');
  await expectAccessible(page);

  await page.goto('#/statistics/ferris');
  await button(page, /Gondola 3 blew up/).click();
  await expect(dialog.locator('.gondola')).toHaveCount(13);
});

test('time runs from the first card, is called twice, and at zero sets off all twelve for good', async ({ page }) => {
  await openStopped(page, `${WINNER.deal}?seconds=60`);
  await page.clock.fastForward(20_000);
  await expectLeft(page, 60);
  await page.keyboard.type(' tz');
  await expectTurned(page, 2);
  await page.clock.fastForward(29_000);
  await expectLeft(page, 31);
  await expect(status(page)).not.toContainText('left');
  await page.clock.runFor(1000);
  await page.clock.fastForward(19_000);
  await expect(status(page)).toContainText('30 seconds left.');
  await page.clock.runFor(1000);
  await page.clock.fastForward(9000);
  await page.clock.runFor(900);
  await expect(status(page)).toContainText('10 seconds left.');
  await expectLeft(page, 1);
  await page.clock.runFor(100);
  await expectOutcome(page, 'lost');
  await expect(title(page)).toHaveText('Time is up!');
  await expect(page.locator('.blast .parachutist')).toHaveCount(2);
  await page.keyboard.type('z7');
  await expect(wrecks(page)).toHaveCount(12);
  await page.reload();
  await expect(title(page)).toHaveText('Time is up!');
  await expectLeft(page, 0);

  // With no countdown there is no hurry, and undo works unless paused.
  await open(page, `${WINNER.deal}?seconds=0`);
  await expect(title(page)).toHaveText('Save the riders!');
  await page.keyboard.type(' t7');
  await page.clock.fastForward(600_000);
  await expect(page.getByRole('timer')).toHaveCount(0);
  await page.keyboard.type('pzp');
  await expectTurned(page, 3);
  await press(page, 'z');
  await expectTurned(page, 2);
});

const INTERRUPTIONS = {
  'a pause': { begin: (page) => press(page, 'Space') },
  'a hidden tab': { begin: (page) => setHidden(page, true), end: (page) => setHidden(page, false) },
  'a dialog': { begin: (page) => button(page, 'How to play').click(), end: (page) => press(page, 'Escape') },
  'a reload': { begin: (page) => page.reload() },
};

test('whatever interrupts a ride stops both time and play until the player carries on', async ({ page, context }) => {
  await openStopped(page, WINNER.deal);
  await press(page, 'Space');
  for (const [i, [name, { begin, end }]] of Object.entries(INTERRUPTIONS).entries()) {
    await page.clock.fastForward(3000);
    await begin(page);
    await expect(title(page), name).toHaveText('Paused');
    await page.clock.fastForward(200_000);
    await end?.(page);
    await press(page, WINNER.keys[i]);
    await expect(pile(page, 'card')).toHaveCount(0);
    await expectTurned(page, i + 1);
    // A reload may cost the second that was running.
    await expectLeft(page, name === 'a reload' ? '7[78]' : 87 - 3 * i);
    await (i === 0 ? button(page, 'Carry on').click() : press(page, 'p'));
    await press(page, WINNER.keys[i]);
    await expectTurned(page, i + 2);
  }

  const left = async (tab) => Number(await tab.locator('[role=timer]').textContent());
  const before = await left(page);
  await page.clock.runFor(4500);
  await expectLeft(page, before - 4);
  // The first page is told nothing, so the second finds what a crash would have left: no time is given back.
  const next = await context.newPage();
  await open(next, WINNER.deal);
  await expect(title(next)).toHaveText('Paused');
  await expectLeft(next, before - 5);
  await expect(title(page)).toHaveText('Five goes to gondola 5');
});
