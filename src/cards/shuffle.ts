// Numbered deals. They are the same for ever: docs/mathematics.md specifies them, and the tests pin them.
import { type Card, type Deck, PACK } from './card.ts';

export const LAST_DEAL: number = Number.MAX_SAFE_INTEGER;

export const GOLDEN = 0x9e3779b9;
/** A fraction has 26 bits, which leaves six in a 32-bit word for multiplying it by up to 52. */
const BITS = 26;
const MASK = (1 << BITS) - 1;
const PLACES = [...PACK.keys()];

/** Chris Wellons's lowbias32, short of its last step, which only repairs the low bits. */
function scramble(word: number): number {
  const half = Math.imul(word ^ (word >>> 16), 0x7feb352d);
  return Math.imul(half ^ (half >>> 15), 0x846ca68b);
}

export function mix(word: number): number {
  const scrambled = scramble(word);
  return scrambled ^ (scrambled >>> 16);
}

/** The first `cards` cards of a numbered deal, as places in `PACK`. */
export function numberedPlaces(number: number, cards: number): number[] {
  const high = (Math.floor(number / 2 ** 32) + GOLDEN) | 0;
  let counter = mix(number ^ mix(high));
  const key = mix((counter + high) | 0);
  // Dealt cards gather at the front, and the rest stay behind them in order.
  const places = PLACES.slice();
  let dealt = 0;
  let left = PACK.length;
  while (left > 1 && dealt < cards) {
    counter = (counter + (key | 1)) | 0;
    let fraction = scramble(counter ^ key) >>> (32 - BITS);
    // Lemire's rejection, for three draws at once: every outcome keeps the same number of fractions.
    const outcomes = left * (left - 1) * (left - 2);
    if ((Math.imul(fraction, outcomes) & MASK) < (MASK + 1) % outcomes) continue;
    for (let draw = 0; draw < 3; draw++) {
      const product = Math.imul(fraction, left--);
      fraction = product & MASK;
      let from = dealt + (product >>> BITS);
      const place = places[from] as number;
      for (; from > dealt; from--) places[from] = places[from - 1] as number;
      places[dealt++] = place;
    }
  }
  return places.slice(0, cards);
}

/** The deck of a numbered deal, from 1 to `LAST_DEAL`. */
export function numberedDeck(number: number): Deck {
  return numberedPlaces(number, PACK.length).map((place) => PACK[place] as Card);
}
