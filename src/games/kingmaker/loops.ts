// With forks, loops can share hours. An hour stays dark exactly while it leads to a loop with no King.

import { HOURS } from '../../engine/table.ts';
import type { Waits } from '../clock/gold.ts';
import type { Loop } from '../clock/loops.ts';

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

/** Leaves out each loop that has all the hours of an earlier one, since a King on that one breaks both. */
export function tightLoops(loops: readonly Loop[]): Loop[] {
  const tight: Loop[] = [];
  for (const loop of loops) if (!tight.some((other) => other.every((hour) => loop.includes(hour)))) tight.push(loop);
  return tight;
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
