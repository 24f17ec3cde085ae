// Plays Clock straight to its end, for files of many decks. Tests hold it to the rules.
import { type Card, type Deck, hoursOf, RANKS, rankOf, SUITS } from '../../cards/card.ts';
import type { Playout } from '../../engine/study.ts';
import { CENTRE } from '../../engine/table.ts';
import { arrowsIn, type Loop, loopsOf } from './loops.ts';

/** Each pile's height, by its hour. The card at height h of an hour's pile was dealt in round h. */
type Heights = number[];

const RANK_BY_LETTER = Uint8Array.from({ length: 128 }, (_, unit) => rankOf(String.fromCharCode(unit) as Card));
export const hourOf = (card: Card): number => RANK_BY_LETTER[card.charCodeAt(0)] as number;
const FULL_PILES = SUITS.map((_, i): Heights => [0, ...RANKS.map(() => i + 1)]);
export const fullPiles = (deck: Deck): Heights =>
  (FULL_PILES[deck.length / (hoursOf(deck) + 1) - 1] as Heights).slice();

/** Turns cards, beginning with this hour's, until one is sent to an empty pile. */
export function shuttle(deck: Deck, heights: Heights, start: number, trace: Card[]): Card[] {
  const piles = hoursOf(deck) + 1;
  for (let hour = start; (heights[hour] as number) > 0; ) {
    const round = --(heights[hour] as number);
    // The centre is the last pile dealt to, however few the hours.
    const card = deck[round * piles + Math.min(hour, piles) - 1] as Card;
    trace.push(card);
    hour = hourOf(card);
  }
  return trace;
}

export function ending(trace: Deck, turned: number, won: boolean): Playout {
  return { won, turned, lastCard: trace[trace.length - 1] as Card, trace };
}

export function playClock(deck: Deck): Playout {
  const trace = shuttle(deck, fullPiles(deck), CENTRE, []);
  return ending(trace, trace.length, trace.length === deck.length);
}

/** The loops among the bottom cards, which are the first dealt. */
export function loopsIn(deck: Deck): readonly Loop[] {
  return loopsOf(arrowsIn(deck));
}

/** The hours that had all their cards home when a game of Clock ended. */
export function hoursStruck(deck: Deck, { trace }: Playout): number {
  const wanting = fullPiles(deck);
  let struck = 0;
  for (const card of trace) if (--(wanting[hourOf(card)] as number) === 0 && hourOf(card) !== CENTRE) struck++;
  return struck;
}
