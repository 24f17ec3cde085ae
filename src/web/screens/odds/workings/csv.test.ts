import { expect, test } from 'vitest';
import { makeCsv } from './csv.ts';

test.each([
  ['en-GB', 'games,rate\r\n1000,0.25\r\n'],
  ['es-MX', 'games,rate\r\n1000,0.25\r\n'],
  ['de', 'games;rate\r\n1000;0,25\r\n'],
  ['fr-FR', 'games;rate\r\n1000;0,25\r\n'],
  ['de-CH', 'games;rate\r\n1000;0.25\r\n'],
])('figures are written as a spreadsheet in %s reads them', (locale, csv) => {
  expect(
    makeCsv(
      [
        ['games', 'rate'],
        [1000, 0.25],
      ],
      locale,
    ),
  ).toBe(csv);
});

test('a name stays text, and keeps its accents', () => {
  expect(makeCsv([['=1+1', '7.2; Müller']], 'de')).toBe('\ufeff"\'=1+1";"7.2; Müller"\r\n');
});
