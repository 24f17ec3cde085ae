import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { expect, open, pile, press, stillness, test } from './fixtures.ts';

const source = (path) => fileURLToPath(new URL(`../../src/${path}`, import.meta.url));

test('a move touches only the cards that differ, with motion that starts and ends together', async ({ page }) => {
  await open(page, 'clock/pysol:1');
  await press(page, 'Space');
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await expect(page.locator('html')).not.toHaveClass(/still/);
  await stillness(page);
  const move = await page.evaluateHandle(() => {
    const seen = { touched: new Set(), motions: [] };
    new MutationObserver((changes) => {
      for (const { target } of changes) if (target.closest('.card')) seen.touched.add(target.closest('.card'));
      seen.motions.push(...document.querySelector('.board').getAnimations({ subtree: true }));
    }).observe(document.querySelector('.cards'), { subtree: true, attributes: true, childList: true });
    return seen;
  });
  await press(page, 'Space');
  await expect(page.locator('.card.up')).toHaveCount(2);
  await stillness(page);
  const seen = await move.evaluate(({ touched, motions }) => ({
    touched: touched.size,
    times: [...new Set(motions.map(({ effect }) => `${effect.getTiming().delay} ${effect.getTiming().duration}`))],
    keys: [...new Set(motions.flatMap(({ effect }) => effect.getKeyframes().flatMap(Object.keys)))].sort(),
    inSight: [...document.querySelectorAll('.cards > *')].filter((card) => getComputedStyle(card).opacity > 0).length,
  }));
  expect(seen).toEqual({
    // The card played, the card turned, and the three that are raised so that the first can slide under them.
    touched: 5,
    times: ['0 496'],
    keys: ['composite', 'computedOffset', 'easing', 'offset', 'transform'],
    inSight: 52,
  });
});

/** The darkest and the usual shade of an element on the screen, from 0 to 255. */
async function shades(page, selector) {
  const picture = await page.locator(selector).screenshot({ animations: 'disabled' });
  return page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const { width, height } = image;
      const canvas = new OffscreenCanvas(width, height).getContext('2d');
      canvas.drawImage(image, 0, 0);
      const { data } = canvas.getImageData(width * 0.15, height * 0.15, width * 0.7, height * 0.7);
      const greens = data.filter((_, i) => i % 4 === 1).sort();
      return { darkest: greens[0], usual: greens[greens.length >> 1] };
    },
    [...picture],
  );
}

test('forced dark mode leaves dark pips on light cards, on a light system and a dark one', async ({ page }) => {
  const devtools = await page.context().newCDPSession(page);
  await open(page, 'clock/pysol:1');
  await press(page, 'Space', 2);
  await expect(page.locator('.card.held-up .face')).toHaveAttribute('data-card', /6[CS]/);
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme });
    await devtools.send('Emulation.setAutoDarkModeOverride', { enabled: true });
    for (const part of ['.card.held-up .face', '.numeral >> nth=2']) {
      const { darkest, usual } = await shades(page, part);
      expect(usual, `${colorScheme} ${part}`).toBeGreaterThan(200);
      expect(darkest, `${colorScheme} ${part}`).toBeLessThan(70);
    }
  }
});

test.describe('by itself, twice, in a shadow root', () => {
  let files = { script: '', styles: '' };
  test.beforeAll(async () => {
    const entry = `export { Board } from ${JSON.stringify(source('web/board/board.ts'))};
      export { dialLayout } from ${JSON.stringify(source('web/board/piles.ts'))};
      export { hourName } from ${JSON.stringify(source('engine/table.ts'))};`;
    const { output } = await build({
      configFile: false,
      logLevel: 'error',
      plugins: [
        {
          name: 'entry',
          resolveId: (id) => (id === 'entry' ? id : null),
          load: (id) => (id === 'entry' ? entry : null),
        },
      ],
      build: {
        write: false,
        cssCodeSplit: false,
        assetsInlineLimit: () => true,
        rolldownOptions: {
          input: 'entry',
          preserveEntrySignatures: 'strict',
          output: { format: 'iife', name: 'parts' },
        },
      },
    });
    files = { script: output[0].code, styles: output.find(({ fileName }) => fileName.endsWith('.css')).source };
  });

  test.beforeEach(async ({ page }) => {
    await page.addScriptTag({ content: files.script });
    await page.evaluate((styles) => {
      const { Board, dialLayout, hourName } = parts;
      const root = document.body.appendChild(document.createElement('div')).attachShadow({ mode: 'open' });
      const room = (width) => `<main style="width:${width}px;height:300px"><div class="board"></div></main>`;
      root.innerHTML = `<style>${styles}</style>${room(300)}${room(200)}`;
      const piles = Array.from({ length: 13 }, (_, id) => ({ name: hourName(id + 1), waiting: [{ id }], placed: [] }));
      const table = { piles };
      const layout = dialLayout(table);
      window.pressed = [];
      window.boards = [...root.querySelectorAll('.board')].map((element) => {
        const board = new Board();
        board.mount(element);
        board.show({ table, layout, deal: 'one', pace: 0 });
        return board;
      });
      const target = (hour) => ({
        key: `${hour}`,
        label: `Pile ${hour}`,
        zone: layout.zone(hour),
        press: () => pressed.push(hour),
      });
      window.offer = (hours, waiting) =>
        boards[0].show({ table, layout, deal: 'one', targets: hours.map(target), waiting });
      offer([1, 2, 3, 4, 5]);
    }, files.styles);
  });

  test('the boards answer to keys, pointers and their own rooms', async ({ page }) => {
    await test.step('focus goes to the next target while most remain, and otherwise back to the game', async () => {
      const main = page.locator('main').first();
      await press(page, 'Tab');
      await press(page, 'ArrowRight');
      await page.evaluate(() => offer([5, 4, 3, 1, 2]));
      await expect(pile(page, 2)).toBeFocused();
      await page.evaluate(() => offer([5, 4, 3, 1]));
      await expect(pile(page, 5)).toBeFocused();
      await page.evaluate(() => offer([1, 7, 8, 9]));
      await expect(main).toBeFocused();
      // A pointer was choosing nothing with the focus.
      await pile(page, 7).click();
      await page.evaluate(() => offer([1, 8, 9]));
      await expect(main).toBeFocused();
    });

    await test.step('a waiting board says so, and still passes presses on', async () => {
      await page.evaluate(() => offer([1, 2], true));
      await expect(page.locator('.target[aria-disabled="true"]')).toHaveCount(2);
      await pile(page, 2).click({ force: true });
      expect(await page.evaluate(() => pressed)).toEqual([7, 2]);
      await page.evaluate(() => offer([1, 2], false));
      await expect(page.locator('.target[aria-disabled]')).toHaveCount(0);
    });

    await test.step('each board follows its own room, shares no id, and is destroyed whole', async () => {
      await page.evaluate(() => offer([1, 2, 3, 4, 5]));
      const widths = () => page.locator('.surface').evaluateAll((all) => all.map((surface) => surface.offsetWidth));
      expect(await widths()).toEqual([300, 200]);
      const ids = await page.locator('[id]').evaluateAll((all) => all.map(({ id }) => id));
      expect([ids.length, new Set(ids).size]).toEqual([4, 4]);
      await page
        .locator('main')
        .first()
        .evaluate((main) => (main.style.width = '250px'));
      await expect.poll(widths).toEqual([250, 200]);
      const [card, target] = [await page.locator('.card').nth(2).boundingBox(), await pile(page, 3).boundingBox()];
      expect(card.x - target.x).toBeGreaterThan(0);
      expect(card.x + card.width).toBeLessThan(target.x + target.width);
      await pile(page, 3).focus();
      await page.evaluate(() => boards[0].destroy());
      await expect(page.locator('.board').first()).toBeEmpty();
      await expect(page.locator('.card')).toHaveCount(13);
      await expect(page.locator('main').first()).toBeFocused();
    });
  });
});
