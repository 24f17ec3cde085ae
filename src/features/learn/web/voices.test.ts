import { expect, it } from 'vitest';
import { choose, offersOf } from './voices.ts';

/** "name|tag", with a star for a voice that needs a server. */
const list = (written, more = {}) =>
  written.split(', ').map((one) => {
    const [name, lang] = one.replace('*', '').split('|');
    return { name, lang, localService: !one.endsWith('*'), default: false, ...more };
  });

const APPLE =
  'Albert|en-US, Bad News|en-US, Eddy (English (UK))|en-GB, Daniel|en-GB, Eddy (German (Germany))|de-DE, Anna|de-DE, Fred|en-US, Samantha|en-US, Zarvox|en-US';
const PLATFORMS = {
  'Chrome on a Mac': list(`${APPLE}, Google US English|en-US*`),
  'Chrome on a French Mac': list(
    'Albert|en-US, Bulles|en-US, Jacques|fr-FR, Amélie|fr-CA, Samantha|en-US, Thomas|fr-FR',
  ),
  Safari: list(`${APPLE}, Samantha|en-US`, { default: true }),
  'Edge on Windows': list(
    'Microsoft Aria Online (Natural)|en-US*, Microsoft David|en-US, Microsoft Katja Online|de-DE*',
  ),
  'Chrome on Android': list(
    'English Australia|en_AU, English United Kingdom|en_GB, German Germany|de_DE, Japanese Japan|ja_JP',
  ),
  'Firefox on Android': list('Deutsch|deu-DE-f000, English (India)|eng-IN-f000, English (US)|eng-US-f000'),
  ChromeOS: list('eSpeak Spanish|es, Chrome OS español|es-ES'),
  'Edge on Android': [],
};

it.each([
  ['Chrome on a Mac', 'en', 'en-US', 'Samantha'],
  ['Chrome on a Mac', 'en', 'en-GB', 'Daniel'],
  ['Chrome on a Mac', 'de', 'de-DE', 'Anna'],
  ['Chrome on a French Mac', 'en', 'fr-FR', 'Samantha'],
  ['Chrome on a French Mac', 'fr', 'fr-FR', 'Thomas'],
  ['Chrome on a French Mac', 'fr', 'fr-CA', 'Amélie'],
  ['Safari', 'en', 'en-US', 'Samantha'],
  ['Edge on Windows', 'en', 'en-US', 'Microsoft David'],
  ['Edge on Windows', 'de', 'de-DE', undefined],
  ['Chrome on Android', 'en', 'en-GB', 'English United Kingdom'],
  ['Chrome on Android', 'de', 'de-DE', 'German Germany'],
  ['Chrome on Android', 'ja', 'en-GB', undefined],
  ['Firefox on Android', 'en', 'en-US', 'English (US)'],
  ['Firefox on Android', 'de', 'de', 'Deutsch'],
  ['ChromeOS', 'es', 'es', 'Chrome OS español'],
  ['Edge on Android', 'en', 'en-US', undefined],
])('%s speaks %s, on a system in %s, as %s', (platform, language, system, name) => {
  expect(choose(offersOf(PLATFORMS[platform], language, [system]), '')?.voice.name).toBe(name);
});

it('offers the parent each voice once, and no joke', () => {
  const names = offersOf(PLATFORMS.Safari, 'en', ['en-US']).map(({ voice }) => voice.name);
  expect(names).toEqual(['Samantha', 'Daniel', 'Eddy (English (UK))']);
});

it('takes the parent’s word that a doubtful voice is installed', () => {
  const offers = offersOf(PLATFORMS['Chrome on Android'], 'ja', ['en-GB']);
  expect(choose(offers, offers[0].id).tag).toBe('ja-JP');
});
