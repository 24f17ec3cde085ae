// What the player has found out and marked on the board. It is saved in the round's notes.
import type { Notes } from '../../engine/round.ts';
import { HOURS } from '../../engine/table.ts';
import type { Waits } from '../clock/gold.ts';
import type { Loop } from '../clock/loops.ts';

export interface Marks {
  /**
   * The kept loops, each from its lowest hour. A loop's place here gives it its colour and shape, so one that is rubbed
   * out leaves an empty loop behind, and the others keep theirs.
   */
  readonly loops: readonly Loop[];
  readonly ruledOut: readonly number[];
}

export const NO_MARKS: Marks = { loops: [], ruledOut: [] };

/** Notes hold only flat lists, so this follows each loop. */
const END = 0;

const listIn = (note: Notes[string] | undefined) => (typeof note === 'object' ? note : []);

function isLoop(hours: readonly number[], waits: Waits): boolean {
  const leadsOn = (hour: number, i: number) => waits[hour - 1]?.includes(hours[(i + 1) % hours.length] ?? END);
  return new Set(hours).size === hours.length && hours.every(leadsOn);
}

/** Notes may come from a backup that was edited, so anything that is no loop of this puzzle is left out. */
export function marksIn(notes: Notes, waits: Waits): Marks {
  const loops: Loop[] = [];
  let hours: number[] = [];
  for (const hour of listIn(notes.loops)) {
    if (hour !== END) {
      hours.push(hour);
      continue;
    }
    loops.push(isLoop(hours, waits) ? fromLowest(hours) : []);
    hours = [];
  }
  return { loops, ruledOut: HOURS.filter((hour) => listIn(notes.ruledOut).includes(hour)) };
}

/** `marked` makes the round one in progress, even before a King is placed. */
export function notesOf({ loops, ruledOut }: Marks): Notes {
  return { marked: 1, loops: loops.flatMap((loop) => [...loop, END]), ruledOut };
}

export function fromLowest(loop: Loop): Loop {
  const start = loop.indexOf(Math.min(...loop));
  return [...loop.slice(start), ...loop.slice(0, start)];
}

/** Where this loop is among the kept ones, or -1. */
export function placeOf({ loops }: Marks, loop: Loop): number {
  return loops.findIndex((kept) => kept.length === loop.length && kept.every((hour, i) => hour === loop[i]));
}

export function keep(marks: Marks, loop: Loop): Marks {
  if (placeOf(marks, loop) >= 0) return marks;
  const free = placeOf(marks, []);
  return { ...marks, loops: free < 0 ? [...marks.loops, loop] : marks.loops.with(free, loop) };
}

export function rubOut(marks: Marks, loop: Loop): Marks {
  const place = placeOf(marks, loop);
  return { ...marks, loops: marks.loops.map((kept, i) => (i === place ? [] : kept)) };
}

/** Rules these hours out, or with `out` false lets them in again. */
export function ruleOut(marks: Marks, hours: readonly number[], out = true): Marks {
  return { ...marks, ruledOut: HOURS.filter((hour) => (hours.includes(hour) ? out : marks.ruledOut.includes(hour))) };
}

/** The kept loops that no King has broken. Taking the King back brings a loop back. */
export function keptLoops({ loops }: Marks, crowned: readonly number[]): Loop[] {
  return loops.filter((loop) => loop.length > 0 && !loop.some((hour) => crowned.includes(hour)));
}
