// The guide and the front page, as the build writes them.

import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parseSiteUrl, renderSite } from '../scripts/static-pages.mjs';
import { guidePath } from '../src/features/guide/addresses.ts';
import { GAME_IDS } from '../src/games/names.ts';
import { ALL_MESSAGES } from '../src/locales/all.ts';
import { LANGUAGES } from '../src/web/platform/language.ts';

const SITE = 'https://example.org/clock/';
const PATHS = LANGUAGES.flatMap((language) => GAME_IDS.map((game) => guidePath(game, language)));
const built = (path) => readFileSync(`dist/web/${path}index.html`, 'utf8');
const all = (text, pattern) => [...text.matchAll(pattern)].map(([, found]) => found);

test.each([
  ['clock', 'en', 'guide/'],
  ['kingmaker', 'en', 'guide/kingmaker/'],
  ['clock', 'de', 'guide/de/'],
  ['kingmaker', 'de', 'guide/de/kingmaker/'],
])('the page for %s in %s is at %s', (game, language, path) => {
  expect(guidePath(game, language)).toBe(path);
  expect(built(path)).toContain(`<html lang="${language}"`);
  expect(built(path)).toContain(`#/${game}"`);
});

test('no page of the guide has a script or a style of its own', () => {
  expect(PATHS.filter((path) => /<script|<style/.test(built(path)))).toEqual([]);
});

test('every link and picture of every page is found when the site is in a folder', () => {
  const missing = ['', ...PATHS].flatMap((path) =>
    all(built(path), / (?:href|src)="([^"]*)"/g)
      .map((address) => new URL(address, SITE + path).href.replace(/#.*/, '').replace(/\/$/, '/index.html'))
      .filter((url) => !url.startsWith(SITE) || !existsSync(`dist/web/${url.slice(SITE.length)}`)),
  );
  expect(missing).toEqual([]);
});

test.each(LANGUAGES)('Clock’s page has the words of How to play and of the real cards, in %s', async (language) => {
  const { help } = ALL_MESSAGES[language];
  const page = built(guidePath('clock', language));
  for (const words of [help.clock.slide, help.clock.kings, help.real.steps.firstRound.words])
    expect(page).toContain(words);
});

test('the front page says what the game is, and links to the guide', () => {
  const [head, body] = built('').split('<body>');
  expect(head).toMatch(/<title>.*Patience.*<\/title>/);
  expect(body).toContain('Clock Patience');
  expect(body).toContain('href="guide/"');
});

describe('SITE_URL', async () => {
  const site = await renderSite(SITE);

  test('gives each page its canonical address and its translations', () => {
    const page = site.files.get('guide/de/peek/index.html');
    expect(page).toContain(`<link rel="canonical" href="${SITE}guide/de/peek/"`);
    expect(all(page, /rel="alternate" hreflang="(.*?)"/g)).toEqual([...LANGUAGES, 'x-default']);
    expect(page).toContain(`hreflang="en" href="${SITE}guide/peek/"`);
    expect(site.front.head).toContain(`<link rel="canonical" href="${SITE}"`);
  });

  test('gives a link preview the whole address of a picture that exists', () => {
    expect(site.front.head).toContain(`<meta property="og:image" content="${SITE}preview.jpg"`);
    expect(existsSync('dist/web/preview.jpg')).toBe(true);
  });

  test('lists every page in a sitemap', () => {
    expect(all(site.files.get('sitemap.xml'), /<loc>(.*?)<\/loc>/g)).toEqual(['', ...PATHS].map((path) => SITE + path));
  });

  test.each([
    [undefined, undefined],
    ['', undefined],
    ['https://example.org', 'https://example.org/'],
    ['https://example.org/clock', SITE],
    [SITE, SITE],
  ])('reads %j as %j', (setting, url) => expect(parseSiteUrl(setting)).toBe(url));

  test.each(['example.org/clock', 'localhost:8080', `${SITE}index.html`, `${SITE}#/clock`, `${SITE}?a=1`])(
    'refuses %s',
    (setting) => expect(() => parseSiteUrl(setting)).toThrow('SITE_URL must be the address of a folder'),
  );
});
