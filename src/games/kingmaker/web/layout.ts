// A wider dial than Clock's, to make room for arrows, with the shown cards upright around it.
import { type Card, KING, rankOf } from '../../../cards/card.ts';
import type { Spot } from '../../../engine/changes.ts';
import { CENTRE, type Pile, pileAt, pileNumber, type Table } from '../../../engine/table.ts';
import { type Frame, type Layout, type Point, type Pose, polar, within, type Zone } from '../../../web/board/layout.ts';
import { RIM_RADIUS } from '../../../web/board/piles.ts';
import { HOUR_RADIUS } from '../../clock/web/gold/Hour.tsx';

export const FACE_RADIUS = 231;
/** A shown card's size, and how far it lies to one side at a fork. */
const [SCALE, FORK] = [0.57, 52];
const MIDDLE: Frame = { x: 0, y: 0, angle: 0, scale: SCALE };

const pileFrame = (hour: number): Frame => ({ ...MIDDLE, ...polar(hour, 304) });
const isKing = (face: Card | undefined) => face !== undefined && rankOf(face) === KING;

/** From the numeral out to the rim. */
export function hourZone(hour: number): Zone {
  return { ...polar(hour, 254), angle: hour * 30, width: 100, height: 236 };
}

/** Where one of so many loops' marks stands on the edge of an hour. They fan out on the side away from the arrows. */
export function markPoint(hour: number, place: number, marks: number): Point {
  const centre = polar(hour, HOUR_RADIUS);
  const apart = Math.min(1.35, 12 / marks);
  const { x, y } = polar(hour + (place - (marks - 1) / 2) * apart, 39);
  return { x: centre.x + x, y: centre.y + y };
}

/** The cards that an hour waits for, and where each lies. */
export function shownIn({ name, waiting }: Pile): { readonly card: Card; readonly frame: Frame }[] {
  const cards = waiting.flatMap(({ face }) => (face && !isKing(face) ? face : []));
  const frame = pileFrame(pileNumber(name));
  return cards.map((card, i) => ({ card, frame: within(frame, (2 * i + 1 - cards.length) * FORK, 0) }));
}

function fanned(frame: Frame, place: number, cards: number, gap: number): Frame {
  const side = place - (cards - 1) / 2;
  return within(frame, side * gap, side * side * 3, 1, side * 5);
}

function whileSolving({ face, depth }: Spot, pile: Pile): Pose {
  const hour = pileNumber(pile.name);
  if (hour === CENTRE) {
    const kings = pile.waiting.flatMap((card) => card.face ?? []);
    if (face)
      return {
        ...fanned(within(MIDDLE, 0, 0, 1.05), kings.indexOf(face), kings.length, 24),
        z: 20 + depth,
        look: 'spare',
      };
    return { ...within(MIDDLE, 0, 0, 0.8), z: depth + 1 };
  }
  const shown = shownIn(pile).find(({ card }) => card === face);
  if (shown) return { ...within(shown.frame, 0, 0, 0.96), z: 20 + depth, look: 'shown' };
  if (face) return { ...within(pileFrame(hour), 0, -52), z: 10, look: 'spare' };
  return { ...within(pileFrame(hour), 0, -24 - depth * 3, 0.94), z: 5 - depth, look: 'behind' };
}

/** The face-down cards to the left and those that are home to the right, until all four can fan out. */
function whileRunning({ part, depth }: Spot, pile: Pile): Pose {
  const frame = pile.name === `h${CENTRE}` ? within(MIDDLE, 0, 0, 1.4) : pileFrame(pileNumber(pile.name));
  if (part !== 'placed') return { ...within(frame, -38, -depth * 3), z: part === 'inPlay' ? 40 : depth + 1 };
  return { ...fanned(within(frame, 0, 0, 0.94), depth, 4, 23), z: 20 + depth };
}

export function layoutOf(table: Table, started: boolean): Layout {
  const size = 2 * RIM_RADIUS + 16;
  const pose = started ? whileRunning : whileSolving;
  return { width: size, height: size, stock: MIDDLE, pose: (spot) => pose(spot, pileAt(table, spot.pile)) };
}

/** Milliseconds that the longest cascade takes, with a breath after it. */
export const CASCADE = 1900;
