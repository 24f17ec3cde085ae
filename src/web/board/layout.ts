// Geometry is in table units, in which a card is 100 × 140, measured from the middle of the board.
import type { Spot } from '../../engine/changes.ts';

export const CARD_WIDTH = 100;
export const CARD_HEIGHT = 140;

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Where something stands: its middle, its turn clockwise in degrees, and its size. */
export interface Frame extends Point {
  readonly angle: number;
  readonly scale: number;
}

export interface Pose extends Frame {
  /** Higher is nearer; below `LIFTED`. */
  readonly z: number;
  /** A card that arrives here lands at this frame first, and then slides under. */
  readonly entry?: Frame;
  /** Classes for the card's element. */
  readonly look?: string;
  /** Its turn in an effect that runs round the table, as `--beat` for styles. */
  readonly beat?: number;
}

export const LIFTED = 100;

export interface Zone extends Point {
  readonly width: number;
  readonly height: number;
  readonly angle: number;
  readonly round?: boolean;
}

export interface Layout {
  readonly width: number;
  readonly height: number;
  /** Where the cards are dealt from. */
  readonly stock: Frame;
  pose(spot: Spot): Pose;
}

/** The point at a distance from the middle, in the direction of an hour. */
export function polar(hour: number, distance: number): Point {
  const turn = (hour * Math.PI) / 6;
  return { x: distance * Math.sin(turn), y: -distance * Math.cos(turn) };
}

/** A frame given in another frame's own units, where up is away from the middle of the dial. */
export function within(outer: Frame, x: number, y: number, scale = 1, angle = 0): Frame {
  const turn = (outer.angle * Math.PI) / 180;
  return {
    x: outer.x + outer.scale * (x * Math.cos(turn) - y * Math.sin(turn)),
    y: outer.y + outer.scale * (x * Math.sin(turn) + y * Math.cos(turn)),
    angle: outer.angle + angle,
    scale: outer.scale * scale,
  };
}

export function zoneAt({ x, y, angle, scale }: Frame, width: number = CARD_WIDTH, height: number = CARD_HEIGHT): Zone {
  return { x, y, angle, width: width * scale, height: height * scale };
}

/** How far a point lies outside a zone; 0 inside it. */
export function distanceTo(zone: Zone, point: Point): number {
  const { x, y } = within({ x: 0, y: 0, angle: -zone.angle, scale: 1 }, point.x - zone.x, point.y - zone.y);
  return Math.hypot(Math.max(0, Math.abs(x) - zone.width / 2), Math.max(0, Math.abs(y) - zone.height / 2));
}

/** An SVG transform that draws in a frame's own units. */
export function svgTransform({ x, y, angle, scale }: Frame): string {
  return `translate(${x} ${y}) rotate(${angle}) scale(${scale})`;
}
