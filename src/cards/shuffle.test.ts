import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PACK } from './card.ts';
import { LAST_DEAL, numberedDeck, numberedPlaces } from './shuffle.ts';

// Links, saves and published results rest on these. They must never change.
test.each([
  [
    1,
    '8S QH 2C 4H 6H JC JH QD 9S QC 7H JD AC 2H 3H 3D 3S 2S 4D 5D AD 6S 4S 2D 6C TC 4C 9D TS 8D 9C 5S JS 6D KD 5H 7C KS 5C 3C AH 8C QS 9H TH 7S KC 8H AS 7D KH TD',
  ],
  [
    10231,
    'AD 9D JS JD 9S 7H 5H 3C 7D 9H 7S TC 6S 3D KD TS 8D KS 4H AS TH 2H 8H 6H JC KH QH 2C JH 5C 5S QD 7C 2S AH QC 5D 2D 4S TD 6D 8C 6C 3H AC 4D KC 3S 8S 4C QS 9C',
  ],
  [
    482113907,
    '9H 4D JS 7C 2S QC 5D 5C 4S KD 9S 5S 3D 9D 7D 8D TD 2D 6C QD AC 6D 2H 8C KH 8S 4C TS 3C TH 7H JC 6S JD 7S KC KS TC 2C JH AH AD 3S QS 5H QH AS 6H 8H 4H 9C 3H',
  ],
  [
    4294967296,
    '8C JH 9H 2S 8S 4C 3S 9C KD 3H AD QH 6H TS 9S KH JS QS 2D 6S 4D JD 7S 7H 8D 2C 4S 7D 7C 6D TC JC 3D 4H 5C AH 9D TH 5D KS 6C QC 3C AC 8H TD QD 2H 5H KC 5S AS',
  ],
  [
    9007199254740991,
    'JC 3S 7C TS QH 5H AH 6S 4C AC QD QC 5D 9C 6D QS 2C 8S 3D 4S KH 2S 8D 6H 7S 3C 3H JH 4D KD 9S JD KS 9H AS TC JS 9D 5C KC 8H 7D 2H TH AD 6C 5S 8C 2D TD 7H 4H',
  ],
])('deal %d is the same for ever', (number, cards) => {
  expect(numberedDeck(number).join(' ')).toBe(cards);
});

/** The specification in docs/mathematics.md, in whole numbers of any size, with one draw in place of three. */
function specified(number) {
  const word = (x) => x % 2n ** 32n;
  const fold = (x, bits) => x ^ (x >> bits);
  const scramble = (x) => word(fold(word(fold(x, 16n) * 0x7feb352dn), 15n) * 0x846ca68bn);
  const mix = (x) => fold(scramble(word(x)), 16n);
  const salt = (BigInt(number) >> 32n) + 0x9e3779b9n;
  const start = mix(word(BigInt(number)) ^ mix(salt));
  const key = mix(start + salt);
  const pack = [...PACK];
  const deck = [];
  let rejections = 0;
  for (let i = 1n; pack.length > 1; i++) {
    const n = BigInt(pack.length);
    const outcomes = n * (n - 1n) * (n - 2n);
    const product = (scramble(word(start + i * (key | 1n)) ^ key) >> 6n) * outcomes;
    const outcome = product >> 26n;
    const draws = [outcome / (n - 1n) / (n - 2n), (outcome / (n - 2n)) % (n - 1n), outcome % (n - 2n)];
    if (product % 2n ** 26n < 2n ** 26n % outcomes) rejections++;
    else for (const draw of draws) deck.push(...pack.splice(Number(draw), 1));
  }
  return { deck: [...deck, ...pack], rejections };
}

const anyDeal = fc.integer({ min: 1, max: LAST_DEAL });

test('deals follow the specification, rejected draws included', () => {
  fc.assert(fc.property(anyDeal, (number) => void expect(numberedDeck(number)).toEqual(specified(number).deck)));
  let rejections = 0;
  for (let number = 1; number <= 5000; number++) {
    const expected = specified(number);
    expect(numberedDeck(number).join()).toBe(expected.deck.join());
    rejections += expected.rejections;
  }
  expect(rejections).toBeGreaterThan(10);
});

test('the first cards can be had without the rest', () => {
  fc.assert(
    fc.property(anyDeal, (number) => {
      expect(numberedPlaces(number, 12).map((place) => PACK[place])).toEqual(numberedDeck(number).slice(0, 12));
    }),
  );
});

test.each([1, 2 ** 32])('deals %d apart put cards evenly in every place, and are unrelated', (step) => {
  const deals = 50_000;
  const places = Array(52 * 52).fill(0);
  const shifts = Array(52 * 52).fill(0);
  let previous = numberedPlaces(1, 52);
  for (let i = 1; i <= deals; i++) {
    const cards = numberedPlaces(1 + i * step, 52);
    for (const [place, card] of cards.entries()) {
      places[place * 52 + card]++;
      shifts[place * 52 + ((card - previous[place] + 52) % 52)]++;
    }
    previous = cards;
  }
  for (const counts of [places, shifts]) {
    const chiSquare = counts.reduce((sum, count) => sum + (count - deals / 52) ** 2 / (deals / 52), 0);
    expect(Math.abs(chiSquare - 52 * 51) / Math.sqrt(2 * 52 * 51)).toBeLessThan(4);
  }
});
