// While a deck is read its cards are small numbers: a place in `PACK`, or one of the ranks that follow it.
import { PACK, RANKS, SUITS } from '../card.ts';
import type { Repeat, WrittenCard } from '../deck-problem.ts';

export type Code = number;

export const DECK_SIZE: number = PACK.length;
/** A 0 with no suit: a Ten, unless the deck turns out to be numbered from 0. */
export const ZERO: Code = DECK_SIZE + RANKS.length;

const WRITTEN: readonly WrittenCard[] = [...PACK, ...RANKS, 'T'];

/** `suit` is a place in `SUITS`. */
export function codeOf(rank: number, suit?: number): Code {
  if (suit !== undefined) return ((rank || 10) - 1) * SUITS.length + suit;
  return rank ? DECK_SIZE + rank - 1 : ZERO;
}

export function hasSuit(code: Code): boolean {
  return code < DECK_SIZE;
}

export function written(code: Code): WrittenCard {
  return WRITTEN[code] as WrittenCard;
}

export interface Stock {
  readonly repeated: readonly Repeat[];
  readonly missing: readonly WrittenCard[];
  /** The places of the cards that are one too many. */
  readonly surplus: readonly number[];
}

/** How some cards differ from a whole deck. The first of them says whether the deck has suits. */
export function takeStock(codes: readonly Code[]): Stock {
  const [kinds, each] = hasSuit(codes[0] ?? 0) ? [PACK, 1] : [RANKS, SUITS.length];
  const counts = new Map<WrittenCard, number>();
  const times = (card: WrittenCard) => counts.get(card) ?? 0;
  const surplus: number[] = [];
  for (const [place, card] of codes.map(written).entries()) {
    if (times(card) >= each) surplus.push(place);
    counts.set(card, times(card) + 1);
  }
  return {
    repeated: kinds.filter((card) => times(card) > each).map((card) => ({ card, times: times(card) })),
    missing: kinds.filter((card) => times(card) < each),
    surplus,
  };
}
