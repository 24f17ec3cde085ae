// Numbered deals. They are the same for ever: docs/mathematics.md specifies them, and the tests pin them.
import { type Card, type Deck, PACK } from './card.ts';

export const LAST_DEAL: number = Number.MAX_SAFE_INTEGER;

const GOLDEN = 0x9e3779b9;
/** A fraction has 26 bits, which leaves six in a 32-bit word for multiplying it by up to 52. */
const BITS = 26;
const MASK = 2 ** BITS - 1;

/** Chris Wellons's lowbias32, short of its last step, which only repairs the low bits. */
function scramble(word: number): number {
  const half = Math.imul(word ^ (word >>> 16), 0x7feb352d);
  return Math.imul(half ^ (half >>> 15), 0x846ca68b);
}

function mix(word: number): number {
  const scrambled = scramble(word);
  return scrambled ^ (scrambled >>> 16);
}

/** The first `cards` cards of a numbered deal, as places in `PACK`. `cards` is 52 or a multiple of three. */
export function numberedPlaces(number: number, cards: number): number[] {
  const high = Math.floor(number / 2 ** 32) + GOLDEN;
  let counter = mix(number ^ mix(high));
  const key = mix(counter + high);
  const remaining = PACK.map((_, place) => place);
  const places: number[] = [];
  let left = PACK.length;
  while (left > 1 && places.length < cards) {
    counter = (counter + (key | 1)) | 0;
    let fraction = scramble(counter ^ key) >>> (32 - BITS);
    // Lemire's rejection, for three draws at once: every outcome keeps the same number of fractions.
    const outcomes = left * (left - 1) * (left - 2);
    if ((Math.imul(fraction, outcomes) & MASK) < (MASK + 1) % outcomes) continue;
    for (let draw = 0; draw < 3; draw++) {
      const product = Math.imul(fraction, left--);
      fraction = product & MASK;
      places.push(remaining[product >>> BITS] as number);
      for (let place = product >>> BITS; place < left; place++) remaining[place] = remaining[place + 1] as number;
    }
  }
  if (places.length < cards) places.push(remaining[0] as number);
  return places;
}

/** The deck of a numbered deal, from 1 to `LAST_DEAL`. */
export function numberedDeck(number: number): Deck {
  return numberedPlaces(number, PACK.length).map((place) => PACK[place] as Card);
}
