// With forks, loops can share hours. An hour stays dark exactly while it leads to a loop with no King.

import type { Waits } from '../../games/gold.ts';
import { HOURS } from '../../games/table.ts';
import type { Loop } from '../loops.ts';

/** Every loop that no King has broken, shortest first. Each hour waits for the next, and the last for the first. */
export function unbrokenLoops(waits: Waits, crowned: readonly number[] = []): Loop[] {
  const loops: Loop[] = [];
  function follow(lowest: number, path: readonly number[], hour: number): void {
    if (crowned.includes(hour)) return;
    for (const next of new Set(waits[hour - 1]))
      if (next === lowest) loops.push([...path, hour]);
      else if (next > lowest && next !== hour && !path.includes(next)) follow(lowest, [...path, hour], next);
  }
  for (const hour of HOURS) follow(hour, [], hour);
  return loops.sort((a, b) => a.length - b.length);
}

/** Every way to pick so many loops that share no open hour. Each of them needs a King of its own. */
export function separateLoops(loops: readonly Loop[], count: number, open: readonly number[]): Loop[][] {
  if (count === 0) return [[]];
  return loops.flatMap((loop, place) => {
    const taken = loop.filter((hour) => open.includes(hour));
    const apart = loops.slice(place + 1).filter((other) => !other.some((hour) => taken.includes(hour)));
    return separateLoops(apart, count - 1, open).map((rest) => [loop, ...rest]);
  });
}

/** The set of loops that is quickest to follow by eye. */
export function shortest(sets: readonly Loop[][]): Loop[] | undefined {
  return sets.toSorted((a, b) => a.flat().length - b.flat().length)[0];
}

function canBreak(loops: readonly Loop[], kings: number, open: readonly number[]): boolean {
  const [first] = loops;
  if (!first || kings === 0) return !first;
  const without = (hour: number) => loops.filter((loop) => !loop.includes(hour));
  return first.some((hour) => open.includes(hour) && canBreak(without(hour), kings - 1, open));
}

/** A few of the loops that are too many for these Kings, if there are any: separate ones, or else two more than Kings. */
export function tooManyLoops(loops: readonly Loop[], kings: number, open: readonly number[]): Loop[] | undefined {
  if (canBreak(loops, kings, open)) return undefined;
  const separate = shortest(separateLoops(loops, kings + 1, open));
  if (separate) return separate;
  let needed = [...loops];
  for (const loop of loops.toReversed()) {
    const others = needed.filter((other) => other !== loop);
    if (!canBreak(others, kings, open)) needed = others;
  }
  return needed.length <= kings + 2 ? needed : undefined;
}
