// The forty cards of the columns as small numbers, hour by hour in the order they go home.
import { type Card, type Deck, KING, rankOf } from '../../../cards/card.ts';
import { cardNeeded, FOUNDATIONS } from '../rules.ts';

function cardsAfter(hour: number, top: Card): Card[] {
  const next = cardNeeded(hour, top);
  return next ? [next, ...cardsAfter(hour, next)] : [];
}

const BY_HOUR = FOUNDATIONS.map((first, i) => cardsAfter(i + 1, first));

export const CARDS: Deck = BY_HOUR.flat();
export const PIECES: number = CARDS.length;

export const PIECE: ReadonlyMap<Card, number> = new Map(CARDS.map((card, piece) => [card, piece]));
export const RANK: Uint8Array = Uint8Array.from(CARDS, rankOf);
/** From 0, for 1 o'clock. */
export const HOUR: Uint8Array = Uint8Array.from(BY_HOUR.flatMap((cards, hour) => cards.map(() => hour)));
/** For each hour, the piece after its last. */
export const END: Uint8Array = Uint8Array.from(BY_HOUR, (_, hour) => HOUR.lastIndexOf(hour) + 1);
export const OF_RANK: readonly (readonly number[])[] = Array.from({ length: KING + 2 }, (_, rank) =>
  [...RANK.keys()].filter((piece) => RANK[piece] === rank),
);

/** Besides on another piece, a piece can lie on the table at the foot of a column, or at its hour. */
export const FLOOR: number = PIECES;
export const HOME: number = PIECES + 1;
