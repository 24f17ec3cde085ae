// The ways that people reason about a position which can still be solved. None of them looks at the solution.
import { at } from '../../cards/card.ts';
import type { Waits } from '../clock/gold.ts';
import type { Loop } from '../clock/loops.ts';
import type { Hint } from './hint.ts';
import { separateLoops } from './loops.ts';
import { tooManyLoops } from './proofs.ts';

export interface Facts {
  readonly waits: Waits;
  readonly dark: readonly number[];
  /** Every unbroken loop. */
  readonly loops: readonly Loop[];
  /** Those that a reason may rest on, with fewest open hours first. */
  readonly usable: readonly Loop[];
  /** The dark hours that are not ruled out. */
  readonly open: readonly number[];
  readonly kingsLeft: number;
  /** How many hours the player has yet to trace to see this loop: none, if it is kept. */
  toTrace(loop: Loop): number;
}

/** All the advice that one way of reasoning gives. */
type Deduction = (facts: Facts) => Hint[];

export function openOn(loop: Loop, open: readonly number[]): number[] {
  return open.filter((hour) => loop.includes(hour));
}

/** The fewest loops that so many Kings cannot break, and of those the ones that leave least to trace. */
export function shortestProof(
  { open, toTrace }: Facts,
  loops: readonly Loop[],
  kings: number,
): Hint['loops'] | undefined {
  const EACH_LOOP = 100;
  return tooManyLoops(loops, kings, open, (loop) => EACH_LOOP + toTrace(loop));
}

const lastOnLoop: Deduction = ({ usable, open }) =>
  usable
    .filter((loop) => openOn(loop, open).length === 1)
    .map((loop) => ({
      kind: loop.length === 1 ? 'waits-for-itself' : 'last-on-loop',
      advice: 'crown',
      loops: [loop],
      hours: openOn(loop, open),
    }));

const loneLoop: Deduction = ({ loops, usable, open }) =>
  usable
    .filter((loop) => loops.every((other) => other === loop || openOn(other, loop).length === 0))
    .map((loop) => ({ kind: 'lone-loop', advice: 'crown', loops: [loop], hours: openOn(loop, open).slice(0, 1) }));

const crossing: Deduction = ({ usable, open, kingsLeft }) => {
  if (kingsLeft > 1) return [];
  return usable.flatMap((loop, place) =>
    usable.slice(place + 1).flatMap((other): Hint[] => {
      const hours = openOn(loop, openOn(other, open));
      return hours.length === 1 ? [{ kind: 'crossing', advice: 'crown', loops: [loop, other], hours }] : [];
    }),
  );
};

const asManyLoopsAsKings: Deduction = ({ usable, open, kingsLeft }) =>
  separateLoops(usable, kingsLeft, open).flatMap((loops): Hint[] => {
    const hours = open.filter((hour) => !loops.some((loop) => loop.includes(hour)));
    return hours.length > 0 ? [{ kind: 'separate-loops', advice: 'rule-out', loops, hours }] : [];
  });

/** It goes only by the cards, so that the player can check it without knowing every loop. */
function passOver({ waits, dark, open }: Facts, loop: Loop): Hint[] {
  return openOn(loop, open).flatMap((hour) => {
    const sides = [
      { kind: 'leads-only-to', others: dark.filter((other) => at(waits, hour - 1).includes(other)) },
      { kind: 'reached-only-from', others: dark.filter((other) => at(waits, other - 1).includes(hour)) },
    ] as const;
    return sides.flatMap(({ kind, others: [through, another] }): Hint[] => {
      if (!through || another || !open.includes(through)) return [];
      return [{ kind, advice: 'rule-out', loops: [loop], hours: [hour], through }];
    });
  });
}

/** Passing over one of a loop's two open hours settles it. */
const oneOfTwo: Deduction = (facts) =>
  facts.usable.filter((loop) => openOn(loop, facts.open).length === 2).flatMap((loop) => passOver(facts, loop));

const passedOver: Deduction = (facts) => facts.usable.flatMap((loop) => passOver(facts, loop));

/** Supposes a King on each open hour of these loops, and keeps the suppositions that fewest loops refute. */
function suppose(facts: Facts, among: readonly Loop[]): Hint[] {
  const { usable, open, kingsLeft } = facts;
  const hints = [...new Set(among.flatMap((loop) => openOn(loop, open)))].flatMap((hour): Hint[] => {
    const unbroken = usable.filter((loop) => !loop.includes(hour));
    const loops = shortestProof(facts, unbroken, kingsLeft - 1);
    return loops ? [{ kind: 'leaves-too-many', advice: 'rule-out', loops, hours: [hour] }] : [];
  });
  const fewest = Math.min(...hints.map(({ loops }) => loops.length));
  return hints.filter(({ loops }) => loops.length === fewest);
}

const isShort = ({ kingsLeft }: Facts, { loops }: Hint) => loops.length <= kingsLeft + 1;

/** Ruling out an hour of the tightest loop gains most. */
const supposingOnTightest: Deduction = (facts) =>
  suppose(facts, facts.usable.slice(0, 1)).filter((hint) => isShort(facts, hint));

const supposing: Deduction = (facts) => suppose(facts, facts.usable).filter((hint) => isShort(facts, hint));

/** For when no short reason is left. It finds one for some hour of any puzzle that has a single solution. */
export const supposingAtLength: Deduction = (facts) => suppose(facts, facts.usable);

/** In the order that a good solver would reach for them. */
export const DEDUCTIONS: readonly Deduction[] = [
  lastOnLoop,
  loneLoop,
  crossing,
  oneOfTwo,
  asManyLoopsAsKings,
  passedOver,
  supposingOnTightest,
  supposing,
];
