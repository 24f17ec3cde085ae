// Sets of loops that prove something: that some Kings are too few, or that only one placing of them will do.
import { HOURS } from '../../engine/table.ts';
import type { Loop } from '../clock/loops.ts';

// Finding a Sunday's puzzle weighs about a thousand others, so here a set of hours is a number with bit h for hour h.
const bitsOf = (hours: readonly number[]) => hours.reduce((bits, hour) => bits | (1 << hour), 0);

/** Every way to put so many Kings on different hours. */
function placings(kings: number, hours: readonly number[]): number[] {
  if (kings === 0) return [0];
  return hours.flatMap((hour, i) => placings(kings - 1, hours.slice(i + 1)).map((rest) => rest | (1 << hour)));
}

interface Proof {
  readonly loops: readonly Loop[];
  readonly cost: number;
}

/**
 * The cheapest loops such that each of these placings leaves one of them unbroken, if there are any. This is a weighted
 * set cover, found by branch and bound.
 */
function cheapestProof(loops: readonly Loop[], wrong: readonly number[], costOf: (loop: Loop) => number) {
  const all = loops.map((loop) => ({ loop, bits: bitsOf(loop), cost: costOf(loop) })).sort((a, b) => a.cost - b.cost);
  let best: Proof | undefined;

  function search(untried: typeof all, standing: readonly number[], proof: Proof): void {
    const [placing] = standing;
    if (placing === undefined) {
      best = proof;
      return;
    }
    let others = untried;
    for (const next of untried) {
      if (next.bits & placing) continue;
      const cost = proof.cost + next.cost;
      if (best && cost >= best.cost) return;
      // Every proof with this loop is met in its own branch, so the later branches leave it out.
      others = others.filter((other) => other !== next);
      const stillStanding = standing.filter((other) => other & next.bits);
      search(others, stillStanding, { loops: [...proof.loops, next.loop], cost });
    }
  }

  // The placings that leave fewest loops come first, since they branch least.
  const byLoopsLeft: number[][] = [];
  for (const placing of wrong) {
    let left = 0;
    for (const { bits } of all) if (!(bits & placing)) left++;
    byLoopsLeft[left] ??= [];
    byLoopsLeft[left]?.push(placing);
  }
  search(all, byLoopsLeft.flat(), { loops: [], cost: 0 });
  return best;
}

/** The cheapest loops that so many Kings, on any of the open hours, cannot all break. Nothing if they break them all. */
export function tooManyLoops(
  loops: readonly Loop[],
  kings: number,
  open: readonly number[],
  costOf: (loop: Loop) => number,
): readonly Loop[] | undefined {
  return cheapestProof(loops, placings(Math.min(kings, open.length), open), costOf)?.loops;
}

const PLACINGS: number[][] = [];

/** The least total length of a set of loops that this solution breaks, and no other placing of as many Kings. */
export function trailOf(loops: readonly Loop[], solution: readonly number[]): number {
  const all = PLACINGS[solution.length] ?? placings(solution.length, HOURS);
  PLACINGS[solution.length] = all;
  const right = bitsOf(solution);
  const wrong = all.filter((placing) => placing !== right);
  return cheapestProof(loops, wrong, (loop) => loop.length)?.cost ?? Number.POSITIVE_INFINITY;
}
