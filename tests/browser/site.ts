// Somebody else's site, on an origin of its own.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';

export async function startSite(handler) {
  const server = createServer(handler);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { address: `http://127.0.0.1:${server.address().port}/`, stop: () => server.close().closeAllConnections() };
}

/** The blocks of code on the page about embedding. */
export function examples(language) {
  const page = readFileSync(new URL('../../docs/embedding.md', import.meta.url), 'utf8');
  return [...page.matchAll(new RegExp(`^\`\`\`${language}\\r?\\n(.*?)^\`\`\``, 'gms'))]
    .map(([, code]) => code)
    .join('');
}

/** Plays the documented example to its end, and gives what it then says. */
export async function playExample(page) {
  await page.getByRole('button', { name: 'Turn a card' }).click();
  for (let card = 1; card < 52; card++) await page.keyboard.press('Space');
  return page.locator('output:not(:empty)').textContent();
}
