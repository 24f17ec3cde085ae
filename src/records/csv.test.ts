import { expect, test } from 'vitest';
import { makeCsv, spreadsheetStyle } from './csv.ts';

const FIGURES = [
  ['games', 'gap'],
  [1000, -0.25],
];

test.each([
  ['en-GB', 'games,gap\r\n1000,-0.25'],
  ['es-MX', 'games,gap\r\n1000,-0.25'],
  ['de', 'games;gap\r\n1000;-0,25'],
  ['fr-FR', 'games;gap\r\n1000;-0,25'],
  ['de-CH', 'games;gap\r\n1000;-0.25'],
])('figures are written as a spreadsheet in %s reads them', (locale, csv) => {
  expect(makeCsv(FIGURES, spreadsheetStyle(locale))).toBe(csv);
});

test('programs get commas, points and bare line feeds', () => {
  expect(makeCsv([...FIGURES, [true, undefined]])).toBe('games,gap\n1000,-0.25\ntrue,');
});

test.each([
  ['=1+1', "'=1+1"],
  ['＠A1', "'＠A1"],
  [' -2+3', "' -2+3"],
  ['=1+1\nx', '"\'=1+1\nx"'],
  ['\n=1+1', '"\'\n=1+1"'],
  ['7.2; Müller', '"7.2; Müller"'],
])('%j stays text', (cell, csv) => expect(makeCsv([[cell]], spreadsheetStyle('de'))).toBe(csv));
