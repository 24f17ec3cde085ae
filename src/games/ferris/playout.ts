import type { Deck } from '../../cards/card.ts';
import type { Playout } from '../../engine/study.ts';
import { CENTRE } from '../../engine/table.ts';
import { ending, fullPiles, hourOf, playClock } from '../clock/playout.ts';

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
