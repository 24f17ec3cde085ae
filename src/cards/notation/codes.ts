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

/** How many of a pack's places these cards fill. */
export function filled(codes: readonly Code[], suits: boolean = hasSuit(codes[0] ?? 0)): number {
  const each = suits ? 1 : SUITS.length;
  seen.fill(0);
  return codes.reduce((sum, c) => sum + +(isKnown(c) && hasSuit(c) === suits && (seen[c] as number)++ < each), 0);
}

export const isPack = (codes: readonly Code[]): boolean => codes.length === DECK_SIZE && filled(codes) === DECK_SIZE;
export const isWhole = (codes: readonly Code[]): boolean => isPack(codes) || isWholeSuits(codes.map((c) => WRITTEN[c]));
