// Takes two pictures of the built app: the README's, and the one that a link to the site shows.
import { chromium } from '@playwright/test';
import { launchOptions } from './browser.mjs';
import { serve } from './serve.mjs';

const PICTURES = [
  { path: 'docs/table.jpg', viewport: { width: 1280, height: 800 } },
  { path: 'src/app/public/preview.jpg', viewport: { width: 1200, height: 630 } },
];

const server = await serve();
const browser = await chromium.launch(launchOptions());
for (const { path, viewport } of PICTURES) {
  const page = await browser.newPage({ viewport, colorScheme: 'dark', reducedMotion: 'reduce' });
  await page.goto(`${server.address}#/clock/482113907`);
  for (let card = 0; card < 31; card++) await page.keyboard.press('Space');
  await page.waitForLoadState('networkidle');
  await page.screenshot({ path, quality: 88 });
}
await browser.close();
server.stop();
