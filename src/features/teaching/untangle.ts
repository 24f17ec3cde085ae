import { CENTRE } from '../../engine/table.ts';
import type { Loop } from '../../games/clock/loops.ts';

export interface Place {
  /** Arrows to follow before reaching the centre or a loop. */
  readonly depth: number;
  readonly row: number;
  /** The centre, or the hour of a loop, that is reached. */
  readonly root: number;
}

/** Sets out the piles so that no arrows cross: the centre and each loop in the first column, with their trees beside. */
export function untangle(arrows: readonly number[], loops: readonly Loop[]): ReadonlyMap<number, Place> {
  const looping = loops.flat();
  const places = new Map<number, Place>();
  let rows = 0;
  function place(pile: number, depth: number, root: number): number {
    const waiting = arrows.flatMap((target, i) => (target === pile && !looping.includes(i + 1) ? i + 1 : []));
    const theirs = waiting.map((hour) => place(hour, depth + 1, root));
    const row = theirs.length ? (Math.min(...theirs) + Math.max(...theirs)) / 2 : rows++;
    places.set(pile, { depth, row, root });
    return row;
  }
  for (const group of [[CENTRE], ...loops]) {
    for (const root of group) place(root, 0, root);
    rows += 0.3;
  }
  return places;
}
