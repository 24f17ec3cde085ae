// Takes the README's picture from the built app.
import { chromium } from '@playwright/test';
import { launchOptions } from './browser.mjs';
import { serve } from './serve.mjs';

const server = await serve();
const browser = await chromium.launch(launchOptions());
const page = await browser.newPage({
  viewport: { width: 1280, height: 800 },
  colorScheme: 'dark',
  reducedMotion: 'reduce',
});
await page.goto(`${server.address}#/clock/482113907`);
for (let card = 0; card < 31; card++) await page.keyboard.press('Space');
await page.waitForLoadState('networkidle');
await page.screenshot({ path: 'docs/table.jpg', quality: 88 });
await browser.close();
server.stop();
