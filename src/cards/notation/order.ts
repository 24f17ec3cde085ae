import { type Card, type Deck, makeCard, PACK, RANKS, rankOf, SUITS, type Suit } from '../card.ts';
import { hasSuit, WRITTEN } from './codes.ts';

/** `top-first` lists the first card dealt first. `piles` lists hour 1 to the centre, each top card first. */
export const ORDERS = ['top-first', 'bottom-first', 'piles'] as const;
export type Order = (typeof ORDERS)[number];

/** A deck that is `ranksOnly` was written without suits, so its own are made up. */
export type ReadDeck = { readonly deck: Deck; readonly ranksOnly: boolean };

/** Where a listing of so many cards has the one that is dealt at this turn. */
export function placeOf(dealt: number, size: number, order: Order): number {
  if (order !== 'piles') return order === 'top-first' ? dealt : size - 1 - dealt;
  return ((dealt % RANKS.length) + 1) * (size / RANKS.length) - 1 - Math.floor(dealt / RANKS.length);
}
const placesOf = (size: number, order: Order) => PACK.map((_, dealt) => placeOf(dealt, size, order));
const PLACES = ORDERS.map((order) => placesOf(PACK.length, order));

/** `listing` has a character for each code. Without suits, a rank is dealt as Clubs, Diamonds, Hearts, then Spades. */
export function arrange(listing: string, order: Order): ReadDeck {
  const cards = new Array<Card>(listing.length);
  const places = cards.length === PACK.length ? PLACES[ORDERS.indexOf(order)] : placesOf(cards.length, order);
  for (let dealt = 0; dealt < cards.length; dealt++)
    cards[dealt] = WRITTEN[listing.charCodeAt(places?.[dealt] as number)] as Card;
  if (hasSuit(listing.charCodeAt(0))) return { deck: cards, ranksOnly: false };
  const dealt = new Uint8Array(RANKS.length + 1);
  const deck = cards.map(rankOf).map((rank) => makeCard(rank, SUITS[(dealt[rank] as number)++] as Suit));
  return { deck, ranksOnly: true };
}
