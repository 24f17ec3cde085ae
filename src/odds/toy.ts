// Clock with any number of hours and suits, small enough to play every deal.

export interface Toy {
  readonly hours: number;
  readonly suits: number;
}

/** Piles count from 0, and the last is the centre, whose cards are the Kings. */
export interface ToyCard {
  readonly pile: number;
  readonly suit: number;
}

/** In dealing order. */
export type ToyDeck = readonly ToyCard[];

export function toyPack({ hours, suits }: Toy): ToyDeck {
  return Array.from({ length: (hours + 1) * suits }, (_, i) => ({ pile: Math.floor(i / suits), suit: i % suits }));
}

/** Each pile, bottom card first. */
export function toyPiles({ hours }: Toy, deck: ToyDeck): ToyCard[][] {
  const piles = Array.from({ length: hours + 1 }, (): ToyCard[] => []);
  for (const [i, card] of deck.entries()) piles[i % piles.length]?.push(card);
  return piles;
}

export function toyWins(toy: Toy, deck: ToyDeck): boolean {
  const piles = toyPiles(toy, deck);
  for (let card = piles[toy.hours]?.pop(); card; ) card = piles[card.pile]?.pop();
  return piles.every((pile) => pile.length === 0);
}

export function countToyDeals(toy: Toy): number {
  return toyPack(toy).reduce((orders, _, i) => orders * (i + 1), 1);
}

export function everyOrder(cards: ToyDeck): ToyDeck[] {
  if (cards.length === 0) return [[]];
  return cards.flatMap((card) => everyOrder(cards.filter((other) => other !== card)).map((rest) => [card, ...rest]));
}

/** `random` gives fractions from 0 up to 1. */
export function anyOrder(cards: ToyDeck, random: () => number): ToyDeck {
  const order: ToyCard[] = [];
  for (const card of cards) order.splice(Math.floor(random() * (order.length + 1)), 0, card);
  return order;
}
