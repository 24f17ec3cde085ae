// Where the gondolas hang, round the wheel or in rows, and how the cards lie in them.

import { at } from '../../../cards/card.ts';
import { CENTRE, pileNumber } from '../../../engine/table.ts';
import { largestGrid } from '../../../web/board/grid.ts';
import { type Frame, type Layout, type Point, polar, within, type Zone, zoneAt } from '../../../web/board/layout.ts';
import { WAITING_Z } from '../../../web/board/piles.ts';
import { type Cabin, FUSE } from '../ride.ts';

export const WHEEL_RADIUS = 312;
const CELL = { width: 124, height: 166 };
const PILE_SCALE = 0.52;

interface Places {
  readonly width: number;
  readonly height: number;
  gondola(hour: number): Frame;
  /** The same gondola, brought forward. */
  near(hour: number): Frame;
  /** Where the card in play is held up. */
  readonly card: Frame;
  readonly timer: Frame;
  /** How far a gondola's rider drifts by parachute. */
  drift(hour: number): Point;
}

export interface RideLayout extends Layout, Places {
  zone(hour: number): Zone;
}

const upright = ({ x, y }: Point, scale = 1): Frame => ({ x, y, angle: 0, scale });

export const WHEEL: Places = {
  width: 2 * WHEEL_RADIUS + 128,
  height: 2 * WHEEL_RADIUS + 164,
  gondola: (hour) => (hour === CENTRE ? upright({ x: 0, y: 0 }, 1.1) : upright(polar(hour, WHEEL_RADIUS))),
  near: (hour) => (hour === CENTRE ? upright({ x: 0, y: 0 }, 1.3) : upright(polar(hour, WHEEL_RADIUS - 14), 1.2)),
  card: upright({ x: -142, y: 0 }, 1.36),
  timer: upright({ x: 150, y: 0 }, 1.15),
  drift: (hour) => ({ x: polar(hour, -84).x, y: polar(hour, -80).y + 56 }),
};

/** The gondolas, the card in play and the countdown, in whichever grid makes them largest. */
export function rows(aspect: number): Places {
  const { width, height, cell } = largestGrid(CENTRE + 2, CELL, [3, 4, 5, 8], aspect);
  return {
    width,
    height,
    gondola: cell,
    near: (hour) => within(cell(hour), 0, 0, 1.08),
    card: cell(CENTRE + 1),
    timer: cell(CENTRE + 2),
    drift: () => ({ x: 8, y: 56 }),
  };
}

/** The passengers of the `close` gondolas are shown large. The last card of a `fallen` one stays held up. */
export function rideLayout(
  places: Places,
  cabins: readonly Cabin[],
  close: readonly number[],
  fallen?: number,
): RideLayout {
  const gondola = (hour: number) => (close.includes(hour) ? places.near(hour) : places.gondola(hour));
  return {
    ...places,
    gondola,
    stock: within(places.gondola(CENTRE), 0, 0, PILE_SCALE),
    zone: (hour) => zoneAt(gondola(hour), 113, 154),
    pose({ pile, part, depth }) {
      const fatal = part === 'placed' && depth === FUSE - 1 && pileNumber(pile) === fallen;
      if (part === 'inPlay' || fatal) return { ...places.card, z: 40, look: 'in-play' };
      const { hour, occupied, blown } = at(cabins, pileNumber(pile) - 1);
      // A passenger takes the right of the cabin. Placed cards show from under the pile, on its left.
      const [waiting, placed] = occupied || hour === CENTRE ? [-18, -24] : [3, -17];
      const x = part === 'waiting' ? waiting - depth : placed + depth * 2;
      const angle = part === 'placed' ? -4 : 0;
      return {
        ...(close.includes(hour)
          ? within(gondola(hour), x / 2 - 27, 26, PILE_SCALE / 2, angle)
          : within(gondola(hour), x, 9, PILE_SCALE, angle)),
        z: part === 'waiting' ? WAITING_Z + depth : 9 - depth,
        look: blown ? 'blown-away' : '',
      };
    },
  };
}
