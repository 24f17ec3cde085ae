import { explainDeal } from '../../dist/index.js';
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
} from './fixtures.ts';
import { expectFigures, turn } from './saved.ts';

const faces = (page) => page.locator('.card [data-card]');
const turned = (page, count) => expect(faces(page)).toHaveCount(count);
const withMotion = (page) => page.emulateMedia({ reducedMotion: 'no-preference' });

/** Deals afresh in the page that is open, which costs a fraction of a new one. */
async function deal(page, name) {
  await page.goto(`#/clock/${name}?again`);
  await page.waitForFunction(() => !location.hash.includes('again') && document.querySelector('.card'));
  // The link resumes a game that is under way.
  if ((await faces(page).count()) > 0) await press(page, 'r');
  await turned(page, 0);
}
const stopTime = async (page) => page.clock.pauseAt((await page.evaluate(() => Date.now())) + 600_000);
const lit = (page) => page.locator('.target.lit');

/** Space begins, loses and wins the games of the other tests. */
const METHODS = {
  'the main button': (page) => page.locator('.controls .primary').click(),
  'a tap on the card': (page) => page.locator('.target.draggable').tap(),
  'a tap on the hour': (page) => lit(page).tap(),
  async dragging(page) {
    const home = await page.locator('.target.draggable.lit').count();
    await (home ? lit(page).click() : drag(page, page.locator('.target.draggable'), lit(page)));
  },
};

test.describe('every way to play', () => {
  test.use({ hasTouch: true });
  // The first four cards of the lost deal, and the last of each: the controller's tests play those between.
  test('begins, loses and wins a game', async ({ page }) => {
    await open(page, 'clock/7');
    for (const [method, play] of Object.entries(METHODS))
      await test.step(method, async () => {
        for (const [name, outcome, first, cards] of [
          [LOST, 'lost', 4, LOST_AFTER],
          [WON, 'won', 0, 52],
        ]) {
          await deal(page, name);
          for (let card = 0; card < first; card++) await play(page);
          await turn(page, cards - first - 1);
          await turned(page, cards - 1);
          await play(page);
          await expectOutcome(page, outcome);
          await turned(page, cards);
        }
      });
  });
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
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await expect(page.locator('.card')).toHaveCount(52);
  await expect(faces(page)).toHaveCount(10);
  const places = () =>
    page.locator('.card').evaluateAll((cards) => cards.map((card) => card.style.transform + (card.style.zIndex % 45)));
  const before = await places();
  await page.reload();
  await turned(page, 10);
  await expect.poll(places).toEqual(before);
});

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true, isMobile: true });

  test('a double tap plays two cards and does not zoom; a flick plays one, and the tap after it counts', async ({
    page,
    context,
  }) => {
    await open(page, `clock/${WON}`);
    const { x, y } = await button(page, 'Turn a card').boundingBox();
    await page.touchscreen.tap(x + 30, y + 20);
    await page.touchscreen.tap(x + 30, y + 20);
    await turned(page, 2);
    expect(await page.evaluate(() => visualViewport.scale)).toBe(1);

    await deal(page, 'pysol:1');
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

test('a new deal during the win animation does not lose the next win', async ({ page }) => {
  await open(page, `clock/${WON}`);
  await turn(page, 51);
  await withMotion(page);
  await expect(page.locator('html')).not.toHaveClass(/still/);
  await turn(page, 1);
  await expectOutcome(page, 'won');
  await page.locator('.cuckoo.fresh').waitFor({ state: 'attached' });
  await press(page, 'n');
  await expect(page.locator('.cuckoo')).toHaveCount(0);
  await turned(page, 0);
  // The next win's own motion is not what is tested.
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto('#/clock/2');
  await button(page, 'Deal 2').waitFor();
  await turn(page, 52);
  await expectOutcome(page, 'won');
  await page.goto('#/statistics');
  await expectFigures(page, { Played: 2, Won: 2 });
});

test.describe('presses and their targets', () => {
  test('Space plays as soon as the page has loaded', async ({ page }) => {
    await page.goto(`#/clock/${WON}`);
    await press(page, 'Space', 3);
    await turned(page, 3);
  });

  test('no face is in the page until it is turned, or after it is turned back', async ({ page }) => {
    await deal(page, 'pysol:1');
    await expect(page.locator('[data-card]')).toHaveCount(0);
    await press(page, 'Space', 2);
    await press(page, 'z');
    expect(
      [...new Set((await page.content()).match(/data-card="..|\w+ of (Clubs|Diamonds|Hearts|Spades)/g))].sort(),
    ).toEqual(['Six of Hearts', 'data-card="6H']);
  });

  test('piles have names, and each move is announced', async ({ page }) => {
    await deal(page, 'pysol:1');
    await expect(status(page)).toHaveText(
      'Deal pysol:1. Finish every hour before the fourth King. Start with the centre pile.',
    );
    await press(page, 'Space', 3);
    await expect(status(page)).toHaveText("Seven of Spades goes to 7 o'clock.");
    await expect(button(page, "6 o'clock: two placed, two face down, Seven of Spades in play")).toBeVisible();
  });

  test('a wrong hour, tapped or dropped on, is corrected and costs nothing', async ({ page }) => {
    await deal(page, 'pysol:1');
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
    await deal(page, 'pysol:1');
    await pile(page, 1).focus();
    await press(page, 'Alt+ArrowRight');
    await press(page, 'ArrowRight');
    await expect(pile(page, 2)).toBeFocused();
  });

  test('a double click, and then Space after clicking another button, each play cards', async ({ page }) => {
    await deal(page, WON);
    await button(page, 'Turn a card').dblclick();
    await turned(page, 2);
    await button(page, 'Undo').click();
    await press(page, 'Space', 2);
    await turned(page, 3);
  });
});

test.describe('the way to an ending, and why it came', () => {
  test.beforeEach(async ({ page }) => {
    await open(page, 'clock/1');
  });

  test('the help gives the rule that the game plays by, and leaves the game as it was', async ({ page }) => {
    await deal(page, LOST);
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

  test('"Why?" turns up the hidden cards, and draws one loop at a time', async ({ page }) => {
    await deal(page, '7');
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

  test('turning the phone on the last move keeps the win', async ({ page }) => {
    await deal(page, WON);
    await turn(page, 51);
    await Promise.all([page.setViewportSize({ width: 640, height: 360 }), press(page, 'Space')]);
    await page.setViewportSize({ width: 360, height: 640 });
    await expectOutcome(page, 'won');
    await expect(page.getByRole('heading', { name: 'You won!' })).toBeVisible();
  });

  test('"Why?" after a win spreads gold from the hour that had a King', async ({ page }) => {
    await deal(page, WON);
    await turn(page, 52);
    await button(page, 'Why?').click();
    await expect(status(page)).toContainText('A King lay under 6.');
    await turned(page, 12);
    await expect(page.locator('.spreading')).toHaveCount(12);
  });

  test('the chance of winning is quiet at first, leads after the third King, and can be switched off', async ({
    page,
  }) => {
    const title = page.locator('main').getByRole('heading');
    await deal(page, LOST);
    await turn(page, 9);
    await expect(page.locator('.words p')).toHaveText('Chance of winning: 7.0% ↑');
    await turn(page, 21);
    await expect(title).toHaveText(/^4\.5%/);
    await press(page, 'Space');
    await expect(status(page)).toContainText('Chance of winning: 4.8% (1 in 21)');
    await openSettings(page);
    await page.getByLabel('Show the chance of winning').uncheck();
    await expect(title).toContainText('goes to');
    // By keyboard the focus is back on the menu's button, but Space is the game's.
    await press(page, 'Escape');
    await press(page, 'Space');
    await turned(page, 32);
  });

  test('what the table last said is not left on the next screen', async ({ page }) => {
    await press(page, 'Space');
    await expect(status(page)).toContainText('goes to');
    await page.goto('#/today');
    await expect(status(page)).toHaveText('');
  });
});

test('Escape calls off a dialog that is still on its way, and the keys go back to the game', async ({ page }) => {
  const held = [];
  await page.route(/HowToPlay/, (route) => held.push(route));
  await open(page, 'clock/7');
  await button(page, 'How to play').click();
  await expect.poll(() => held.length).toBe(1);
  await press(page, 'Escape');
  await press(page, 'Space');
  await turned(page, 1);
  await held[0].continue();
  await button(page, 'How to play').click();
  await expect(page.getByRole('dialog')).toContainText('Twelve piles');
});

test.describe('with time standing still', () => {
  test.beforeEach(async ({ page }) => {
    await page.clock.install();
    await open(page, 'clock/7');
  });

  test('card and words answer before the next frame, and a press within that frame meets the new table', async ({
    page,
  }) => {
    await deal(page, 'pysol:1');
    await stopTime(page);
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
    await page.clock.resume();
  });

  test('presses that run on past the last card wait, visibly and not for long, before they deal again', async ({
    page,
  }) => {
    await deal(page, LOST);
    await turn(page, LOST_AFTER - 1);
    await stopTime(page);
    await press(page, 'Space');
    await expectOutcome(page, 'lost');
    for (let extra = 0; extra < 3; extra++) {
      await page.clock.runFor(450);
      await press(page, 'Space');
    }
    await expect(page.locator('.words', { hasText: 'Not this timeThe clock struck two' })).toBeVisible();
    await expect(button(page, 'Deal again')).toBeDisabled();
    await page.clock.runFor(450);
    await press(page, 'Space');
    await turned(page, 0);
    await expect(page).toHaveURL(/#\/clock\/\d+$/);
    await page.clock.resume();
  });

  test('a press meant for Pause does nothing to the ending that autoplay has just reached', async ({ page }) => {
    await deal(page, WON);
    await turn(page, 50);
    await stopTime(page);
    await press(page, 'p');
    const { x, y } = await button(page, 'Pause').boundingBox();
    await page.clock.runFor(1300);
    await expectOutcome(page, 'won');
    await page.mouse.click(x + 20, y + 20);
    await expect(page.getByRole('heading', { name: 'You won!' })).toBeVisible();
    await page.clock.resume();
  });

  test('autoplay pauses, survives rotation, and can be sped up to the end', async ({ page }) => {
    await deal(page, WON);
    await stopTime(page);
    await button(page, 'Auto').click();
    await page.getByRole('slider').fill('1');
    await button(page, 'Pause').click();
    await press(page, 'z');
    await button(page, 'Auto').click();
    await page.setViewportSize({ width: 640, height: 360 });
    await page.clock.runFor(2700);
    await turned(page, 2);
    await button(page, 'Pause').click();
    await page.clock.runFor(10_000);
    await turned(page, 2);
    await button(page, 'Auto').click();
    await page.getByRole('slider').fill('5');
    await page.clock.runFor(6000);
    await page.clock.resume();
    await expectOutcome(page, 'won');
  });
});

test('the chance is a percentage that rises and falls, and a tap shows its fraction', async ({ page }) => {
  const chance = page.locator('.words p');
  await open(page, 'clock/7');
  await press(page, 'Space');
  await expect(chance).toHaveText('Chance of winning: 7.8% ↑');
  await button(page, 'Show the chance as a fraction').click();
  await expect(chance).toHaveText('Chance of winning: 4 in 51 ↑');
  const { trace } = explainDeal(7);
  await turn(
    page,
    trace.findIndex(([rank]) => rank === 'K'),
  );
  await expect(chance).toContainText('↓');
});
