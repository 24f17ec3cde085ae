// From the order in which cards are listed to the order in which they are dealt.
import { type Card, type Deck, makeCard, RANKS, rankOf, SUITS, type Suit } from '../card.ts';
import { type Code, DECK_SIZE, hasSuit, WRITTEN } from './codes.ts';

/** `top-first` lists the first card dealt first. `piles` lists hour 1 to the centre, each top card first. */
export const ORDERS = ['top-first', 'bottom-first', 'piles'] as const;
export type Order = (typeof ORDERS)[number];

export interface ReadDeck {
  readonly deck: Deck;
  /** It was written without suits, so its own are made up. */
  readonly ranksOnly: boolean;
}

/** Where a listing of so many cards has the one that is dealt at this turn. Both count from 0. */
export function placeOf(turn: number, size: number, order: Order): number {
  if (order === 'top-first') return turn;
  if (order === 'bottom-first') return size - 1 - turn;
  const pile = turn % RANKS.length;
  const cardsBelow = Math.floor(turn / RANKS.length);
  return (pile + 1) * (size / RANKS.length) - 1 - cardsBelow;
}

function placesOf(size: number, order: Order): readonly number[] {
  return Array.from({ length: size }, (_, turn) => placeOf(turn, size, order));
}

const PLACES_IN_FULL_DECK = ORDERS.map((order) => placesOf(DECK_SIZE, order));

/** Each rank is dealt as Clubs, then Diamonds, Hearts and Spades. */
function withSuits(ranks: Deck): Deck {
  const dealt = new Uint8Array(RANKS.length + 1);
  return ranks.map(rankOf).map((rank) => makeCard(rank, SUITS[(dealt[rank] as number)++] as Suit));
}

/** A listing is stored as its size, a 1 if its own text calls it piles, and then its codes. */
const HEAD = 2;

/** Decks that were read and not yet given out. At a byte a card, a great many can wait for their order to be known. */
export class DeckQueue {
  #bytes = new Uint8Array(1024);
  #used = 0;

  add(codes: readonly Code[], isPiles: boolean): void {
    const start = this.#used + HEAD;
    if (start + codes.length > this.#bytes.length) {
      const larger = new Uint8Array(2 * this.#bytes.length);
      larger.set(this.#bytes);
      this.#bytes = larger;
    }
    const bytes = this.#bytes;
    bytes[this.#used] = codes.length;
    bytes[this.#used + 1] = isPiles ? 1 : 0;
    for (let i = 0; i < codes.length; i++) bytes[start + i] = codes[i] as Code;
    this.#used = start + codes.length;
  }

  *drain(order: Order): Generator<ReadDeck> {
    const used = this.#used;
    this.#used = 0;
    for (let head = 0; head < used; ) {
      const size = this.#bytes[head] as number;
      yield this.#deckAt(head + HEAD, size, this.#bytes[head + 1] ? 'piles' : order);
      head += HEAD + size;
    }
  }

  #deckAt(start: number, size: number, order: Order): ReadDeck {
    const bytes = this.#bytes;
    const places = (size === DECK_SIZE && PLACES_IN_FULL_DECK[ORDERS.indexOf(order)]) || placesOf(size, order);
    const cards = new Array<Card>(size);
    for (let turn = 0; turn < size; turn++)
      cards[turn] = WRITTEN[bytes[start + (places[turn] as number)] as Code] as Card;
    const ranksOnly = !hasSuit(bytes[start] as Code);
    return { deck: ranksOnly ? withSuits(cards) : cards, ranksOnly };
  }
}
