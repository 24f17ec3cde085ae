import { readFileSync } from 'node:fs';
import sirv from 'sirv';
import { expect, expectOutcome, test, WON } from './fixtures.ts';
import { turn } from './saved.ts';
import { startSite } from './site.ts';

test('the app works under its documented content policy, which blocks only its two inline scripts', async ({
  page,
}) => {
  const [policy] = readFileSync('docs/hosting.md', 'utf8').match(/^default-src .*/m);
  const files = sirv('dist/web');
  const site = await startSite((request, response) =>
    files(request, response.setHeader('Content-Security-Policy', policy)),
  );
  const blocked = [];
  await page.exposeFunction('noteBlocked', (what) => blocked.push(what));
  await page.addInitScript(() =>
    addEventListener('securitypolicyviolation', (event) =>
      noteBlocked(`${event.effectiveDirective} ${event.blockedURI}`),
    ),
  );
  try {
    await page.goto(`${site.address}#/clock/${WON}`);
    await page.locator('.target').first().waitFor();
    await turn(page, 52);
    await expectOutcome(page, 'won');
    for (const [link, part] of Object.entries({
      'kingmaker?level=5': '.tap-tools',
      'ferris/7': '.ferris',
      'grandfather/7': '.grandfather',
      learn: '.start',
      'odds/try?games=100000&from=1': '.lab-headline:has-text("100,000")',
    })) {
      await page.goto(`${site.address}#/${link}`);
      await page.locator(part).first().waitFor();
    }
    await page.goto(`${site.address}guide/`);
    expect(blocked).toEqual(['script-src-elem inline', 'script-src-elem inline']);
  } finally {
    site.stop();
  }
});
