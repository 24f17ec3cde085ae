// Knuth, The Art of Computer Programming, vol. 1, §2.3.4.2, exercise 16.
import { type Deck, hoursOf, rankOf } from '../../cards/card.ts';
import { CENTRE } from '../../engine/table.ts';

/** Hours in arrow order, from the lowest. */
export type Loop = readonly number[];

/** For each hour from 1 to 12, the pile its bottom card belongs to. The bottom cards are the first dealt. */
export function arrowsOf(bottomCards: Deck): readonly number[] {
  return bottomCards.slice(0, CENTRE - 1).map(rankOf);
}

/** The arrows of a whole deck, which may be a small clock's. */
export function arrowsIn(deck: Deck): readonly number[] {
  return arrowsOf(deck.slice(0, hoursOf(deck)));
}

/** The loops among the arrows, by lowest hour. Clock is won exactly when there are none. */
export function loopsOf(arrows: readonly number[]): readonly Loop[] {
  const next = (hour: number) => arrows[hour - 1] ?? CENTRE;
  const loops: Loop[] = [];
  for (let lowest = 1; lowest < CENTRE; lowest++) {
    const path = [lowest];
    let hour = next(lowest);
    for (; hour > lowest && hour !== CENTRE && !path.includes(hour); hour = next(hour)) path.push(hour);
    if (hour === lowest) loops.push(path);
  }
  return loops;
}
