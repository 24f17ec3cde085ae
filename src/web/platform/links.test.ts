import { expect, test } from 'vitest';
import { makeGameLink, parseLink } from './links.ts';

test.each([
  ['', '', ''],
  ['#/clock/482%20113%20907', 'clock', '482 113 907'],
  ['#Grandfather/pysol%3A7/', 'grandfather', 'pysol:7'],
  ['#/clock/100%', 'clock', '100%'],
  ['#/odds?games=10', 'odds', ''],
])('%j leads to %j %j', (hash, screen, rest) => expect(parseLink(hash)).toMatchObject({ screen, rest }));

test("a game's link carries its options", () => {
  const link = parseLink(makeGameLink('ferris', 'daily:2027-01-31', { riders: [2, 5], seconds: 60 }));
  expect([link.rest, link.query.get('riders'), link.query.get('seconds')]).toEqual(['daily:2027-01-31', '2,5', '60']);
});

test('a level or a day is all that its link says, and a puzzle of a grade is named by its deal', () => {
  const links = [{ level: 12 }, { day: 20270131, again: 1 }, { grade: 3 }].map((asked) =>
    makeGameLink('kingmaker', '7', { forks: [2, 4], ...asked }),
  );
  expect(links).toEqual([
    '#/kingmaker?level=12',
    '#/kingmaker?day=2027-01-31&again=1',
    '#/kingmaker/7?forks=2,4&grade=3',
  ]);
});
