import { type Card, type Deck, makeCard, PACK, RANKS, rankOf, SUITS, type Suit } from '../card.ts';
import { type Code, DECK_SIZE, hasSuit, written } from './codes.ts';

/** `top-first` lists the first card dealt first. `piles` lists hour 1 to the centre, each top card first. */
export const ORDERS = ['top-first', 'bottom-first', 'piles'] as const;
export type Order = (typeof ORDERS)[number];

export interface ReadDeck {
  readonly deck: Deck;
  /** It was written without suits, so the deck's own are made up. */
  readonly ranksOnly: boolean;
}

const placesBy = (place: (dealt: number) => number) => PACK.map((_, dealt) => place(dealt));

/** For each card in dealing order, where it stands in the listing. */
const PLACES: Readonly<Record<Order, readonly number[]>> = {
  'top-first': placesBy((dealt) => dealt),
  'bottom-first': placesBy((dealt) => DECK_SIZE - 1 - dealt),
  piles: placesBy((dealt) => ((dealt % RANKS.length) + 1) * SUITS.length - 1 - Math.floor(dealt / RANKS.length)),
};

/** The deck listed at `from`. Without suits, each rank is dealt as Clubs, Diamonds, Hearts, then Spades. */
export function arrange(codes: Uint8Array, from: number, order: Order): ReadDeck {
  const places = PLACES[order];
  const cards = new Array<Card>(DECK_SIZE);
  for (let dealt = 0; dealt < DECK_SIZE; dealt++)
    cards[dealt] = written(codes[from + (places[dealt] as number)] as Code) as Card;
  if (hasSuit(codes[from] as Code)) return { deck: cards, ranksOnly: false };
  const dealt = new Uint8Array(RANKS.length + 1);
  const deck = cards.map(rankOf).map((rank) => makeCard(rank, SUITS[(dealt[rank] as number)++] as Suit));
  return { deck, ranksOnly: true };
}
