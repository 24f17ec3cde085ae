// Chooses what to say next, from the Kings as they stand and the loops that the player has kept.
import { at } from '../../cards/card.ts';
import type { Loop } from '../clock/loops.ts';
import { DEDUCTIONS, type Facts, openOn, shortestProof, supposingAtLength } from './deductions.ts';
import type { Hint } from './hint.ts';
import { tightLoops, unbrokenLoops } from './loops.ts';
import { keep, type Marks, NO_MARKS, placeOf, ruleOut } from './marks.ts';
import { darkHours, nearestSolution, type Standing } from './standing.ts';

function factsOf({ waits, kings, crowned }: Standing, marks: Marks): Facts {
  const dark = darkHours(waits, crowned);
  const open = dark.filter((hour) => !marks.ruledOut.includes(hour));
  const loops = unbrokenLoops(waits, crowned);
  const kept = new Set(loops.filter((loop) => placeOf(marks, loop) >= 0));
  const usable = [...new Set([...kept, ...tightLoops(loops)])];
  usable.sort((a, b) => openOn(a, open).length - openOn(b, open).length);
  const toTrace = (loop: Loop) => (kept.has(loop) ? 0 : loop.length);
  return { waits, dark, loops, usable, open, kingsLeft: kings - crowned.length, toTrace };
}

/** The advice of the first way of reasoning that gives any, choosing that which leaves least to trace. */
function deduce(facts: Facts, deductions = DEDUCTIONS): Hint | undefined {
  const effort = ({ loops }: Hint) => loops.reduce((sum, loop) => sum + facts.toTrace(loop), 0);
  for (const deduction of deductions) {
    const [easiest] = deduction(facts).sort((a, b) => effort(a) - effort(b));
    if (easiest) return easiest;
  }
  return undefined;
}

function nextStep(facts: Facts, solution: readonly number[]): Hint {
  const kept = facts.usable.filter((loop) => facts.toTrace(loop) === 0);
  const step = deduce({ ...facts, usable: kept }) ?? deduce(facts, [...DEDUCTIONS, supposingAtLength]);
  const loop = at(facts.usable, 0);
  return step ?? { kind: 'any-will-do', advice: 'crown', loops: [loop], hours: openOn(loop, solution).slice(0, 1) };
}

/**
 * The next hint, or nothing for a solved puzzle. A mistake comes first. Otherwise it is a step that follows from the
 * kept loops, or if none does, a loop that the next step needs.
 */
export function hintFor(standing: Standing, marks: Marks = NO_MARKS): Hint | undefined {
  const facts = factsOf(standing, marks);
  if (facts.loops.length === 0) return undefined;
  const solution = nearestSolution(standing, marks.ruledOut);
  const deadEnd = (known: Facts) => shortestProof(known, known.usable, known.kingsLeft) ?? [];

  const misplaced = standing.crowned.findLast((hour) => !solution.includes(hour));
  if (misplaced) {
    // An hour may be wrongly ruled out too, so this proof does without those marks.
    const loops = deadEnd(factsOf(standing, { ...marks, ruledOut: [] }));
    return { kind: 'misplaced', advice: 'take-back', loops, hours: [misplaced] };
  }

  const wronglyOut = solution.filter((hour) => marks.ruledOut.includes(hour) && !standing.crowned.includes(hour));
  if (wronglyOut.length > 0) {
    const loops = deadEnd(facts);
    return { kind: 'wrong-mark', advice: 'rub-out', loops, hours: openOn(loops.flat(), wronglyOut).slice(0, 1) };
  }

  const step = nextStep(facts, solution);
  // A loop with only one open hour needs no hint of its own.
  const unseen = step.loops.find((loop) => facts.toTrace(loop) > 0 && openOn(loop, facts.open).length > 1);
  return unseen ? { kind: 'loop', advice: 'keep', loops: [unseen], hours: openOn(unseen, facts.open) } : step;
}

/** A hint does its own marking. Only the Kings are left for the player to move. */
export function markHint(marks: Marks, { advice, loops, hours }: Hint): Marks {
  const kept = loops.reduce(keep, marks);
  return advice === 'rule-out' || advice === 'rub-out' ? ruleOut(kept, hours, advice === 'rule-out') : kept;
}

/** The hints in turn, up to the first that moves a King. */
export function hintsFor(standing: Standing, marks: Marks = NO_MARKS): Hint[] {
  const hint = hintFor(standing, marks);
  if (!hint) return [];
  if (hint.advice === 'crown' || hint.advice === 'take-back') return [hint];
  return [hint, ...hintsFor(standing, markHint(marks, hint))];
}
