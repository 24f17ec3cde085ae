import { type Card, type Deck, PACK } from './card.ts';

export const LAST_DEAL: number = Number.MAX_SAFE_INTEGER;

function mix(word: number): number {
  let x = Math.imul(word ^ (word >>> 16), 0x7feb352d);
  x = Math.imul(x ^ (x >>> 15), 0x846ca68b);
  return (x ^ (x >>> 16)) >>> 0;
}

/** The deck of a numbered deal, from 1 to `LAST_DEAL`. */
export function numberedDeck(number: number): Deck {
  const low = mix(number ^ mix(Math.floor(number / 2 ** 32)));
  const high = mix(low + Math.floor(number / 2 ** 32) + 1);
  const remaining = [...PACK];
  const deck: Card[] = [];
  for (let counter = 0; remaining.length > 0; counter++) {
    const product = (mix(mix(low + Math.imul(counter, 0x9e3779b9)) ^ high) >>> 16) * remaining.length;
    if ((product & 0xffff) >= 0x10000 % remaining.length) deck.push(...remaining.splice(product >>> 16, 1));
  }
  return deck;
}
