export const RANKS = ['A', '2', '3', '4', '5', '6', '7', '8', '9', 'T', 'J', 'Q', 'K'] as const;
export const SUITS = ['C', 'D', 'H', 'S'] as const;

export type Rank = (typeof RANKS)[number];
export type Suit = (typeof SUITS)[number];
/** Rank then suit: `AS`, `TH`. */
export type Card = `${Rank}${Suit}`;
/** Cards in dealing order: the first is dealt first. */
export type Deck = readonly Card[];

export const KING = 13;
/** The hours of a clock that is not a small one. */
export const FULL_CLOCK = 12;

/** AC AD AH AS 2C … KS. Deal numbers and `deck:` names depend on this order for ever. */
export const PACK: Deck = RANKS.flatMap((rank) => SUITS.map((suit): Card => `${rank}${suit}`));

/** Searching the pack for each card was a fifth of the time that a backup took to import. */
export const PLACE_IN_PACK: ReadonlyMap<unknown, number> = new Map(PACK.map((card, place) => [card, place]));

export const SUIT_SYMBOLS: Readonly<Record<Suit, string>> = { C: '♣', D: '♦', H: '♥', S: '♠' };

/** From 1 for an Ace to 13 for a King, which is also the card's hour. */
export function rankOf(card: Card): number {
  return 'A23456789TJQK'.indexOf(card.charAt(0)) + 1;
}

export function suitOf(card: Card): Suit {
  return card.charAt(1) as Suit;
}

export function makeCard(rank: number, suit: Suit): Card {
  return `${at(RANKS, rank - 1)}${suit}`;
}

export function isCard(text: unknown): text is Card {
  return PLACE_IN_PACK.has(text);
}

export function isRed(card: Card): boolean {
  return suitOf(card) === 'D' || suitOf(card) === 'H';
}

/** What is printed in a card's corner: A, 2 … 10, J, Q, K. */
export function indexOfRank(rank: number): string {
  return rank === 10 ? '10' : at(RANKS, rank - 1);
}

/** The hours of the clock that a deck is dealt to: twelve, or as many as a small clock's highest rank below the King. */
export function hoursOf(deck: Deck): number {
  if (deck.length === PACK.length) return FULL_CLOCK;
  return Math.max(...deck.map(rankOf).filter((rank) => rank !== KING));
}

/** Whether the cards can be dealt: whole suits, or a small clock's Ace up to some hour and King in each of its suits. */
export function isDeck(cards: readonly unknown[]): cards is Deck {
  if (cards.length > PACK.length || !cards.every(isCard) || new Set(cards).size < cards.length) return false;
  const hours = hoursOf(cards);
  return hours >= 2 && new Set(cards.map(suitOf)).size * (hours + 1) === cards.length;
}

/** Whether the cards are exactly one, two, three or four whole suits. */
export function isWholeSuits(cards: readonly unknown[]): cards is Deck {
  return isDeck(cards) && hoursOf(cards) === FULL_CLOCK;
}

/** The item at a place that must exist; a negative place counts from the end. */
export function at<Item>(items: readonly Item[], place: number): Item {
  const item = items.at(place);
  if (item === undefined) throw new RangeError(`Nothing at place ${place} of ${items.length}`);
  return item;
}
