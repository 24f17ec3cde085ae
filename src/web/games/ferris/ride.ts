// How the gondolas stand, worked out from a moment.
import { ridersOf, TIMEOUT } from '../../../games/ferris.ts';
import { CENTRE, hourName, pileAt } from '../../../games/table.ts';
import type { Moment } from '../../../session/controller/moment.ts';
import { PILES } from '../../board/piles.ts';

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

export function ranOutOfTime({ played }: Moment): boolean {
  return played.includes(TIMEOUT);
}

/** Gondolas 1 to 13. */
export function cabinsOf(moment: Moment): readonly Cabin[] {
  const riders = ridersOf(moment.round.session.options);
  const late = ranOutOfTime(moment);
  return PILES.map((hour) => {
    const placed = pileAt(moment.table, hourName(hour)).placed.length;
    return { hour, placed, occupied: riders.includes(hour), blown: hour !== CENTRE && (late || placed === FUSE) };
  });
}

export function inDanger({ occupied, placed }: Cabin): boolean {
  return occupied && placed === FUSE - 1;
}

/** The first gondola that has blown up with its rider. */
export function fallenCabin(moment: Moment): Cabin | undefined {
  return cabinsOf(moment).find(({ occupied, blown }) => occupied && blown);
}

/** The gondola that the moment's move sent a card to. */
export function cabinReached(moment: Moment): Cabin | undefined {
  return cabinsOf(moment).find(({ hour, placed }) => placed > pileAt(moment.before, hourName(hour)).placed.length);
}
