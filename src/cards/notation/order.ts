import { type Card, type Deck, makeCard, RANKS, rankOf, SUITS, type Suit } from '../card.ts';
import { hasSuit, WRITTEN } from './codes.ts';

/** `top-first` lists the first card dealt first. `piles` lists hour 1 to the centre, each top card first. */
export const ORDERS = ['top-first', 'bottom-first', 'piles'] as const;
export type Order = (typeof ORDERS)[number];

export interface ReadDeck {
  readonly deck: Deck;
  /** It was written without suits, so the deck's own are made up. */
  readonly ranksOnly: boolean;
}

/** Where a listing of so many cards has the one that is dealt at this turn. */
export function placeOf(dealt: number, size: number, order: Order): number {
  if (order !== 'piles') return order === 'top-first' ? dealt : size - 1 - dealt;
  return ((dealt % RANKS.length) + 1) * (size / RANKS.length) - 1 - Math.floor(dealt / RANKS.length);
}

/** `listing` has a character for each code. Without suits, a rank is dealt as Clubs, Diamonds, Hearts, then Spades. */
export function arrange(listing: string, order: Order): ReadDeck {
  const cards = new Array<Card>(listing.length);
  for (let dealt = 0; dealt < cards.length; dealt++)
    cards[dealt] = WRITTEN[listing.charCodeAt(placeOf(dealt, cards.length, order))] as Card;
  if (hasSuit(listing.charCodeAt(0))) return { deck: cards, ranksOnly: false };
  const dealt = new Uint8Array(RANKS.length + 1);
  const deck = cards.map(rankOf).map((rank) => makeCard(rank, SUITS[(dealt[rank] as number)++] as Suit));
  return { deck, ranksOnly: true };
}
