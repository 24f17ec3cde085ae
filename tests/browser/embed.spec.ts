import { gzipSync } from 'node:zlib';
import { ATTRIBUTES } from '../../src/element/attributes.ts';
import { GAME_IDS } from '../../src/games/names.ts';
import { games } from '../../src/locales/en/table.ts';
import { heartsInOrder } from '../children.ts';
import { test as base, button, expect, expectAccessible, middleOf, open, pile, press } from './fixtures.ts';
import { faceUp } from './saved.ts';
import { examples, startSite } from './site.ts';

const test = base.extend({
  /** Opens a page of another origin, whose markup loads the element from the app's server. */
  show: async ({ page, server }, use) => {
    let html = '';
    let headers = {};
    const site = await startSite((_, response) => response.writeHead(200, headers).end(html));
    await use((markup, more = {}) => {
      headers = { 'Content-Type': 'text/html', ...more };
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

test('the documented example plays from another origin', async ({ page, show }) => {
  await show(examples('html'));
  await button(page, 'Turn a card').click();
  // In one instant, so that only the last position is drawn.
  await page.locator('.stage').evaluate((stage) => {
    for (let card = 1; card < 52; card++)
      stage.dispatchEvent(new KeyboardEvent('keydown', { key: ' ', bubbles: true }));
  });
  await expect(page.locator('output')).toHaveText('Deal pysol:12: won in 52 moves');
});

/** Runs in the page: the cards and buttons that stick out of the element. */
function overflowing(element) {
  const box = element.getBoundingClientRect();
  return [...element.shadowRoot.querySelectorAll('.card, .button')]
    .filter((part) => {
      const { left, right, top, bottom, width } = part.getBoundingClientRect();
      return width > 0 && Math.max(box.left - left, right - box.right, box.top - top, bottom - box.bottom) > 1;
    })
    .map((part) => part.outerHTML.slice(0, 80));
}

for (const game of GAME_IDS)
  test(`${game} comes on at most 75 kB of script, and fits 280 px`, async ({ page, show }) => {
    const scripts = [];
    const collect = (response) => response.url().endsWith('.js') && scripts.push(response.body());
    page.on('response', collect);
    await show(`<clock-solitaire game="${game}" style="width: 280px; height: 480px"></clock-solitaire>`);
    const table = page.getByRole('group', { name: games[game].name, exact: true });
    await expect(table.locator('.card').first()).toBeAttached();
    page.off('response', collect);
    const bytes = (await Promise.all(scripts)).reduce((sum, script) => sum + gzipSync(script).length, 0);
    expect(bytes).toBeLessThanOrEqual(75_000);
    await expect.poll(() => tables(page).evaluate(overflowing)).toEqual([]);
  });

test.describe('in a page', () => {
  test('two take keys only with the focus, and speak only then', async ({ page, show }) => {
    await show('<clock-solitaire deal="7"></clock-solitaire><clock-solitaire deal="7" lang="de"></clock-solitaire>');
    const [first, second] = [tables(page).first(), tables(page).last()];
    await expect(page.locator('.card')).toHaveCount(104);
    await expect(page.getByRole('status')).toHaveCount(0);
    await press(page, 'Space');
    await button(first, 'Turn a card').click();
    await press(page, 'Space', 2);
    await expect(first).toContainText('3 of 52');
    await expect(first.getByRole('status')).not.toBeEmpty();
    await expect(second.locator('.root[lang=de] .card')).toHaveCount(52);
    await expect(second.locator('.card.up')).toHaveCount(0);
    await expectAccessible(page);
  });

  test("it takes none of the page's styles, and leaves the page as it was", async ({ page, show }) => {
    await page.addInitScript(() => (window.AudioContext = () => (window.sounded = true)));
    await show(`<style>html { font-size: 10px; --ink: red } * { letter-spacing: 9px }</style>
      <clock-solitaire deal="7"></clock-solitaire>`);
    await expect(page.locator('.root')).toHaveCSS('font-size', '16px');
    await expect(page.locator('.root')).toHaveCSS('letter-spacing', 'normal');
    const state = () =>
      page.evaluate(async () => [
        [location.href, history.length, document.documentElement.outerHTML, document.styleSheets.length],
        [localStorage.length, document.cookie, await indexedDB.databases(), Boolean(window.sounded)],
      ]);
    const [before] = await state();
    await button(page, 'Turn a card').click();
    await button(page, 'How to play').click();
    await expect(page.getByRole('dialog')).toContainText('King');
    await press(page, 'Escape');
    expect(await state()).toEqual([before, [0, '', [], false]]);
  });

  test('it keeps its game through a new deal and back, and through being moved', async ({ page, show }) => {
    await show('<clock-solitaire deal="7"></clock-solitaire>');
    await button(page, 'Turn a card').click();
    await button(page, 'New deal').click();
    await expect(faceUp(page)).toHaveCount(0);
    await button(page, 'Back to my game').click();
    await tables(page).evaluate((element) => document.body.append(element));
    await expect(faceUp(page)).toHaveCount(1);
  });

  test('the keys that it uses do not reach the page, and the others do', async ({ page, show }) => {
    await show(`<clock-solitaire deal="7"></clock-solitaire>
      <script>heard = []; for (const type of ['keydown', 'keypress', 'keyup']) addEventListener(type, (e) => heard.push(e.key))</script>`);
    await pile(page, 13).click();
    for (const key of ['ArrowRight', 'Enter', 'z', 'Space', 'k', '?']) await press(page, key);
    await expect(page.getByRole('dialog')).toBeVisible();
    await press(page, 'Escape');
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await press(page, '/');
    expect(await page.evaluate('heard')).toEqual(['/', '/', '/']);
  });

  test('it has a size in any container', async ({ page, show }) => {
    const containers = [
      'display: inline-block',
      'float: left',
      'position: absolute',
      'display: table',
      'display: inline-flex',
      'display: flex; flex-direction: column; align-items: center',
      'display: grid; place-content: center',
      'width: min-content',
    ];
    // With a bad value no cards are dealt, and the size is the same.
    await show(
      containers.map((style) => `<div style="${style}"><clock-solitaire deal="?"></clock-solitaire></div>`).join(''),
    );
    await expect(page.locator('.refusal')).toHaveCount(containers.length);
    const boxes = await tables(page).evaluateAll((all) => all.map((table) => table.getBoundingClientRect().toJSON()));
    const isSensible = ({ width, height }) => width >= 280 && width <= 360 && height >= 320;
    expect(containers.filter((_, i) => !isSensible(boxes[i]))).toEqual([]);
  });

  for (const style of ['transform: scale(0.6)', 'zoom: 0.6', 'transform: rotate(90deg) scale(0.6, 0.8)'])
    test(`a card follows the finger under ${style}`, async ({ page, show }) => {
      await show(`<div style="${style}"><clock-solitaire deal="7"></clock-solitaire></div>`);
      await pile(page, 13).click();
      const card = faceUp(page);
      await expect(card).toHaveCount(1);
      const [x, y] = await middleOf(page.locator('.target.lit'));
      await page.mouse.move(...(await middleOf(card)));
      await page.mouse.down();
      await page.mouse.move(x, y, { steps: 2 });
      const [cardX, cardY] = await middleOf(card);
      expect(Math.hypot(cardX - x, cardY - y)).toBeLessThan(2);
      await page.mouse.up();
      await expect(faceUp(page)).toHaveCount(2);
    });

  test('under the documented content policy, it has its card backs and its solver', async ({ page, show, server }) => {
    await page.addInitScript(() => {
      window.refused = [];
      addEventListener('securitypolicyviolation', (event) =>
        refused.push(`${event.violatedDirective} ${event.blockedURI}`),
      );
    });
    const sources = examples('text').trim().replaceAll('https://example.org', new URL(server.address).origin);
    const back = page.waitForResponse(/\/back-.*\.svg$/);
    await show('<clock-solitaire deal="7"></clock-solitaire>', {
      'Content-Security-Policy': `default-src 'none'; ${sources}`,
    });
    expect((await back).ok()).toBe(true);
    await tables(page).evaluate((table) => Object.assign(table, { game: 'grandfather', deal: 'pysol:911' }));
    await expect(tables(page)).toContainText('pysol:911');
    await button(page, 'Hint').click();
    await expect(button(page, 'Move it')).toBeVisible();
    expect(page.workers().map((worker) => worker.url())).toContainEqual(expect.stringMatching(/^blob:/));
    expect(await page.evaluate('refused')).toEqual([]);
    await expect(page.locator('html > head > :is(link, style)')).toHaveCount(0);
  });
});

test.describe('attributes', () => {
  test('a bad one is explained, and the game goes on once it is mended', async ({ page, show }) => {
    await show('<clock-solitaire deal="<b>"></clock-solitaire>');
    const table = tables(page);
    await expect(table).toContainText('"<b>" is not a deal');
    await set(table, 'deal', '7');
    await button(page, 'Turn a card').click();
    await set(table, 'speed', '9');
    await expect(table).toContainText('Choose from: 1, 2, 3, 4, 5');
    await set(table, 'speed', '5');
    await set(table, 'theme', 'contrast');
    await set(table, 'lang', 'fr');
    await expect(page.locator('.root[lang=fr][data-theme=contrast] .card.up')).toHaveCount(1);
  });

  test('auto plays the deal, with an event for each move and for the ending', async ({ page, show }) => {
    await show(`<clock-solitaire deal="${SHORT}" speed="5"></clock-solitaire>
      <script>heard = []; for (const type of ['move', 'finish']) addEventListener(type, (e) => heard.push([type, e.detail]))</script>`);
    await button(page, 'Turn a card').click();
    await set(tables(page), 'auto', '');
    await page.waitForFunction('heard.at(-1)[0] === "finish"');
    const detail = (outcome, moves) => ({ game: 'clock', deal: SHORT, outcome, moves });
    expect(await page.evaluate('heard')).toEqual([
      ...[1, 2, 3].map((moves) => ['move', detail('playing', moves)]),
      ['move', detail('lost', 4)],
      ['finish', detail('lost', 4)],
    ]);
  });

  test('a level plays itself', async ({ page, show }) => {
    await show(`<clock-solitaire level="12" auto speed="5"></clock-solitaire>
      ${examples('html').replace(/.*(?=<output>)/s, '')}`);
    await expect(page.locator('output')).toContainText(': won in');
  });

  test('each has a property, which may be set before the element is defined', async ({ page, show }) => {
    await show(`<clock-solitaire deal="1"></clock-solitaire>
      <script>table = document.querySelector('clock-solitaire'); table.deal = 7; table.theme = 'dark'</script>`);
    await expect(page.locator('.root[data-theme=dark]')).toContainText('Deal 7');
    await page.evaluate('table.deal = "8"; table.theme = undefined; table.auto = false');
    await expect(page.locator('.root[data-theme=light]')).toContainText('Deal 8');
    expect(await page.evaluate('[table.deal, table.theme, table.auto]')).toEqual(['8', '', false]);
    const mirrored = await page.evaluate((names) => {
      const other = document.createElement('clock-solitaire');
      for (const name of names) other[name] = name === 'auto' || 'x';
      return other.getAttributeNames();
    }, ATTRIBUTES);
    expect(mirrored).toEqual(ATTRIBUTES);
  });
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
