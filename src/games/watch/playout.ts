import type { Card, Deck } from '../../cards/card.ts';
import type { Move } from '../../engine/rules.ts';
import type { Playout } from '../../engine/study.ts';
import { CENTRE } from '../../engine/table.ts';
import { ending, fullPiles, hourOf, shuttle } from '../clock/playout.ts';
import { makeWatchMove } from './rules.ts';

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
