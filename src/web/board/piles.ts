// The thirteen piles of a Clock-like game: where they stand, and how the cards lie in each.

import { at } from '../../cards/card.ts';
import type { Spot } from '../../engine/changes.ts';
import { countsOf } from '../../engine/counts.ts';
import { CENTRE, HOURS, type Pile, pileAt, pileNumber, type Table } from '../../engine/table.ts';
import { largestGrid } from './grid.ts';
import { type Frame, type Layout, type Point, type Pose, polar, within, type Zone, zoneAt } from './layout.ts';

export const PILES: readonly number[] = [...HOURS, CENTRE];

/** How the cards of one pile lie, given the pile's frame. */
export type Arrangement = (frame: Frame, spot: Spot, pile: Pile, suits: number) => Pose;

export interface PileLayout extends Layout {
  frame(hour: number): Frame;
  /** The area that a press or a drop on the pile may fall in. */
  zone(hour: number): Zone;
  /** Where an arrow leaves or meets the pile. */
  anchor(hour: number): Point;
  /** Where the card in play is held up, if not on its pile. */
  readonly cardHolder?: Frame;
}

/** The z of the lowest waiting card. Placed cards lie below it. */
export const WAITING_Z = 20;
/** How far a placed card shows beyond its pile. */
const SHOWING = 36;

/** Face down in a stack, with the placed cards showing from underneath. */
export const stacked: Arrangement = (frame, { part, depth }, pile, suits) => {
  if (part === 'inPlay') return { ...within(frame, 0, 4, 1.05), z: 82, look: 'in-play' };
  if (part === 'waiting') return { ...within(frame, 0, depth * 1.2 - 1), z: WAITING_Z + depth };
  const finished = pile.placed.length === suits;
  const rest = finished ? within(frame, 0, -18 - depth * 4) : within(frame, 0, -SHOWING - depth * 2);
  return { ...rest, z: 9 - depth, entry: within(frame, 0, 128) };
};

/** Every waiting card in view, the bottom one first. */
export const spread: Arrangement = (frame, spot, pile, suits) => {
  const { part, depth } = spot;
  if (part === 'placed') return { ...stacked(frame, spot, pile, suits), look: 'dimmed' };
  const cards = pile.waiting.length;
  const z = WAITING_Z + depth;
  if (part === 'inPlay' || cards === 1) return { ...within(frame, 0, -2, 0.96), z };
  if (cards === 2) return { ...within(frame, 0, depth ? -63 : 25, 0.62), z };
  const x = cards === 3 && depth === 0 ? 0 : depth % 2 === cards % 2 ? -29 : 29;
  return { ...within(frame, x, depth < cards - 2 ? 17 : -64, 0.56), z };
};

export const DIAL_RADIUS = 182;
export const RIM_RADIUS = 378;
const PILE_RADIUS = 264;
const MIDDLE: Frame = { x: 0, y: 0, angle: 0, scale: 1 };

/** The centre has four thrones. Once a King has come, each of its cards lies on one, and a King takes the empty one. */
export function throneFrame(place: number): Frame {
  return { x: at([-32, 32, -32, 32], place), y: at([-44, -44, 44, 44], place), angle: 0, scale: 0.6 };
}

function dialFrame(hour: number): Frame {
  return hour === CENTRE
    ? MIDDLE
    : { ...polar(hour, PILE_RADIUS), angle: (hour > 6 ? hour - 12 : hour) * 30, scale: 1 };
}

/** Round the clock. `centreScale` shrinks the centre pile to leave room for the Kings. */
export function dialLayout(table: Table, arrange: Arrangement = stacked, centreScale = 0.78): PileLayout {
  const { suits, kings } = countsOf(table);
  return {
    width: 2 * RIM_RADIUS + 16,
    height: 2 * RIM_RADIUS + 16,
    stock: { ...MIDDLE, scale: centreScale },
    frame: dialFrame,
    zone: (hour) =>
      hour === CENTRE
        ? { ...zoneAt(MIDDLE, 208, 208), round: true }
        : zoneAt(within(dialFrame(hour), 0, -18), 108, 184),
    anchor: (hour) => (hour === CENTRE ? MIDDLE : polar(hour, DIAL_RADIUS + 10)),
    pose(spot) {
      const hour = pileNumber(spot.pile);
      const pose = (frame: Frame) => arrange(frame, spot, pileAt(table, spot.pile), suits);
      if (hour !== CENTRE) return pose(dialFrame(hour));
      if (spot.part === 'placed') return { ...throneFrame(spot.depth), z: 9 };
      if (kings > 0 && arrange === stacked && spot.part === 'waiting')
        return { ...throneFrame(suits - 1 - spot.depth), z: 9 };
      return pose({ ...MIDDLE, scale: spot.part === 'inPlay' ? 0.9 : centreScale });
    },
  };
}

/** The same layout with the card in play held up in a holder, or else the Kings fanned out there. */
export function withCardHolder(layout: PileLayout, cardHolder: Frame, kingsAside: boolean): PileLayout {
  return {
    ...layout,
    cardHolder,
    pose(spot) {
      if (spot.part === 'inPlay') return { ...cardHolder, z: 40, look: 'held-up' };
      if (!kingsAside || pileNumber(spot.pile) !== CENTRE) return layout.pose(spot);
      const side = spot.depth - 1.5;
      return { ...within(cardHolder, side * 7, 0, 0.64, side * 6), z: 40 + spot.depth };
    },
  };
}

const CELL = { width: 114, height: 198 };

/** Upright in rows, as Travellers is laid out, in whichever grid makes the cards largest. */
export function rowsLayout(table: Table, aspect: number, arrange: Arrangement = stacked): PileLayout {
  const { suits } = countsOf(table);
  const { width, height, cell } = largestGrid(CENTRE, CELL, [4, 5, 7, 13], aspect);
  // The placed cards show above a pile, so it stands low in its cell.
  const frame = (hour: number) => within(cell(hour), 0, 10);
  return {
    width: width + 4,
    height: height + 8,
    stock: frame(CENTRE),
    frame,
    zone: (hour) => zoneAt(within(frame(hour), 0, -10), 112, 198),
    anchor: frame,
    pose: (spot) => arrange(frame(pileNumber(spot.pile)), spot, pileAt(table, spot.pile), suits),
  };
}
