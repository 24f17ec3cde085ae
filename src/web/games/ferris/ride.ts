// How the gondolas stand, worked out from a scene.
import { ridersOf, TIMEOUT } from '../../../games/ferris.ts';
import { CENTRE, hourName, pileAt } from '../../../games/table.ts';
import { movesPlayed } from '../../../session/session.ts';
import { PILES } from '../../board/piles.ts';
import type { Scene } from '../../table/seat.ts';

/** Cards of its rank that blow a gondola up. */
export const FUSE = 4;

export interface Cabin {
  readonly hour: number;
  readonly placed: number;
  readonly occupied: boolean;
  readonly blown: boolean;
}

export function ranOutOfTime({ round }: Scene): boolean {
  return movesPlayed(round.session).includes(TIMEOUT);
}

/** Gondolas 1 to 13. */
export function cabinsOf(scene: Scene): readonly Cabin[] {
  const riders = ridersOf(scene.round.session.options);
  const late = ranOutOfTime(scene);
  return PILES.map((hour) => {
    const placed = pileAt(scene.table, hourName(hour)).placed.length;
    return { hour, placed, occupied: riders.includes(hour), blown: hour !== CENTRE && (late || placed === FUSE) };
  });
}

/** The gondola that the scene's move sent a card to. */
export function cabinReached(scene: Scene): Cabin | undefined {
  return cabinsOf(scene).find(({ hour, placed }) => placed > pileAt(scene.before, hourName(hour)).placed.length);
}
