// The dial stands above the columns or beside them, whichever makes the cards larger.

import { at, type Deck } from '../../../cards/card.ts';
import { isHour, type PileName, pileAt, pileNumber, type Table } from '../../../engine/table.ts';
import {
  CARD_HEIGHT,
  CARD_WIDTH,
  type Frame,
  type Layout,
  polar,
  within,
  type Zone,
} from '../../../web/board/layout.ts';
import { RIM_RADIUS } from '../../../web/board/piles.ts';
import { COLUMNS } from '../rules.ts';
import { columnsOf, fits } from '../solver/columns.ts';

const PITCH = 106;
const COLUMNS_WIDTH = COLUMNS * PITCH;
/** Between the dial and the columns, and above the columns for their numbers. */
const GAP = 36;
const DIAL_SIZE = 2 * RIM_RADIUS + 12;
/** The nearest that upright cards can stand round the dial without touching. */
const HOUR_RADIUS = 290;
/** The tags ride the edge of the ivory face, between the numerals and the cards. */
const TAG_RADIUS = 177;
export const TAG: { readonly width: number; readonly height: number } = { width: 84, height: 50 };
const SQUAT_CELL = { width: 166, height: 114 };
const SQUAT_HEIGHT = 3 * SQUAT_CELL.height + 16;
const SMALLEST_DIAL = 0.76;
const LARGEST_DIAL = 1.1;
/** How much of a covered card shows when there is room: enough for a finger. */
const STEP = 76;
/** Enough to read a card that cannot be picked up. */
const INDEX_STEP = 46;
/** The least that shows a card's rank and suit whole. */
const READABLE_STEP = 36;
const SHORTEST_COLUMN = 480;

export interface GrandfatherLayout extends Layout {
  readonly dial: Frame;
  /** The columns are gone, and the finished clock has the whole board. */
  readonly cleared: boolean;
  /** A column is too long to be read under the dial, so the clock is squashed to the shape of a mantel clock. */
  readonly squat: boolean;
  /** Where an hour shows the card that it needs. */
  tag(hour: number): Frame;
  /** Where a pile's card lies, counting from 0 at the bottom. */
  frame(pile: PileName, depth: number): Frame;
  /** From the top edge of one card of a column to that of a later one, or to the column's end. */
  span(column: PileName, from: number, to?: number): Zone;
}

const clamp = (value: number, least: number, most: number) => Math.min(most, Math.max(least, value));

/** The height of columns whose longest has so many cards, all of them readable. */
const heightFor = (cards: number) => GAP + (cards - 1) * READABLE_STEP + CARD_HEIGHT + 4;

function above(aspect: number, longest: number) {
  const width = COLUMNS_WIDTH;
  const room = clamp(width / aspect, SMALLEST_DIAL * DIAL_SIZE + GAP + SHORTEST_COLUMN, 1700);
  const squat = room - heightFor(longest) < SMALLEST_DIAL * DIAL_SIZE;
  const height = Math.max(room, SQUAT_HEIGHT + heightFor(longest));
  const scale = clamp(
    Math.min(height * 0.55, height - heightFor(longest)) / DIAL_SIZE,
    SMALLEST_DIAL,
    width / DIAL_SIZE,
  );
  const clock = squat ? SQUAT_HEIGHT : scale * DIAL_SIZE;
  const dial = { x: 0, y: (clock - height) / 2, angle: 0, scale: squat ? 1 : scale };
  return { width, height, dial, squat, top: clock + GAP - height / 2 };
}

function beside(aspect: number, longest: number) {
  // A wide room is better spent on the dial than left empty.
  const filling = (COLUMNS_WIDTH + GAP) / Math.max(0.1, aspect - 1);
  const spare = Math.min(heightFor(longest), heightFor(longest) * aspect - COLUMNS_WIDTH - GAP);
  const scale = clamp(Math.max(filling, spare) / DIAL_SIZE, SMALLEST_DIAL, LARGEST_DIAL);
  const width = scale * DIAL_SIZE + GAP + COLUMNS_WIDTH;
  const height = Math.max(clamp(width / aspect, scale * DIAL_SIZE, LARGEST_DIAL * DIAL_SIZE), heightFor(longest));
  const dial = { x: (scale * DIAL_SIZE - width) / 2, y: 0, angle: 0, scale };
  return { width, height, dial, squat: false, top: GAP - height / 2 };
}

/** An hour's card and its tag: round the dial, or in the three rows of the squat clock. */
function hourPlaces(dial: Frame, squat: boolean, hour: number): { readonly card: Frame; readonly tag: Frame } {
  const out = (radius: number) => within(dial, polar(hour, radius).x, polar(hour, radius).y);
  if (!squat) return { card: out(HOUR_RADIUS), tag: out(TAG_RADIUS) };
  const across = at([0, 1, 1, 2, 2, 1, 0, -1, -2, -2, -1, -1], hour % 12);
  const down = at([-1, -1, 0, 0, 1, 1, 1, 1, 1, 0, 0, -1], hour % 12);
  const cell = within(dial, across * SQUAT_CELL.width, down * SQUAT_CELL.height);
  return { card: within(cell, -38, 0, 0.74), tag: within(cell, 38, 27, 0.88) };
}

/** How far down its column a card lies. In a long column the final run keeps its room for as long as it can. */
function offsetOf(cards: Deck, depth: number, room: number): number {
  const buried = Math.max(
    0,
    cards.findLastIndex((card, i) => i > 0 && !fits(card, cards[i - 1])),
  );
  const run = cards.length - 1 - buried;
  const even = Math.min(STEP, room / Math.max(1, buried + run));
  const close = clamp((room - run * STEP) / Math.max(1, buried), Math.min(INDEX_STEP, even), even);
  const open = Math.min(STEP, (room - buried * close) / Math.max(1, run));
  return Math.min(depth, buried) * close + Math.max(0, depth - buried) * open;
}

export function grandfatherLayout(table: Table, aspect: number): GrandfatherLayout {
  const columns = columnsOf(table);
  const longest = Math.max(...columns.map(({ length }) => length));
  const [tall, wide] = [above(aspect, longest), beside(aspect, longest)];
  const extent = ({ width, height }: typeof tall) => Math.max(width / aspect, height);
  const { width, height, top, squat, ...usual } = extent(tall) <= extent(wide) ? tall : wide;
  const cleared = longest === 0;
  const dial = cleared ? { x: 0, y: 0, angle: 0, scale: Math.min(width, height) / DIAL_SIZE } : usual.dial;
  const size = (column: PileName) => pileAt(table, column).waiting.length;

  function frame(pile: PileName, depth: number): Frame {
    if (isHour(pile)) return hourPlaces(dial, squat, pileNumber(pile)).card;
    const offset = offsetOf(at(columns, pileNumber(pile) - 1), depth, height / 2 - top - CARD_HEIGHT - 4);
    const x = width / 2 - COLUMNS_WIDTH + (pileNumber(pile) - 0.5) * PITCH;
    return { x, y: top + CARD_HEIGHT / 2 + offset, angle: 0, scale: 1 };
  }

  function span(column: PileName, from: number, to?: number): Zone {
    const { x, y } = frame(column, from);
    const end = frame(column, to ?? Math.max(0, size(column) - 1)).y + (to === undefined ? CARD_HEIGHT : 0);
    return { x, y: (y + end - CARD_HEIGHT) / 2, angle: 0, width: CARD_WIDTH + 4, height: end - y };
  }

  return {
    width,
    height,
    dial,
    cleared,
    squat,
    tag: (hour) => hourPlaces(dial, squat, hour).tag,
    stock: dial,
    frame,
    span,
    pose: ({ pile, depth }) => ({ ...frame(pile, depth), z: depth + 1 }),
  };
}
