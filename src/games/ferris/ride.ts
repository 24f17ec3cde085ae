// How the gondolas stand, worked out from a snapshot.

import type { Snapshot } from '../../engine/controller/snapshot.ts';
import { CENTRE, HOURS, hourName, pileAt } from '../../engine/table.ts';
import { ridersOf, TIMEOUT } from './rules.ts';

/** Cards of its rank that blow a gondola up. */
export const FUSE = 4;
/** From this many seconds, the countdown turns red and ticks. */
export const HURRY = 10;

export interface Cabin {
  readonly hour: number;
  readonly placed: number;
  readonly occupied: boolean;
  readonly blown: boolean;
}

export function ranOutOfTime({ played }: Snapshot): boolean {
  return played.includes(TIMEOUT);
}

/** Gondolas 1 to 13. */
export function cabinsOf(snapshot: Snapshot): readonly Cabin[] {
  const riders = ridersOf(snapshot.round.session.options);
  const late = ranOutOfTime(snapshot);
  return [...HOURS, CENTRE].map((hour) => {
    const placed = pileAt(snapshot.table, hourName(hour)).placed.length;
    return { hour, placed, occupied: riders.includes(hour), blown: hour !== CENTRE && (late || placed === FUSE) };
  });
}

export function inDanger({ occupied, placed }: Cabin): boolean {
  return occupied && placed === FUSE - 1;
}

/** The first gondola that has blown up with its rider. */
export function fallenCabin(snapshot: Snapshot): Cabin | undefined {
  return cabinsOf(snapshot).find(({ occupied, blown }) => occupied && blown);
}

/** The gondola that the snapshot's move sent a card to. */
export function cabinReached(snapshot: Snapshot): Cabin | undefined {
  return cabinsOf(snapshot).find(({ hour, placed }) => placed > pileAt(snapshot.before, hourName(hour)).placed.length);
}
