import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PACK } from './card.ts';
import { calendarDate, dealAfter, deckDeal, drawDealNumber, parseDeal } from './deal.ts';

test.each(['482113907', '482 113 907', '482,113,907', '#482113907', ' # 482\u202f113\u202f907 ', '４８２１１３９０７'])(
  '%j names deal 482113907',
  (text) => expect(parseDeal(text).name).toBe('482113907'),
);

test.each([
  ['banana', 'unknown-deal'],
  ['', 'unknown-deal'],
  ['1,2', 'unknown-deal'],
  ['1.5', 'unknown-deal'],
  ['pysol:', 'unknown-deal'],
  ['0', 'deal-out-of-range'],
  ['-4', 'deal-out-of-range'],
  ['9007199254740992', 'deal-out-of-range'],
  ['pysol:ms8589934592', 'deal-out-of-range'],
  ['daily:2027-02-30', 'no-such-date'],
  ['daily', 'undated-daily'],
  ['deck:ABC', 'broken-deck-name'],
])('%j is refused as %s', (text, kind) => expect(() => parseDeal(text)).toThrow(kind));

test.each([
  ['pysol:1', 'JD 2D 9H JC 5D 7H'],
  ['pysol:32001', '4C AC JD 8H 5S 6S'],
  ['pysol:12345678901234567890', 'AH 9D 7H 3D 4S JC'],
  ['pysol:ms2147483648', 'QH QC 2H 6S 2S 3D'],
  ['pysol:ms4294967296', 'TS 5S 2S TD 3C AD'],
])('%s starts as it does in PySolFC', (name, cards) => {
  expect(parseDeal(name).deck.slice(0, 6).join(' ')).toBe(cards);
});

test('the daily deal is the deal numbered by its local date', () => {
  const today = calendarDate(new Date(2027, 0, 31, 23, 59));
  expect(parseDeal('daily', today)).toEqual({ name: 'daily:2027-01-31', deck: parseDeal('20270131').deck });
});

test('any deck has a name that reads back', () => {
  expect(deckDeal(PACK).name).toBe('deck:ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz');
  fc.assert(
    fc.property(fc.shuffledSubarray([...PACK], { minLength: 52 }), (deck) => {
      expect(parseDeal(deckDeal(deck).name).deck).toEqual(deck);
    }),
  );
});

test.each([
  ['99', '101'],
  ['pysol:ms9', 'pysol:ms11'],
  ['daily:2028-02-28', 'daily:2028-03-01'],
])('two after %s comes %s', (name, later) => expect(dealAfter(parseDeal(name), 2).name).toBe(later));

test('a new deal is drawn again when it falls outside its range', () => {
  const words = [0, 0xffffffff, 28];
  expect(drawDealNumber(() => words.shift())).toBe(7);
});
