import { at } from '../../cards/card.ts';
import { DEDUCTIONS, type Facts, look, openOn } from './deductions.ts';
import type { Hint } from './hint.ts';
import { tooManyLoops, unbrokenLoops } from './loops.ts';
import { darkHours, nearestSolution, type Standing } from './standing.ts';

function reason(facts: Facts, solution: readonly number[]): Hint[] {
  for (const deduce of DEDUCTIONS) {
    const hints = deduce(facts);
    if (hints) return hints;
  }
  const loop = at(facts.loops, 0);
  const hours = openOn(loop, solution).slice(0, 1);
  return [look('try', loop, facts.open), { kind: 'answer', advice: 'crown', loops: [loop], hours }];
}

/**
 * The next step from a position, as hints to give one at a time while nothing changes: each says more than the one
 * before, and only the last has `advice`. A solved puzzle has none.
 */
export function hintsFor(standing: Standing, ruledOut: readonly number[] = []): Hint[] {
  const { waits, kings, crowned } = standing;
  const dark = darkHours(waits, crowned);
  if (dark.length === 0) return [];
  const open = dark.filter((hour) => !ruledOut.includes(hour));
  const loops = unbrokenLoops(waits, crowned);
  const kingsLeft = kings - crowned.length;
  const solution = nearestSolution(standing, ruledOut);

  const misplaced = crowned.findLast((hour) => !solution.includes(hour));
  if (misplaced)
    return [
      // Pencil marks may be wrong too, so this proof does without them.
      { kind: 'dead-end', loops: tooManyLoops(loops, kingsLeft, dark) ?? [], hours: [] },
      { kind: 'misplaced', advice: 'take-back', loops: [], hours: [misplaced] },
    ];

  const closed = loops.filter((loop) => openOn(loop, open).length === 0).slice(0, 1);
  const wronglyOut = openOn(closed[0] ?? dark, solution).find((hour) => ruledOut.includes(hour));
  if (wronglyOut)
    return [
      { kind: 'wrong-marks', loops: closed, hours: [] },
      { kind: 'wrong-mark', advice: 'rub-out', loops: closed, hours: [wronglyOut] },
    ];

  loops.sort((a, b) => openOn(a, open).length - openOn(b, open).length);
  return reason({ loops, open, kingsLeft }, solution);
}
