// The dial stands above the columns or beside them, whichever makes the cards larger.
import { columnsOf, fits } from '../../../analysis/solver/columns.ts';
import { at, type Deck } from '../../../cards/card.ts';
import { COLUMNS } from '../../../games/grandfather.ts';
import { isHour, type PileName, pileAt, pileNumber, type Table } from '../../../games/table.ts';
import { CARD_HEIGHT, CARD_WIDTH, type Frame, type Layout, polar, within, type Zone } from '../../board/layout.ts';
import { RIM_RADIUS } from '../../board/piles.ts';

const PITCH = 106;
const COLUMNS_WIDTH = COLUMNS * PITCH;
/** Between the dial and the columns, and above the columns for their numbers. */
const GAP = 36;
const DIAL_SIZE = 2 * RIM_RADIUS + 12;
/** The nearest that upright cards can stand round the dial without touching. */
const HOUR_RADIUS = 290;
const SMALLEST_DIAL = 0.76;
/** How much of a covered card shows when there is room: enough for a finger. */
const STEP = 66;
/** Enough to read a card that cannot be picked up. */
const INDEX_STEP = 46;
const SHORTEST_COLUMN = 480;

export interface GrandfatherLayout extends Layout {
  readonly dial: Frame;
  /** The columns are gone, and the finished clock has the whole board. */
  readonly cleared: boolean;
  /** Where a pile's card lies, counting from 0 at the bottom. */
  frame(pile: PileName, depth: number): Frame;
  /** From the top edge of one card of a column to that of a later one, or to the column's end. */
  span(column: PileName, from: number, to?: number): Zone;
}

const clamp = (value: number, least: number, most: number) => Math.min(most, Math.max(least, value));

function above(aspect: number) {
  const width = COLUMNS_WIDTH;
  const height = clamp(width / aspect, SMALLEST_DIAL * DIAL_SIZE + GAP + SHORTEST_COLUMN, 1700);
  const scale = clamp((height * 0.55) / DIAL_SIZE, SMALLEST_DIAL, width / DIAL_SIZE);
  const dial = { x: 0, y: (scale * DIAL_SIZE - height) / 2, angle: 0, scale };
  return { width, height, dial, top: scale * DIAL_SIZE + GAP - height / 2 };
}

function beside(aspect: number) {
  // A wide room is better spent on the dial than left empty.
  const scale = clamp((COLUMNS_WIDTH + GAP) / Math.max(0.1, aspect - 1) / DIAL_SIZE, SMALLEST_DIAL, 1);
  const width = scale * DIAL_SIZE + GAP + COLUMNS_WIDTH;
  const height = clamp(width / aspect, scale * DIAL_SIZE, DIAL_SIZE);
  const dial = { x: (scale * DIAL_SIZE - width) / 2, y: 0, angle: 0, scale };
  return { width, height, dial, top: GAP - height / 2 };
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
  const [tall, wide] = [above(aspect), beside(aspect)];
  const extent = ({ width, height }: typeof tall) => Math.max(width / aspect, height);
  const { width, height, top, ...usual } = extent(tall) <= extent(wide) ? tall : wide;
  const columns = columnsOf(table);
  const cleared = columns.flat().length === 0;
  const dial = cleared ? { x: 0, y: 0, angle: 0, scale: Math.min(width, height) / DIAL_SIZE } : usual.dial;
  const size = (column: PileName) => pileAt(table, column).waiting.length;

  function frame(pile: PileName, depth: number): Frame {
    if (isHour(pile)) {
      const { x, y } = polar(pileNumber(pile), HOUR_RADIUS);
      return within(dial, x, y);
    }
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
    stock: dial,
    frame,
    span,
    pose: ({ pile, depth }) => ({ ...frame(pile, depth), z: depth + 1 }),
  };
}
