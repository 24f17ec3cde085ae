// The browser's own translation of the page. Its service cannot be reached from a test, so its changes are imitated.
import { button, expect, expectOutcome, LOST, LOST_AFTER, open, press, test } from './fixtures.ts';

/** Runs in the page: from now on, every text is replaced by itself in capitals, inside `tag` if there is one. */
function translate(tag) {
  const done = new WeakSet();
  function sweep() {
    const walker = document.createTreeWalker(document.querySelector('main'), NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
      if (done.has(text) || !text.data.trim() || text.parentElement.closest('svg')) continue;
      const translation = new Text(text.data.toUpperCase());
      done.add(translation);
      const holder = tag ? document.createElement(tag) : new DocumentFragment();
      holder.append(translation);
      text.before(holder);
      text.remove();
    }
    requestAnimationFrame(sweep);
  }
  sweep();
}

for (const [browser, tag] of Object.entries({ Chrome: 'font', Safari: '' }))
  test(`translated as ${browser} does it, the table says what an untranslated one says`, async ({ page, browser }) => {
    const plain = await browser.newPage();
    await open(page, `clock/${LOST}`);
    await plain.goto(page.url());
    await plain.locator('.card').first().waitFor();
    await page.evaluate(translate, tag);
    await expect(button(page, 'TURN A CARD')).toBeVisible();
    const words = (tab) => tab.locator('.panel').textContent();
    const agree = () =>
      expect(async () => expect(await words(page)).toBe((await words(plain)).toUpperCase())).toPass({
        intervals: [20],
        timeout: 20_000,
      });
    for (const [key, times] of [
      ['Space', 1],
      ['Space', 1],
      ['z', 2],
      ['Space', LOST_AFTER],
    ]) {
      await Promise.all([page, plain].map((tab) => press(tab, key, times)));
      await agree();
    }
    await expectOutcome(page, 'lost');
    await plain.close();
  });
