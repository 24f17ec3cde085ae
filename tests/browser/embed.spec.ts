import { gzipSync } from 'node:zlib';
import { GAME_IDS } from '../../src/games/list.ts';
import { games } from '../../src/text/en/games.ts';
import { heartsInOrder } from '../children.ts';
import { test as base, button, expect, expectAccessible, open, press } from './fixtures.ts';
import { examples, startSite } from './site.ts';

const test = base.extend({
  /** Opens a page of another origin, whose markup loads the element from the app's server. */
  show: async ({ page, server }, use) => {
    let html = '';
    const site = await startSite((_, response) => response.setHeader('Content-Type', 'text/html').end(html));
    await use((markup) => {
      const script = markup.includes('embed.js')
        ? ''
        : `<script type="module" src="${server.address}embed.js"></script>`;
      const body = markup.replace('https://example.org/clock/', server.address);
      html = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Blog</title>${script}<main><h1>Blog</h1>${body}</main>`;
      return page.goto(site.address);
    });
    site.stop();
  },
});

/** Lost at its fourth card. */
const SHORT = heartsInOrder(2, 3, 4);

const tables = (page) => page.locator('clock-solitaire');
const set = (table, name, value) => table.evaluate((element, given) => element.setAttribute(...given), [name, value]);

test('the documented example plays from another origin, on at most 45 kB of script', async ({ page, show }) => {
  const scripts = [];
  const collect = (response) => response.url().endsWith('.js') && scripts.push(response.body());
  page.on('response', collect);
  await show(examples('html'));
  await expect(page.locator('.card')).toHaveCount(52);
  page.off('response', collect);
  const bytes = (await Promise.all(scripts)).reduce((sum, script) => sum + gzipSync(script).length, 0);
  expect(bytes).toBeLessThanOrEqual(45_000);
  await button(page, 'Turn a card').click();
  // In one instant, so that only the last position is drawn.
  await page.locator('.stage').evaluate((stage) => {
    for (let card = 1; card < 52; card++)
      stage.dispatchEvent(new KeyboardEvent('keydown', { key: ' ', bubbles: true }));
  });
  await expect(page.locator('output')).toHaveText('Deal pysol:12: won in 52 moves');
});

test('two share a page, take keys only with the focus, and leave the page as it was', async ({ page, show }) => {
  await page.addInitScript(() => (window.AudioContext = () => (window.sounded = true)));
  await show(`<style>html { font-size: 10px; --ink: red } * { letter-spacing: 9px }</style>
    <clock-solitaire deal="7"></clock-solitaire><clock-solitaire game="peek" deal="7" lang="de"></clock-solitaire>`);
  const [first, second] = [tables(page).first(), tables(page).last()];
  await expect(page.locator('.card')).toHaveCount(104);
  const state = () =>
    page.evaluate(async () => [
      [location.href, history.length, document.documentElement.outerHTML, document.styleSheets.length],
      [localStorage.length, document.cookie, await indexedDB.databases(), Boolean(window.sounded)],
    ]);
  const [before] = await state();
  await expect(page.getByRole('status')).toHaveCount(0);
  await press(page, 'Space');
  await button(first, 'Turn a card').click();
  await press(page, 'Space', 2);
  await expect(first).toContainText('3 of 52');
  await expect(first.getByRole('status')).not.toBeEmpty();
  await expect(second.locator('.root')).toHaveAttribute('lang', 'de');
  await expect(first.locator('.root')).toHaveCSS('font-size', '16px');
  await expect(first.locator('.root')).toHaveCSS('letter-spacing', 'normal');

  await button(first, 'New deal').click();
  await expect(first).not.toContainText('3 of 52');
  await button(first, 'Back to my game').click();
  // Being moved in the page, here to where it was, is not being removed.
  await first.evaluate((element) => element.parentNode.insertBefore(element, element.nextSibling));
  await expect(first).toContainText('3 of 52');
  await button(first, 'How to play').click();
  await expect(page.getByRole('dialog')).toContainText('Sundial');
  await press(page, 'Escape');
  expect(await state()).toEqual([before, [0, '', [], false]]);
  await expectAccessible(page);
});

test('a changed attribute takes effect, and a bad one is explained', async ({ page, show }) => {
  await show(`<clock-solitaire deal="<b>"></clock-solitaire>
    <script>heard = []; for (const type of ['move', 'finish']) addEventListener(type, (e) => heard.push([type, e.detail]))</script>`);
  const table = tables(page);
  await expect(table).toContainText('"<b>" is not a deal');
  await set(table, 'deal', SHORT);
  await button(page, 'Turn a card').click();
  await set(table, 'speed', '9');
  await expect(table).toContainText('Choose from: 1, 2, 3, 4, 5');
  await set(table, 'speed', '5');
  await set(table, 'theme', 'contrast');
  await set(table, 'lang', 'fr');
  await expect(page.locator('.root[lang=fr][data-theme=contrast] .card.up')).toHaveCount(1);
  await set(table, 'auto', '');
  await page.waitForFunction('heard.at(-1)[0] === "finish"');
  const detail = (outcome, moves) => ({ game: 'clock', deal: SHORT, outcome, moves });
  expect(await page.evaluate('heard')).toEqual([
    ...[1, 2, 3].map((moves) => ['move', detail('playing', moves)]),
    ['move', detail('lost', 4)],
    ['finish', detail('lost', 4)],
  ]);
});

test('a level plays itself, each game comes on demand and fits 280 px, and a solver has its worker', async ({
  page,
  show,
}) => {
  await show(`<clock-solitaire level="12" auto speed="5" style="width: 280px; height: 480px"></clock-solitaire>
    ${examples('html').replace(/.*(?=<output>)/s, '')}`);
  await expect(page.locator('output')).toContainText(': won in');
  const table = tables(page);
  await table.evaluate((element) => ['level', 'auto'].map((name) => element.removeAttribute(name)));
  const overflowing = (element) => {
    const box = element.getBoundingClientRect();
    return [...element.shadowRoot.querySelectorAll('.card, .button')]
      .filter((part) => {
        const { left, right, top, bottom, width } = part.getBoundingClientRect();
        return width > 0 && Math.max(box.left - left, right - box.right, box.top - top, bottom - box.bottom) > 1;
      })
      .map((part) => part.outerHTML.slice(0, 80));
  };
  for (const game of GAME_IDS) {
    await set(table, 'game', game);
    await expect(
      page.getByRole('group', { name: games[game].name, exact: true }).locator('.card').first(),
    ).toBeAttached();
    await expect.poll(() => table.evaluate(overflowing)).toEqual([]);
  }
  await set(table, 'deal', 'pysol:911');
  await expect(table).toContainText('pysol:911');
  await button(page, 'Hint').click();
  await expect(button(page, 'Move it')).toBeVisible();
  expect(page.workers().map((worker) => worker.url())).toContainEqual(expect.stringMatching(/^blob:/));
  expect(await page.evaluate(() => document.querySelectorAll('link, style').length)).toBe(0);
});

test('Share copies the code for the deal in hand, and it works when pasted', async ({ page, context, show }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await open(page, 'peek/7');
  await button(page, 'Deal 7').click();
  await button(page, 'Share').click();
  await button(page, 'Copy embed code').click();
  await expect(button(page, /Copied/)).toBeVisible();
  await show(await page.evaluate(() => navigator.clipboard.readText()));
  await expect(page.getByRole('group', { name: games.peek.name, exact: true })).toContainText('Deal 7');
});
