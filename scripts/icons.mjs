// Draws the PNG icons from icon.svg. They are committed, so that building needs no browser: node scripts/icons.mjs
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { launchOptions } from './browser.mjs';
import { root } from './tools.mjs';

const folder = join(root, 'src', 'app', 'public');
// The system cuts these to its own shape, so the felt fills the square and the clock keeps clear of the edge.
const fullBleed = (scale) => `#felt { rx: 0 } #clock { scale: ${scale} }`;
const ICONS = [
  ['icon-192.png', 192, ''],
  ['icon-512.png', 512, ''],
  ['icon-maskable.png', 512, fullBleed(0.84)],
  ['apple-touch-icon.png', 180, fullBleed(1)],
];

const drawing = readFileSync(join(folder, 'icon.svg'), 'utf8');
const browser = await chromium.launch(launchOptions());
for (const [name, size, style] of ICONS) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<style>body { margin: 0 } svg { display: block } ${style}</style>${drawing}`);
  await page.screenshot({ path: join(folder, name), omitBackground: true });
}
await browser.close();
