// The round clock on the left of the page, and the cards that lie on it.
import { type Card, indexOfRank, isRed, rankOf, SUIT_SYMBOLS, suitOf } from '../cards/card.ts';
import { CENTRE } from '../engine/table.ts';
import type { Canvas, Ink, Stroke } from './canvas.ts';

/** The column where the space beside the clock begins. */
export const PANEL = 48;

/** A character is about twice as high as it is wide, so this ellipse looks round. */
const DIAL = { x: 23, y: 10.5, across: 19, down: 8 };
const INSIDE = 4;

/** A pile: a frame round a few characters, with words let into its top and bottom edges. */
export interface Tile {
  readonly inside: readonly Stroke[];
  /** Four, unless told. */
  readonly width?: number;
  readonly head?: string | undefined;
  readonly foot?: readonly Stroke[];
  readonly ink?: Ink;
  /** Marked by a heavy frame as well as by colour. */
  readonly marked?: boolean;
}

export function shortName(card: Card): string {
  return indexOfRank(rankOf(card)) + SUIT_SYMBOLS[suitOf(card)];
}

export function faceInk(card: Card): Ink {
  return isRed(card) ? 'redFace' : 'blackFace';
}

export function face(card: Card, width: number = INSIDE): Stroke {
  return { text: shortName(card).padStart(3).padEnd(width), ink: faceInk(card) };
}

/** `reach` is 0 at the centre and 1 on the ring of hours. */
function pointAt(hour: number, reach: number): [x: number, y: number] {
  const angle = (hour * Math.PI) / 6;
  // Rounded, or a hand that points straight down would waver between two columns of dots.
  const scaled = (part: number) => Number(part.toFixed(6)) * reach;
  return [DIAL.x + scaled(Math.sin(angle)) * DIAL.across, DIAL.y - scaled(Math.cos(angle)) * DIAL.down];
}

export function drawRim(canvas: Canvas): void {
  for (let step = 0; step < 360; step++) canvas.dot(...pointAt(step / 30, 1), 'faint');
}

export function drawSpoke(canvas: Canvas, hour: number, ink: Ink): void {
  if (hour !== CENTRE) for (let step = 0; step < 50; step++) canvas.dot(...pointAt(hour, step / 50), ink);
}

export function drawTile(canvas: Canvas, hour: number, tile: Tile): void {
  const { inside, width = INSIDE, head = hour === CENTRE ? 'K' : String(hour), foot = [], marked } = tile;
  const [centreX, centreY] = pointAt(hour, hour === CENTRE ? 0 : 1);
  // Rounding away from the middle keeps the two halves of the clock alike.
  const x = DIAL.x + Math.sign(centreX - DIAL.x) * Math.round(Math.abs(centreX - DIAL.x) + 0.01) - width / 2 - 1;
  const y = Math.floor(centreY) - 1;
  const ink = tile.ink ?? (marked ? 'gold' : 'plain');
  const [topLeft, topRight, bottomLeft, bottomRight, level = '', upright] = marked ? '┏┓┗┛━┃' : '╭╮╰╯─│';
  canvas.write(x, y, { text: topLeft + level.repeat(width) + topRight, ink });
  canvas.write(x, y + 1, { text: `${upright}${' '.repeat(width)}${upright}`, ink });
  canvas.write(x, y + 2, { text: bottomLeft + level.repeat(width) + bottomRight, ink });
  canvas.write(x + 1 + Math.ceil((width - head.length) / 2), y, { text: head, ink: ink === 'plain' ? 'bold' : ink });
  canvas.write(x + 1, y + 1, ...inside);
  canvas.write(x + 1, y + 2, ...foot);
}

/** The card in play, large, beside the clock; with no card, a back. */
export function drawLargeCard(canvas: Canvas, card: Card | undefined): void {
  const name = card ? shortName(card) : '';
  const pip = `    ${name.slice(-1)}    `;
  const rows = card
    ? [` ${name}`.padEnd(9), ' '.repeat(9), pip, ' '.repeat(9), `${name} `.padStart(9)]
    : Array<string>(5).fill('▒'.repeat(9));
  const edge = { text: '│' };
  canvas.write(PANEL + 2, 2, { text: `╭${'─'.repeat(9)}╮` });
  for (const [i, text] of rows.entries())
    canvas.write(PANEL + 2, 3 + i, edge, { text, ink: card ? faceInk(card) : 'back' }, edge);
  canvas.write(PANEL + 2, 8, { text: `╰${'─'.repeat(9)}╯` });
}
