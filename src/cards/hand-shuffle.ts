// Shuffles as people make them, of a pack that starts sorted. A game's number seeds them, the same for ever:
// docs/mathematics.md specifies them, and the tests pin them.
import { type Card, type Deck, PACK, SUITS, suitOf } from './card.ts';
import { GOLDEN, mix } from './shuffle.ts';

export const METHODS = ['riffle', 'overhand'] as const;
export type Method = (typeof METHODS)[number];

export const PACK_ORDERS = ['ranks', 'reversed', 'suits'] as const;
export type PackOrder = (typeof PACK_ORDERS)[number];

export interface HandShuffle {
  readonly method: Method;
  readonly times: number;
  readonly pack: PackOrder;
}

/** Top card first. */
export const SORTED_PACKS: Readonly<Record<PackOrder, Deck>> = {
  ranks: PACK,
  reversed: PACK.toReversed(),
  suits: SUITS.flatMap((suit) => PACK.filter((card) => suitOf(card) === suit)),
};

const HALF = PACK.length / 2;
const FIFTH_OF_WORDS = (2 ** 32 - 1) / 5;

/** Random 32-bit words, keyed as the numbered deals are. */
function wordsOf(number: number): () => number {
  const salt = (Math.floor(number / 2 ** 32) + GOLDEN) | 0;
  let counter = mix(number ^ mix(salt));
  const key = mix((counter + salt) | 0);
  return () => {
    counter = (counter + (key | 1)) | 0;
    return mix(counter ^ key) >>> 0;
  };
}

/**
 * Gilbert, Shannon and Reeds's model. A fair coin says which half each place is filled from, which is the same as a
 * binomial cut and then drops in proportion to the halves' sizes.
 */
function riffle(deck: Deck, nextWord: () => number): Deck {
  const words = [nextWord(), nextWord()];
  const fromLower = deck.map((_, place) => ((words[Number(place >= HALF)] as number) >>> (place % HALF)) & 1);
  let upper = 0;
  let lower = fromLower.filter((bit) => bit === 0).length;
  return fromLower.map((bit) => deck[bit ? lower++ : upper++] as Card);
}

/** Each gap is cut with chance 1/5, and the packets end in the opposite order. */
function overhand(deck: Deck, nextWord: () => number): Deck {
  const shuffled: Card[] = [];
  for (let start = 0, end = 1; end <= deck.length; end++)
    if (end === deck.length || nextWord() < FIFTH_OF_WORDS) {
      shuffled.unshift(...deck.slice(start, end));
      start = end;
    }
  return shuffled;
}

/** The pack of a numbered game after 0, 1 … `times` shuffles, top card first. The last is the one that is dealt. */
export function packsAfterShuffles(number: number, { method, times, pack }: HandShuffle): Deck[] {
  const nextWord = wordsOf(number);
  const packs = [SORTED_PACKS[pack]];
  for (let done = 0; done < times; done++) packs.push({ riffle, overhand }[method](packs[done] as Deck, nextWord));
  return packs;
}
