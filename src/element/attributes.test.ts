import { expect, test } from 'vitest';
import { embed } from '../locales/en/table.ts';
import { linkOf, mannerOf } from './attributes.ts';

test.each([
  [{}, 'clock', '', ''],
  [{ game: ' Ferris Wheel ', deal: ' 7 ', riders: '1,3', level: '' }, 'ferris', '7', 'riders=1%2C3'],
  [{ level: '12' }, 'kingmaker', '', 'level=12'],
])('%j is a link', (attributes, screen, rest, query) => {
  const link = linkOf(attributes);
  expect([link.screen, link.rest, String(link.query)]).toEqual([screen, rest, query]);
});

test.each([
  [{}, { theme: undefined, speed: 3, auto: false }],
  [
    { theme: 'Dark', speed: ' 5', auto: '', lang: 'de-AT' },
    { theme: 'dark', speed: 5, auto: true },
  ],
  [{ auto: 'false' }, { theme: undefined, speed: 3, auto: false }],
])('%j is a manner', (attributes, manner) => expect(mannerOf(attributes, ['de', 'en'])).toEqual(manner));

test.each([
  [{ speed: '6' }, 'speed="6" does not work here. Choose from: 1, 2, 3, 4, 5.'],
  [{ lang: 'it' }, 'lang="it" does not work here. Choose from: de, en.'],
  [{ game: 'clock', level: '3' }, 'level and game="clock" do not go together.'],
  [{ deal: '7', level: '3' }, 'level and deal do not go together.'],
])('%j is refused', (attributes, sentence) => {
  expect.assertions(1);
  try {
    linkOf(attributes);
    mannerOf(attributes, ['de', 'en']);
  } catch (error) {
    expect(error.say(embed)).toBe(sentence);
  }
});
