// A wider dial than Clock's, to make room for arrows, with the shown cards upright around it; and the pace of the gold.
import { type Card, KING, rankOf } from '../../../cards/card.ts';
import type { Spot } from '../../../games/changes.ts';
import { CENTRE, type Pile, pileAt, pileNumber, type Table } from '../../../games/table.ts';
import { type Frame, type Layout, type Pose, polar, within, type Zone } from '../../board/layout.ts';
import { RIM_RADIUS } from '../../board/piles.ts';

export const FACE_RADIUS = 219;
export const HOUR_RADIUS = 176;
/** A shown card's size, and how far it lies to one side at a fork. */
const [SCALE, FORK] = [0.57, 53];
const MIDDLE: Frame = { x: 0, y: 0, angle: 0, scale: SCALE };

const pileFrame = (hour: number): Frame => ({ ...MIDDLE, ...polar(hour, 297) });
const isKing = (face: Card | undefined) => face !== undefined && rankOf(face) === KING;

/** From the numeral out to the rim. */
export function hourZone(hour: number): Zone {
  return { ...polar(hour, 254), angle: hour * 30, width: 100, height: 236 };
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
  if (shown) return { ...within(shown.frame, 0, 0, 0.96), z: 20 + depth };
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

/** Seconds after the tap at which the gold reaches an hour. A long cascade runs faster. */
export function goldDelay(cascade: readonly number[], hour: number): number | undefined {
  return cascade.includes(hour) ? cascade.indexOf(hour) * Math.min(0.2, 1.4 / cascade.length) : undefined;
}
