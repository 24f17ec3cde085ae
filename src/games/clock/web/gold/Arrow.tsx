import './gold.css';
import type { JSX } from 'preact';
import { at } from '../../../../cards/card.ts';
import { type Point, polar } from '../../../../web/board/layout.ts';

/** How near the middle an arrow passes, by the hours between its ends. None comes near enough to cross the Kings. */
const NEAREST = [0, 96, 90, 80, 80, 82, 70];

export interface Way {
  readonly from: number;
  readonly to: number;
  /** Classes. */
  readonly look: string;
  /** Sets it beside another arrow between the same hours. */
  readonly lane?: number;
  /** How near the middle it may pass, if more lies there than a fan of Kings. */
  readonly clear?: number;
  /** Seconds before it appears. */
  readonly delay?: number;
}

/** The four points of a cubic curve. It ends squarely in front of its numerals, so neither can be mistaken. */
function curveOf({ from, to, lane = 0, clear = 0 }: Way): readonly [Point, Point, Point, Point] {
  if (from === to) return [polar(from - 0.25, 142), polar(from - 1.2, 66), polar(from + 1.2, 66), polar(to + 0.3, 130)];
  const steps = 6 - ((from - to + 18) % 12);
  // Clockwise arrows keep outside those that come the other way.
  const [side, out] = steps > 0 ? [0.17 + lane * 0.1, 12] : [0.16 - lane * 0.1, -9];
  const [start, end] = [polar(from + side, 140), polar(to - side, 127)];
  const nearest = Math.max(clear, at(NEAREST, Math.abs(steps))) + out + lane * 9;
  const chord = 133 * Math.cos(((steps - 2 * side) * Math.PI) / 12);
  const [bend, straight] = [polar(from + steps / 2, (4 * nearest - chord) / 3), polar(from + steps / 2, chord)];
  const pull = ({ x, y }: Point) => ({ x: bend.x + (x - straight.x) * 0.45, y: bend.y + (y - straight.y) * 0.45 });
  return [start, pull(start), pull(end), end];
}

/** From an hour to one that it waits for, between the numerals and round the centre. */
export function Arrow(way: Way): JSX.Element {
  const [start, first, second, end] = curveOf(way);
  const angle = (Math.atan2(end.y - second.y, end.x - second.x) * 180) / Math.PI;
  return (
    <g class={`way ${way.look}`} style={{ '--delay': `${way.delay ?? 0}s` }}>
      <path d={`M${start.x} ${start.y}C${first.x} ${first.y} ${second.x} ${second.y} ${end.x} ${end.y}`} />
      <path class="head" d="M14 0L-9-11-5 0-9 11Z" transform={`translate(${end.x} ${end.y}) rotate(${angle})`} />
    </g>
  );
}
