import {
  button,
  drag,
  expect,
  expectOutcome,
  LOST,
  LOST_AFTER,
  open,
  openSettings,
  pile,
  press,
  status,
  stillness,
  test,
  WON,
  withSettings,
} from './fixtures.ts';
import { expectFigures, turn } from './saved.ts';

const faces = (page) => page.locator('.card [data-card]');
const turned = (page, count) => expect(faces(page)).toHaveCount(count);
const withMotion = (page) => page.emulateMedia({ reducedMotion: 'no-preference' });
const lit = (page) => page.locator('.target.lit');

const METHODS = {
  Space: (page) => press(page, 'Space'),
  'the main button': (page) => button(page, /^(Turn a|Place) card$/).click(),
  'a tap on the card': (page) => page.locator('.target.draggable').tap(),
  'a tap on the hour': (page) => lit(page).tap(),
  async dragging(page) {
    const home = await page.locator('.target.draggable.lit').count();
    await (home ? lit(page).click() : drag(page, page.locator('.target.draggable'), lit(page)));
  },
};

test.describe('every way to play', () => {
  test.use({ hasTouch: true });
  // The first four cards of the lost deal, and the last three of each: the controller's tests play those between.
  for (const [method, play] of Object.entries(METHODS))
    test(`a game is begun, lost and won by ${method}`, async ({ page }) => {
      for (const [deal, outcome, first, cards] of [
        [LOST, 'lost', 4, LOST_AFTER],
        [WON, 'won', 0, 52],
      ]) {
        await open(page, `clock/${deal}`);
        await turned(page, 0);
        for (let card = 0; card < first; card++) await play(page);
        await turn(page, cards - first - 3);
        await turned(page, cards - 3);
        for (let card = 0; card < 3; card++) await play(page);
        await expectOutcome(page, outcome);
        await turned(page, cards);
      }
    });
});

test('Space plays as soon as the page has loaded', async ({ page }) => {
  await page.goto(`#/clock/${WON}`);
  await press(page, 'Space', 3);
  await turned(page, 3);
});

test('keys mashed during the deal and every animation each count once', async ({ page }) => {
  await withMotion(page);
  await open(page, `clock/${WON}`);
  for (let round = 0; round < 2; round++) {
    await press(page, 'Space', 7);
    await press(page, 'z', 4);
    await press(page, 'y', 2);
  }
  await turned(page, 10);
  await stillness(page);
  await expect(page.locator('.card')).toHaveCount(52);
  await expect(faces(page)).toHaveCount(10);
  const places = () =>
    page.locator('.card').evaluateAll((cards) => cards.map((card) => card.style.transform + (card.style.zIndex % 45)));
  const before = await places();
  await page.reload();
  await turned(page, 10);
  await expect.poll(places).toEqual(before);
});

test('card and words answer before the next frame, and a press within that frame meets the new table', async ({
  page,
}) => {
  await page.clock.install();
  await open(page, 'clock/pysol:1');
  await page.clock.pauseAt(Date.now() + 600_000);
  await press(page, 'Space');
  const six = page.locator('.card:has([data-card="6H"])');
  const lay = await six.getAttribute('style');
  await press(page, '6');
  await expect(six).not.toHaveAttribute('style', lay);
  await turned(page, 2);
  // The second card is a Six too, and the third a Seven.
  await press(page, '6');
  await press(page, '7');
  await page.clock.runFor(50);
  await turned(page, 4);
});

test('presses that run on past the last card wait, visibly and not for long, before they deal again', async ({
  page,
}) => {
  await page.clock.install();
  await open(page, `clock/${LOST}`);
  await turn(page, LOST_AFTER - 1);
  await page.clock.pauseAt(Date.now() + 600_000);
  await press(page, 'Space');
  await expectOutcome(page, 'lost');
  for (let extra = 0; extra < 3; extra++) {
    await page.clock.runFor(450);
    await press(page, 'Space');
  }
  await expect(page.getByRole('heading', { name: 'The clock struck two' })).toBeVisible();
  await expect(button(page, 'Deal again')).toBeDisabled();
  await page.clock.runFor(450);
  await press(page, 'Space');
  await turned(page, 0);
  await expect(page).toHaveURL(/#\/clock\/\d+$/);
});

test('a press meant for Pause does nothing to the ending that autoplay has just reached', async ({ page }) => {
  await page.clock.install();
  await open(page, `clock/${WON}`);
  await turn(page, 50);
  await page.clock.pauseAt(Date.now() + 600_000);
  await press(page, 'p');
  const { x, y } = await button(page, 'Pause').boundingBox();
  await page.clock.runFor(1300);
  await expectOutcome(page, 'won');
  await page.mouse.click(x + 20, y + 20);
  await expect(page.getByRole('heading', { name: 'The clock struck twelve!' })).toBeVisible();
});

test('the chance of winning is quiet at first, leads after the third King, and can be switched off', async ({
  page,
}) => {
  const title = page.locator('main').getByRole('heading');
  await open(page, `clock/${LOST}`);
  await turn(page, 9);
  await expect(page.locator('.words p')).toHaveText('Chance of winning: 3 in 43');
  await turn(page, 21);
  await expect(title).toHaveText('1 in 22');
  await press(page, 'Space');
  await expect(status(page)).toContainText('Chance of winning: 1 in 21');
  await openSettings(page);
  await page.getByLabel('Show the chance of winning').uncheck();
  await expect(title).toContainText('goes to');
  // By keyboard the focus is back on the menu's button, but Space is the game's.
  await press(page, 'Escape');
  await press(page, 'Space');
  await turned(page, 32);
});

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true, isMobile: true });

  test('a double tap plays two cards and does not zoom', async ({ page }) => {
    await open(page, `clock/${WON}`);
    const { x, y } = await button(page, 'Turn a card').boundingBox();
    await page.touchscreen.tap(x + 30, y + 20);
    await page.touchscreen.tap(x + 30, y + 20);
    await turned(page, 2);
    expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
  });

  test('a finger flicks the card to its hour, and the tap after it counts', async ({ page, context }) => {
    await open(page, 'clock/pysol:1');
    await press(page, 'Space');
    const touch = await context.newCDPSession(page);
    const at = async (hour) => {
      const { x, y, width, height } = await pile(page, hour).boundingBox();
      return { x: x + width / 2, y: y + height / 2 };
    };
    // Measured first, so that the finger never rests long enough for a long press.
    const [centre, six] = await Promise.all(['card', 6].map(at));
    // A frame apart, however slow the machine, so that the finger leaves at speed.
    let timestamp = Date.now() / 1000;
    function send(type, ...touchPoints) {
      timestamp += 0.016;
      return touch.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp });
    }
    await send('touchStart', centre);
    for (let step = 1; step <= 6; step++)
      await send('touchMove', {
        x: centre.x + ((six.x - centre.x) * step) / 6,
        y: centre.y + ((six.y - centre.y) * step) / 6,
      });
    await send('touchEnd');
    await turned(page, 2);
    await lit(page).tap();
    await turned(page, 3);
  });
});

test('a double click, and then Space after clicking another button, each play cards', async ({ page }) => {
  await open(page, `clock/${WON}`);
  await button(page, 'Turn a card').dblclick();
  await turned(page, 2);
  await button(page, 'Undo').click();
  await press(page, 'Space', 2);
  await turned(page, 3);
});

test('a wrong hour, tapped or dropped on, is corrected and costs nothing', async ({ page }) => {
  await open(page, 'clock/pysol:1');
  await press(page, 'Space');
  await pile(page, 9).click();
  await expect(status(page)).toHaveText("Not there. Six goes to 6 o'clock.");
  const inPlay = page.locator('.card.held-up');
  const place = await inPlay.evaluate((card) => card.style.transform);
  await drag(page, pile(page, 'card'), pile(page, 2));
  await expect(pile(page, 2)).toHaveClass(/wrong/);
  await expect.poll(() => inPlay.evaluate((card) => card.style.transform)).toBe(place);
  await turned(page, 1);
});

test('arrows move round the dial, and leave Alt with an arrow to the browser', async ({ page }) => {
  await open(page, 'clock/pysol:1');
  await pile(page, 1).focus();
  await press(page, 'Alt+ArrowRight');
  await press(page, 'ArrowRight');
  await expect(pile(page, 2)).toBeFocused();
});

test('no face is in the page until it is turned, or after it is turned back', async ({ page }) => {
  await open(page, 'clock/pysol:1');
  await expect(page.locator('[data-card]')).toHaveCount(0);
  await press(page, 'Space', 2);
  await press(page, 'z');
  expect(
    [...new Set((await page.content()).match(/data-card="..|\w+ of (Clubs|Diamonds|Hearts|Spades)/g))].sort(),
  ).toEqual(['Six of Hearts', 'data-card="6H']);
});

test('piles have names, and each move is announced', async ({ page }) => {
  await open(page, 'clock/pysol:1');
  await expect(status(page)).toHaveText('Deal pysol:1. Start with the centre pile.');
  await press(page, 'Space', 3);
  await expect(status(page)).toHaveText("Seven of Spades goes to 7 o'clock.");
  await expect(button(page, "6 o'clock: two placed, two face down, Seven of Spades in play")).toBeVisible();
});

test('turning the phone on the last move keeps the win', async ({ page }) => {
  await open(page, `clock/${WON}`);
  await turn(page, 51);
  await Promise.all([page.setViewportSize({ width: 640, height: 360 }), press(page, 'Space')]);
  await page.setViewportSize({ width: 360, height: 640 });
  await expectOutcome(page, 'won');
  await expect(page.getByRole('heading', { name: 'The clock struck twelve!' })).toBeVisible();
});

test('autoplay pauses, survives rotation, and can be sped up to the end', async ({ page }) => {
  await withSettings(page, { speed: 1 });
  await page.clock.install();
  await open(page, `clock/${WON}`);
  await page.clock.pauseAt(Date.now() + 600_000);
  await button(page, 'Auto').click();
  await page.setViewportSize({ width: 640, height: 360 });
  await page.clock.runFor(2700);
  await turned(page, 2);
  await button(page, 'Pause').click();
  await page.clock.runFor(10_000);
  await turned(page, 2);
  await button(page, 'Auto').click();
  await page.clock.resume();
  await page.getByRole('slider').fill('5');
  await expectOutcome(page, 'won');
});

test('a new deal during the win animation does not lose the next win', async ({ page }) => {
  await withMotion(page);
  await open(page, `clock/${WON}`);
  await turn(page, 52);
  await expectOutcome(page, 'won');
  await page.locator('.cuckoo.fresh').waitFor({ state: 'attached' });
  await press(page, 'n');
  await expect(page.locator('.cuckoo')).toHaveCount(0);
  await turned(page, 0);
  await page.goto('#/clock/2');
  await button(page, 'Deal 2').waitFor();
  await turn(page, 52);
  await expectOutcome(page, 'won');
  await page.goto('#/statistics');
  await expectFigures(page, { Played: 2, Won: 2 });
});

test('"Why?" turns up the hidden cards, and draws one loop at a time', async ({ page }) => {
  await open(page, 'clock/7');
  await turn(page, 48);
  await button(page, 'Why?').click();
  await turned(page, 52);
  await expect(status(page)).toHaveText(/^Loop 1 of 2.*1→11→1/);
  await button(page, 'Next').click();
  await expect(status(page)).toHaveText(/^Loop 2 of 2.*5→10→5/);
  await expect(page.locator('.loop-arrow')).toHaveCount(2);
  await button(page, 'Why?').click();
  await turned(page, 48);
});

test('"Why?" after a win spreads gold from the hour that had a King', async ({ page }) => {
  await open(page, `clock/${WON}`);
  await turn(page, 52);
  await button(page, 'Why?').click();
  await expect(status(page)).toContainText('A King lay under 6.');
  await turned(page, 12);
  await expect(page.locator('.spreading')).toHaveCount(12);
});

test('the help gives the rule that the game plays by, and leaves the game as it was', async ({ page }) => {
  await open(page, `clock/${LOST}`);
  await turn(page, LOST_AFTER - 1);
  await button(page, 'How to play').click();
  await expect(page.getByRole('dialog')).toContainText('The first three Kings do no harm. The fourth ends the game');
  await press(page, 'Escape');
  await expect(button(page, /^Centre: three placed/)).toBeVisible();
  await expectOutcome(page, 'playing');
  await press(page, 'Space');
  await expect(button(page, /^Centre: four placed/)).toBeVisible();
  await expectOutcome(page, 'lost');
});
