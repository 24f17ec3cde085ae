// The deals that PySolFC gives for its game numbers.
import MersenneTwister from 'mersenne-twister';
import { at, type Card, type Deck, PACK, RANKS } from './card.ts';

export const LAST_PYSOL_DEAL: bigint = 10n ** 20n - 1n;
export const LAST_MICROSOFT_DEAL: bigint = 2n ** 33n - 1n;
/** Below this, PySolFC deals as Microsoft FreeCell does even without the `ms` prefix. */
const FIRST_TWISTER_DEAL = 32000n;

const SUIT_BY_SUIT: Deck = (['C', 'S', 'H', 'D'] as const).flatMap((suit) =>
  RANKS.map((rank): Card => `${rank}${suit}`),
);

type Draw = (choices: number) => number;

function microsoftDraws(seed: bigint): Draw {
  let state = Number(seed % 2n ** 32n);
  return (choices) => {
    state = (214013 * state + 2531011) % 2 ** 33;
    const bits = state >>> 16;
    if (seed >= 2n ** 32n) return (bits + 1) % choices;
    return ((bits & 0x7fff) | (seed >= 2n ** 31n ? 0x8000 : 0)) % choices;
  };
}

function twisterDraws(seed: bigint): Draw {
  // Python seeds with the number's 32-bit words, lowest first.
  const words: number[] = [];
  for (let rest = seed; rest > 0n; rest >>= 32n) words.push(Number(rest & 0xffffffffn));
  const twister = new MersenneTwister(words);
  return (choices) => Math.floor(twister.random_long() * choices);
}

export function pysolDeck(seed: bigint, microsoft: boolean): Deck {
  const [start, draw] =
    microsoft || seed < FIRST_TWISTER_DEAL ? [PACK, microsoftDraws(seed)] : [SUIT_BY_SUIT, twisterDraws(seed)];
  const cards = [...start];
  for (let i = cards.length - 1; i > 0; i--) {
    const j = draw(i + 1);
    [cards[i], cards[j]] = [at(cards, j), at(cards, i)];
  }
  return cards.reverse();
}
