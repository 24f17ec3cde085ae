// The ways that people reason about a position which can still be solved. None of them looks at the solution.
import { at } from '../../cards/card.ts';
import type { Loop } from '../loops.ts';
import type { Hint } from './hint.ts';
import { separateLoops, shortest, tooManyLoops } from './loops.ts';

export interface Facts {
  /** The unbroken loops, those with fewest open hours first. */
  readonly loops: readonly Loop[];
  /** The dark hours that are not pencilled out. */
  readonly open: readonly number[];
  readonly kingsLeft: number;
}

/** The hints that lead to one piece of advice, if this way of reasoning gives any. */
type Deduction = (facts: Facts) => Hint[] | undefined;

export function openOn(loop: Loop, open: readonly number[]): number[] {
  return open.filter((hour) => loop.includes(hour));
}

export function look(kind: 'loop' | 'try', loop: Loop, open: readonly number[]): Hint {
  return { kind, loops: [loop], hours: openOn(loop, open) };
}

/** A loop with a pencil mark on it has been seen already. */
function introduce(loop: Loop, open: readonly number[]): Hint[] {
  return openOn(loop, open).length === loop.length ? [look('loop', loop, open)] : [];
}

const lastOnLoop: Deduction = ({ loops, open }) => {
  const loop = at(loops, 0);
  const hours = openOn(loop, open);
  if (hours.length > 1) return undefined;
  return [{ kind: loop.length === 1 ? 'waits-for-itself' : 'last-on-loop', advice: 'crown', loops: [loop], hours }];
};

const loneLoop: Deduction = ({ loops, open }) => {
  const loop = loops.find((one) => loops.every((other) => other === one || openOn(other, one).length === 0));
  if (!loop) return undefined;
  const hours = openOn(loop, open).slice(0, 1);
  return [look('loop', loop, open), { kind: 'lone-loop', advice: 'crown', loops: [loop], hours }];
};

const crossing: Deduction = ({ loops, open, kingsLeft }) => {
  if (kingsLeft > 1) return undefined;
  const shared = (pair: readonly Loop[]) => open.filter((hour) => pair.every((loop) => loop.includes(hour)));
  const pairs = loops.flatMap((loop, place) => loops.slice(place + 1).map((other) => [loop, other]));
  const pair = shortest(pairs.filter((two) => shared(two).length === 1));
  return (
    pair && [
      ...introduce(at(pair, 0), open),
      { kind: 'two-loops', loops: pair, hours: openOn(pair.flat(), open) },
      { kind: 'crossing', advice: 'crown', loops: pair, hours: shared(pair) },
    ]
  );
};

const asManyLoopsAsKings: Deduction = ({ loops, open, kingsLeft }) => {
  const outside = (set: readonly Loop[]) => open.filter((hour) => !set.flat().includes(hour));
  const set = shortest(separateLoops(loops, kingsLeft, open).filter((some) => outside(some).length > 0));
  return (
    set && [
      ...set.flatMap((loop) => introduce(loop, open)),
      { kind: 'separate-loops', advice: 'rule-out', loops: set, hours: outside(set) },
    ]
  );
};

interface Candidate {
  readonly hour: number;
  readonly loop: Loop;
}

/** Each open hour with the tightest loop that it is on, tightest first: ruling one of those out gains most. */
function candidates({ loops, open }: Facts): Candidate[] {
  const all = loops.flatMap((loop) => openOn(loop, open).map((hour) => ({ hour, loop })));
  return all.filter(({ hour }, place) => all.findIndex((other) => other.hour === hour) === place);
}

const SIDES = [
  { kind: 'leads-only-to', step: 1 },
  { kind: 'reached-only-from', step: -1 },
] as const;

function passOver({ loops, open }: Facts, among: readonly Candidate[]): Hint[] | undefined {
  for (const { hour, loop } of among)
    for (const { kind, step } of SIDES) {
      const neighbour = (on: Loop) => at(on, (on.indexOf(hour) + step) % on.length);
      const through = neighbour(loop);
      if (open.includes(through) && loops.every((other) => !other.includes(hour) || neighbour(other) === through))
        return [...introduce(loop, open), { kind, advice: 'rule-out', loops: [loop], hours: [hour], through }];
    }
  return undefined;
}

/** Passing over one of a loop's two open hours settles it. */
const oneOfTwo: Deduction = (facts) =>
  passOver(
    facts,
    candidates(facts).filter(({ loop }) => openOn(loop, facts.open).length === 2),
  );

const passedOver: Deduction = (facts) => passOver(facts, candidates(facts));

const supposing: Deduction = (facts) => {
  const { loops, open, kingsLeft } = facts;
  for (const { hour, loop } of candidates(facts)) {
    const unbroken = loops.filter((other) => !other.includes(hour));
    const left = tooManyLoops(unbroken, kingsLeft - 1, open);
    if (left)
      return [look('try', loop, open), { kind: 'leaves-too-many', advice: 'rule-out', loops: left, hours: [hour] }];
  }
  return undefined;
};

/** In the order that a good solver would reach for them. */
export const DEDUCTIONS: readonly Deduction[] = [
  lastOnLoop,
  loneLoop,
  crossing,
  oneOfTwo,
  asManyLoopsAsKings,
  passedOver,
  supposing,
];
