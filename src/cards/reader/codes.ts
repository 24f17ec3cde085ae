// While a deck is read its cards are small numbers: a place in `PACK`, or one of the ranks that follow it.
import { isWholeSuits, PACK, RANKS, SUITS } from '../card.ts';
import type { WrittenCard } from '../deck-problem.ts';

export type Code = number;

export const DECK_SIZE: number = PACK.length;
/** A word that stands where a card should. */
export const UNKNOWN: Code = DECK_SIZE + RANKS.length;
export const WRITTEN: readonly WrittenCard[] = [...PACK, ...RANKS];

/** `suit` is a place in `SUITS`. A rank of 0 is a Ten. */
export function codeOf(rank: number, suit?: number): Code {
  return suit === undefined ? DECK_SIZE + (rank || 10) - 1 : ((rank || 10) - 1) * SUITS.length + suit;
}

export const hasSuit = (code: Code): boolean => code < DECK_SIZE;
export const isKnown = (code: Code): boolean => code !== UNKNOWN;
/** Whether these are all cards, and all with suits or all without. */
export const isClean = (codes: readonly Code[]): boolean =>
  codes.every(hasSuit) || codes.every((code) => isKnown(code) && !hasSuit(code));

const seen = new Uint32Array(UNKNOWN);

/** How many of a pack's 52 places these cards fill, counting either the cards with suits or the ranks alone. */
export function placesFilled(codes: readonly Code[], withSuits: boolean = hasSuit(codes[0] ?? 0)): number {
  const placesEach = withSuits ? 1 : SUITS.length;
  let filled = 0;
  seen.fill(0);
  for (const code of codes) {
    if (!isKnown(code) || hasSuit(code) !== withSuits) continue;
    const times = (seen[code] as number) + 1;
    seen[code] = times;
    if (times <= placesEach) filled++;
  }
  return filled;
}

export function isPack(codes: readonly Code[]): boolean {
  return codes.length === DECK_SIZE && placesFilled(codes) === DECK_SIZE;
}

/** Whether these cards are a pack, or whole suits of one. */
export function isWhole(codes: readonly Code[]): boolean {
  return isPack(codes) || isWholeSuits(codes.map((code) => WRITTEN[code]));
}
