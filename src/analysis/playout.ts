// Plays the games that need no player straight to their end, for files of many decks. Tests hold it to the rules.
import { type Card, type Deck, RANKS, rankOf, SUITS } from '../cards/card.ts';
import type { Move } from '../games/game.ts';
import { CENTRE } from '../games/table.ts';
import { makeWatchMove } from '../games/watch.ts';
import { arrowsOf, type Loop, loopsOf } from './loops.ts';

export interface Playout {
  readonly won: boolean;
  /** How many cards ended face up. */
  readonly turned: number;
  readonly lastCard: Card;
  /** Every card that came into play, in order. */
  readonly trace: Deck;
  /** These are given by the games that have them. */
  readonly loops?: readonly Loop[];
  readonly hours?: number;
  readonly exploded?: readonly number[];
  readonly exchange?: Move | null;
}

/** Each pile's height, by its hour. The card at height h of an hour's pile was dealt in round h. */
type Heights = number[];

const RANK_BY_LETTER = Uint8Array.from({ length: 128 }, (_, unit) => rankOf(String.fromCharCode(unit) as Card));
const hourOf = (card: Card) => RANK_BY_LETTER[card.charCodeAt(0)] as number;
const FULL_PILES = SUITS.map((_, i): Heights => [0, ...RANKS.map(() => i + 1)]);
const fullPiles = (deck: Deck) => (FULL_PILES[deck.length / RANKS.length - 1] as Heights).slice();

/** Turns cards, beginning with this hour's, until one is sent to an empty pile. */
function shuttle(deck: Deck, heights: Heights, start: number, trace: Card[]): Card[] {
  for (let hour = start; (heights[hour] as number) > 0; ) {
    const card = deck[--(heights[hour] as number) * CENTRE + hour - 1] as Card;
    trace.push(card);
    hour = hourOf(card);
  }
  return trace;
}

function ending(trace: Deck, turned: number, won: boolean): Playout {
  return { won, turned, lastCard: trace[trace.length - 1] as Card, trace };
}

export function playClock(deck: Deck): Playout {
  const trace = shuttle(deck, fullPiles(deck), CENTRE, []);
  return ending(trace, trace.length, trace.length === deck.length);
}

/** The loops among the bottom cards, which are the first twelve dealt. */
export function loopsIn(deck: Deck): readonly Loop[] {
  return loopsOf(arrowsOf(deck));
}

/** The hours that had all their cards home when a game of Clock ended. */
export function hoursStruck(deck: Deck, { trace }: Playout): number {
  const wanting = fullPiles(deck);
  let struck = 0;
  for (const card of trace) if (--(wanting[hourOf(card)] as number) === 0 && hourOf(card) !== CENTRE) struck++;
  return struck;
}

/** With time enough. `exploded` lists the gondolas in the order that they blew up. */
export function playFerris(deck: Deck, riders: readonly number[]): Playout & { readonly exploded: readonly number[] } {
  const { trace } = playClock(deck);
  const wanting = fullPiles(deck);
  const exploded: number[] = [];
  for (const [place, card] of trace.entries()) {
    const hour = hourOf(card);
    if (--(wanting[hour] as number) > 0 || hour === CENTRE) continue;
    exploded.push(hour);
    if (riders.includes(hour)) return { ...ending(trace.slice(0, place + 1), place + 1, false), exploded };
  }
  return { ...ending(trace, trace.length, true), exploded };
}

/** With the best choice: the bottom card of the fullest pile. A deal that comes out by itself needs no `exchange`. */
export function playWatch(deck: Deck): Playout & { readonly exchange: Move | null } {
  const heights = fullPiles(deck);
  const trace = shuttle(deck, heights, CENTRE, []);
  if (trace.length === deck.length) return { ...ending(trace, trace.length, true), exchange: null };
  const hour = heights.indexOf(Math.max(...heights));
  const [king, taken] = [trace.at(-1) as Card, deck[hour - 1] as Card];
  trace.push(taken);
  shuttle(deck.with(hour - 1, king), heights, hourOf(taken), trace);
  // The King went face down again, so its first turning does not count.
  const turned = trace.length - 1;
  return { ...ending(trace, turned, turned === deck.length), exchange: makeWatchMove(king, hour, 0) };
}
