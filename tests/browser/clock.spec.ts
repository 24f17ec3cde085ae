import {
  button,
  drag,
  expect,
  expectOutcome,
  LOST,
  LOST_AFTER,
  open,
  pile,
  press,
  status,
  stillness,
  test,
  WON,
  withSettings,
} from './fixtures.ts';
import { expectFigures } from './saved.ts';

const turned = (page, count) => expect(page.getByText(`${count} of 52 turned`, { exact: true })).toBeVisible();
const faces = (page) => page.locator('.card [data-card]');
const lit = (page) => page.locator('.target.lit');

const METHODS = {
  Space: (page) => press(page, 'Space'),
  'the main button': (page) => button(page, /^(Turn a|Place) card$/).click(),
  'the large card': (page) => page.locator('.large-card').click(),
  'a tap on the card': (page) => page.locator('.target.draggable').tap(),
  'a tap on the hour': (page) => lit(page).tap(),
  async dragging(page) {
    const home = await page.locator('.target.draggable.lit').count();
    await (home ? lit(page).click() : drag(page, page.locator('.target.draggable'), lit(page)));
  },
};

test.describe('whole games', () => {
  test.use({ hasTouch: true, reducedMotion: 'reduce' });
  for (const [method, play] of Object.entries(METHODS))
    for (const [deal, outcome, cards] of [
      [WON, 'won', 52],
      [LOST, 'lost', LOST_AFTER],
    ])
      test(`a game is ${outcome} by ${method}`, async ({ page }) => {
        await open(page, `clock/${deal}`);
        for (let card = 0; card < cards; card++) await play(page);
        await expectOutcome(page, outcome);
        await turned(page, cards);
      });
});

test('Space plays as soon as the page has loaded', async ({ page }) => {
  await page.goto(`#/clock/${WON}`);
  await press(page, 'Space', 3);
  await turned(page, 3);
});

test('keys mashed during the deal and every animation each count once', async ({ page }) => {
  await open(page, `clock/${WON}`);
  for (let round = 0; round < 4; round++) {
    await press(page, 'Space', 7);
    await press(page, 'z', 4);
    await press(page, 'y', 2);
  }
  await turned(page, 20);
  await stillness(page);
  await expect(page.locator('.card')).toHaveCount(52);
  await expect(faces(page)).toHaveCount(20);
  const places = () =>
    page.locator('.card').evaluateAll((cards) => cards.map((card) => card.style.transform + card.style.zIndex));
  const before = await places();
  await page.reload();
  await turned(page, 20);
  expect(await places()).toEqual(before);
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

test('presses that run on past the last card do not sweep the ending away', async ({ page }) => {
  await page.clock.install();
  await open(page, `clock/${LOST}`);
  await page.clock.pauseAt(Date.now() + 600_000);
  await press(page, 'Space', LOST_AFTER);
  await expectOutcome(page, 'lost');
  for (let extra = 0; extra < 5; extra++) {
    await page.clock.runFor(400);
    await press(page, 'Space');
  }
  await expect(
    page.getByText('The fourth King came with 16 cards still face down. You finished 2 of 12 hours.', { exact: true }),
  ).toBeVisible();
  await page.clock.runFor(1000);
  await press(page, 'Space');
  await turned(page, 0);
  await expect(page).toHaveURL(/#\/clock\/\d+$/);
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
    const [centre, six] = await Promise.all([13, 6].map(at));
    // A frame apart, however slow the machine, so that the finger leaves at speed.
    let timestamp = Date.now() / 1000;
    function send(type, ...touchPoints) {
      timestamp += 0.016;
      return touch.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp });
    }
    await send('touchStart', centre);
    for (let step = 1; step <= 6; step++)
      await send('touchMove', { x: six.x, y: centre.y + ((six.y - centre.y) * step) / 6 });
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
  const inPlay = page.locator('.card.in-play');
  const place = await inPlay.evaluate((card) => card.style.transform);
  await drag(page, pile(page, 13), pile(page, 2));
  await expect(pile(page, 2)).toHaveClass(/wrong/);
  expect(await inPlay.evaluate((card) => card.style.transform)).toBe(place);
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
  await press(page, 'Space', 51);
  await Promise.all([page.setViewportSize({ width: 640, height: 360 }), press(page, 'Space')]);
  await page.setViewportSize({ width: 360, height: 640 });
  await expectOutcome(page, 'won');
  await expect(page.getByRole('heading', { name: 'The clock strikes!' })).toBeVisible();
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
  await open(page, `clock/${WON}`);
  await press(page, 'Space', 52);
  await expectOutcome(page, 'won');
  await press(page, 'n');
  await turned(page, 0);
  await page.goto('#/clock/2');
  await button(page, 'Deal 2').waitFor();
  await press(page, 'Space', 52);
  await expectOutcome(page, 'won');
  await page.goto('#/statistics');
  await expectFigures(page, { Played: 2, Won: 2 });
});

test('a game can be undone to the deal and played to the same end', async ({ page }) => {
  await open(page, `clock/${LOST}`);
  await press(page, 'Space', LOST_AFTER);
  await press(page, 'z', LOST_AFTER + 2);
  await expect(faces(page)).toHaveCount(0);
  await press(page, 'Space', LOST_AFTER);
  await expectOutcome(page, 'lost');
});

test('"Why?" turns up the hidden cards and draws the loop', async ({ page }) => {
  await open(page, `clock/${LOST}`);
  await press(page, 'Space', LOST_AFTER);
  await button(page, 'Why?').click();
  await expect(faces(page)).toHaveCount(52);
  await expect(page.locator('.arrow.loop')).toHaveCount(5);
  await expect(status(page)).toContainText('2→11→3→5→6→2');
  await button(page, 'Why?').click();
  await expect(faces(page)).toHaveCount(LOST_AFTER);
});

test('the help gives the rule that the game plays by, and leaves the game as it was', async ({ page }) => {
  await open(page, `clock/${LOST}`);
  await press(page, 'Space', LOST_AFTER - 1);
  await button(page, 'How to play').click();
  await expect(page.getByRole('dialog')).toContainText('The first three Kings do no harm. The fourth ends the game');
  await press(page, 'Escape');
  await expect(page.getByRole('img', { name: '3 of 4 Kings' })).toBeVisible();
  await expectOutcome(page, 'playing');
  await press(page, 'Space');
  await expect(page.getByRole('img', { name: '4 of 4 Kings' })).toBeVisible();
  await expectOutcome(page, 'lost');
});
