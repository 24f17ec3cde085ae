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

const title = (page) => page.locator('.words h2');
const expectTurned = (page, cards) => expect(page.locator('.card.up')).toHaveCount(cards);
const expectLeft = (page, seconds) =>
  expect(page.getByRole('timer').getByRole('img')).toHaveAccessibleName(new RegExp(`^${seconds} seconds? left`));
const wrecks = (page) => button(page, /blown up$/);

/** Opens a link with time standing still, until the test moves it. */
async function openStopped(page, link) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
  await open(page, link);
}

/** Presses the main button, once its guard is down. */
async function goOn(page) {
  await page.clock.runFor(700);
  await press(page, 'Space');
}

test('the story is ridden by keyboard from the announcements alone, and outlasts a reload', async ({ page }) => {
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
  async function send(first, last) {
    for (let turned = first; turned <= last; turned++) {
      await expectTurned(page, turned);
      await press(page, ' a234567890jqk'[(await status(page).textContent()).match(/goes to gondola (\d+)/)[1]]);
    }
  }
  await send(1, 11);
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
  await send(12, 33);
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

test("the story can be skipped and seen again, and a link's options stay with its ride", async ({ page }) => {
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
});

test('a fatal card plays itself, as the help says, and the history tells the same', async ({ page }) => {
  await openStopped(page, LOSER.deal);
  await button(page, 'How to play').click();
  await expect(page.getByRole('dialog')).toContainText(
    'The fourth blows the gondola up, and you lose if it has a rider.',
  );
  await expect(page.getByRole('dialog')).toContainText('Turn up all four Kings first, and everyone is safe.');
  await button(page, 'Close').click();
  await button(page, 'Start').dblclick();
  await page.keyboard.type(LOSER.keys.slice(0, -1));
  await expect(page.locator('.words p')).toHaveText('One more card blows up gondola 3!');
  await expect(page.locator('.seat.close')).toHaveCount(1);
  await expect(button(page, /Undo|Redo/)).toHaveCount(0);
  await pile(page, 11).click();
  await expect(status(page)).toContainText('The fourth Three! Bang! Gondola 3 blows up.');
  await expect(wrecks(page)).toHaveAccessibleName('Gondola 3: blown up');
  await expect(page.locator('.blast .parachutist')).toBeVisible();
  await page.clock.runFor(5000);
  await expectLeft(page, 90);

  await page.goto('#/statistics/ferris');
  await button(page, /Gondola 3 blew up/).click();
  await expect(page.getByRole('dialog').locator('.gondola')).toHaveCount(13);
});

for (const layout of ['dial', 'rows'])
  test(`a card is sent by tap, drag or arrows, and only to its own gondola (${layout})`, async ({ page }) => {
    await withSettings(page, { layout });
    await openStopped(page, LOSER.deal);
    await pile(page, 13).click();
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
  });

test('a card that is in the hand when the ride is paused goes back to its place', async ({ page }) => {
  await openStopped(page, LOSER.deal);
  await pile(page, 13).click();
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
});

test('time runs from the first card, is called twice, and at zero sets off all twelve for good', async ({ page }) => {
  await openStopped(page, `${WINNER.deal}?seconds=60`);
  await page.clock.runFor(20_000);
  await expectLeft(page, 60);
  await page.keyboard.type(' tz');
  await expectTurned(page, 2);
  await page.clock.runFor(29_000);
  await expectLeft(page, 31);
  await expect(status(page)).not.toContainText('left');
  await page.clock.runFor(20_000);
  await expect(status(page)).toContainText('30 seconds left.');
  await page.clock.runFor(10_900);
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
});

const INTERRUPTIONS = {
  'a pause': { begin: (page) => press(page, 'Space') },
  'a hidden tab': { begin: (page) => setHidden(page, true), end: (page) => setHidden(page, false) },
  'a dialog': { begin: (page) => button(page, 'How to play').click(), end: (page) => button(page, 'Close').click() },
  'a reload': { begin: (page) => page.reload() },
};

test('whatever interrupts a ride stops both time and play until the player carries on', async ({ page }) => {
  await openStopped(page, WINNER.deal);
  await press(page, 'Space');
  for (const [i, [name, { begin, end }]] of Object.entries(INTERRUPTIONS).entries()) {
    await page.clock.runFor(3000);
    await begin(page);
    await expect(title(page), name).toHaveText('Paused');
    await page.clock.fastForward(200_000);
    await end?.(page);
    await press(page, WINNER.keys[i]);
    await expect(pile(page, 'card')).toHaveCount(0);
    await expectTurned(page, i + 1);
    // A reload may cost the second that was running.
    await expectLeft(page, name === 'a reload' ? '7[78]' : 87 - 3 * i);
    await button(page, 'Carry on').click();
    await press(page, WINNER.keys[i]);
    await expectTurned(page, i + 2);
  }
});

test('a page that gets no chance to save gives no time back', async ({ page, context }) => {
  await openStopped(page, WINNER.deal);
  await press(page, 'Space');
  await page.clock.runFor(4500);
  await expectLeft(page, 86);
  // The first page is told nothing, so the second finds what a crash would have left.
  const next = await context.newPage();
  await open(next, WINNER.deal);
  await expect(title(next)).toHaveText('Paused');
  await expectLeft(next, 85);
  await expect(title(page)).toHaveText('Ten goes to gondola 10');
});

test('with no countdown there is no hurry, and undo works unless paused', async ({ page }) => {
  await openStopped(page, `${WINNER.deal}?seconds=0`);
  await page.keyboard.type(' t7');
  await page.clock.fastForward(600_000);
  await expect(page.getByRole('timer')).toHaveCount(0);
  await page.keyboard.type('pzp');
  await expectTurned(page, 3);
  await press(page, 'z');
  await expectTurned(page, 2);
});

test('riders and countdown are chosen with their odds, and kept for the link and the next deal', async ({ page }) => {
  await openStopped(page, WINNER.deal);
  const rider = (name) => page.getByRole('checkbox', { name, exact: true });
  await button(page, 'Riders').click();
  await expect(page.getByRole('dialog')).toContainText('exactly 1 game in 3');
  await rider('1').uncheck();
  await expect(page.getByRole('dialog')).toContainText('exactly 1 game in 2');
  await expect(rider('3')).toBeDisabled();
  await rider('9').check();
  await rider('12').check();
  await expect(page.getByRole('dialog')).toContainText('exactly 1 game in 4');
  await page.getByRole('radio', { name: '180 s' }).check();
  await expect(page).toHaveURL(/ferris\/16\?riders=3,9,12&seconds=180$/);
  await button(page, 'Close').click();

  await press(page, 'k');
  await button(page, 'Riders').click();
  await rider('9').uncheck();
  await expect(page).toHaveURL(/ferris\/16\?riders=3,9,12&seconds=180$/);
  await button(page.getByRole('dialog'), 'New deal').click();
  await expect(page).toHaveURL(/ferris\/\d+\?riders=3,12&seconds=180$/);
  await expectLeft(page, 180);
});

test('a link with bad options says what is wrong', async ({ page }) => {
  for (const [query, message] of [
    ['riders=13', '"13" cannot be the riders'],
    ['riders=1,1', '"1,1" cannot be the riders'],
    ['riders=one', '"one" cannot be the riders'],
    ['seconds=soon', '"soon" cannot be the countdown'],
    ['seconds=', '"" cannot be the countdown'],
  ]) {
    await page.goto(`#/ferris/7?${query}`);
    await expect(page.locator('main')).toContainText(message);
  }
});

for (const layout of ['dial', 'rows'])
  test(`fits every screen, with gondolas big enough to press (${layout})`, async ({ page }) => {
    await withSettings(page, { layout });
    await openStopped(page, LOSER.deal);
    const narrowest = () =>
      page
        .locator('.target')
        .evaluateAll((targets) => Math.min(...targets.map((one) => one.getBoundingClientRect().width)));
    // The longest words: a warning, and then an ending.
    for (const keys of [` ${LOSER.keys.slice(0, -1)}`, LOSER.keys.slice(-1)]) {
      await page.keyboard.type(keys);
      for (const [width, height] of [
        [320, 568],
        [360, 640],
        [740, 360],
        [1280, 800],
      ]) {
        await page.setViewportSize({ width, height });
        await expectFits(page);
        await expect.poll(narrowest).toBeGreaterThanOrEqual(44);
      }
    }
  });

test('passes axe in the story, in a ride, in its dialogs and at a loss', async ({ page }) => {
  await open(page, 'ferris');
  await expectAccessible(page);
  await page.emulateMedia({ colorScheme: 'dark' });
  await open(page, `${LOSER.deal}?seconds=180`);
  await expect(title(page)).toHaveText('Save the riders!');
  await page.keyboard.type(' 4k3');
  for (const dialog of ['Riders', 'How to play']) {
    await button(page, dialog).click();
    await expect(page.getByRole('dialog')).toBeVisible();
    await expectAccessible(page);
    await button(page, 'Close').click();
  }
  await page.emulateMedia({ contrast: 'more' });
  await button(page, 'Carry on').click();
  await page.keyboard.type(LOSER.keys.slice(3));
  await expectOutcome(page, 'lost');
  await expect(page.locator('[aria-disabled=true]')).toHaveCount(0);
  await expectAccessible(page);
});
