import { encode } from 'uqr';
import { button, expect, expectOutcome, LOST, LOST_AFTER, open, press, test } from './fixtures.ts';
import { alert, turn } from './saved.ts';

const message = (page) => page.getByRole('textbox', { name: 'Message and link' });

async function openSharing(page) {
  await button(page, /^Deal (?!again)|2027$/).click();
  await button(page, 'Share').click();
  await message(page).waitFor();
}

test.describe('a deal is shared', () => {
  test.beforeEach(async ({ page }) => {
    await page.clock.setFixedTime(new Date(2027, 0, 31, 12));
  });

  test('the message is copied with its link, and tells the ending only if asked', async ({ page, context }) => {
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    await open(page, `clock/${LOST}`);
    await turn(page, LOST_AFTER);
    await expectOutcome(page, 'lost');
    await openSharing(page);
    await button(page, 'Copy').click();
    await expect(alert(page, 'Copied.')).toBeVisible();
    expect((await page.evaluate(() => navigator.clipboard.readText())).split('\n')).toEqual([
      `Clock · Deal ${LOST}`,
      'Will it come out for you?',
      page.url(),
    ]);
    await page.getByLabel('Say how it ended').check();
    await expect(message(page)).toHaveValue(/\nThe clock struck \w+\n/);
    await expect(alert(page, 'Copied.')).toHaveCount(0);
    await press(page, 'Escape');
  });

  test("the deal of the day is shared by its date, through the system's sheet and as a QR code", async ({
    page,
    baseURL,
  }) => {
    await page.addInitScript(() => {
      navigator.share = async (data) => {
        window.shared = data;
      };
    });
    await open(page, 'clock/daily');
    await button(page, '31 January 2027').waitFor();
    await openSharing(page);
    await button(page, 'Share').click();
    const url = new URL('#/clock/daily:2027-01-31', baseURL).href;
    expect(await page.evaluate('shared')).toEqual({ text: 'Clock · 31 January 2027\nWill it come out for you?', url });
    const drawn = await page.getByRole('img', { name: 'QR code of the link' }).evaluate((code) => {
      const size = code.viewBox.baseVal.width;
      const canvas = new OffscreenCanvas(size, size).getContext('2d');
      canvas.fill(new Path2D(code.firstChild.getAttribute('d')));
      const { data } = canvas.getImageData(0, 0, size, size);
      const places = [...Array(size).keys()];
      return places.map((y) => places.map((x) => data[(y * size + x) * 4 + 3] === 255));
    });
    expect(drawn).toEqual(encode(url, { border: 4, ecc: 'M' }).data);
    await press(page, 'Escape');
  });

  test('with no share sheet and no clipboard, the message is selected', async ({ page }) => {
    await page.evaluate(() => {
      delete navigator.share;
      delete Navigator.prototype.share;
      delete Navigator.prototype.clipboard;
    });
    await open(page, 'clock/7');
    await button(page, 'Deal 7').waitFor();
    await openSharing(page);
    await button(page, 'Copy').click();
    await expect(alert(page, 'selected')).toBeVisible();
    expect(await page.evaluate(() => getSelection().toString())).toContain(page.url());
  });
});
