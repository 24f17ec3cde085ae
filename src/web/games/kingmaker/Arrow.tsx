import type { JSX } from 'preact';
import { at } from '../../../cards/card.ts';
import { type Point, polar } from '../../board/layout.ts';
import { HOUR_RADIUS } from './layout.ts';

/** How near the middle an arrow passes, by the hours between its ends. None comes near enough to cross the Kings. */
const NEAREST = [0, 108, 100, 92, 82, 80, 72];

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

function towards(from: Point, to: Point, distance: number): Point {
  const share = distance / Math.hypot(to.x - from.x, to.y - from.y);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** The points that pull a cubic curve from one hour round to another. Clockwise arrows keep outside the others. */
function pulls({ from, to, lane = 0, clear = 0 }: Way): readonly [Point, Point] {
  if (from === to) return [polar(from - 1.25, 84), polar(from + 1.25, 84)];
  const steps = 6 - ((from - to + 18) % 12);
  const nearest = Math.max(clear, at(NEAREST, Math.abs(steps))) + (steps > 0 ? 11 : -9) + lane * 9;
  const chord = HOUR_RADIUS * Math.cos((steps * Math.PI) / 12);
  const reach = (4 * nearest - chord) / 3;
  const [bend, straight] = [polar(from + steps / 2, reach), polar(from + steps / 2, chord)];
  const pull = ({ x, y }: Point) => ({ x: bend.x + (x - straight.x) * 0.36, y: bend.y + (y - straight.y) * 0.36 });
  return [pull(polar(from, HOUR_RADIUS)), pull(polar(to, HOUR_RADIUS))];
}

/** From an hour to one that it waits for, between the numerals and round the centre. */
export function Arrow(way: Way): JSX.Element {
  const [first, second] = pulls(way);
  // It keeps to one side of both numerals, so that it parts from an arrow that comes the other way.
  const side = way.from === way.to ? 0 : 0.13 - (way.lane ?? 0) * 0.1;
  const start = towards(polar(way.from + side, HOUR_RADIUS), first, 36);
  const end = towards(polar(way.to - side, HOUR_RADIUS), second, 49);
  const angle = (Math.atan2(end.y - second.y, end.x - second.x) * 180) / Math.PI;
  return (
    <g class={`way ${way.look}`} style={{ '--delay': `${way.delay ?? 0}s` }}>
      <path d={`M${start.x} ${start.y}C${first.x} ${first.y} ${second.x} ${second.y} ${end.x} ${end.y}`} />
      <path class="head" d="M14 0L-9-11-5 0-9 11Z" transform={`translate(${end.x} ${end.y}) rotate(${angle})`} />
    </g>
  );
}
