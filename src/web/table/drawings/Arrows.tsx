import '../../board/arrows.css';
import type { JSX } from 'preact';
import { CENTRE } from '../../../engine/table.ts';
import type { Point } from '../../board/layout.ts';
import type { PileLayout } from '../../board/piles.ts';

interface Props {
  readonly layout: Pick<PileLayout, 'anchor'>;
  /** For each hour from 1, the pile its bottom card belongs to. */
  readonly arrows: readonly number[];
  /** These arrows are drawn bold. */
  readonly loops: readonly (readonly number[])[];
  /** Leaves out the arrows that are on no loop. */
  readonly loopsOnly?: boolean;
}

const MIDDLE = { x: 0, y: 0.01 };

/** The point so far ahead on the way to another, and so far to the left of that way. */
function along(from: Point, to: Point, ahead: number, left = 0): Point {
  const length = Math.hypot(to.x - from.x, to.y - from.y) || 1;
  const [x, y] = [(to.x - from.x) / length, (to.y - from.y) / length];
  return { x: from.x + x * ahead + y * left, y: from.y + y * ahead - x * left };
}

/** The four points of a cubic curve. Every arrow keeps to the left, so that two between the same piles part. */
function curve(from: Point, to: Point, toCentre: boolean): readonly [Point, Point, Point, Point] {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  if (length === 0)
    return [
      along(from, MIDDLE, 0, 20),
      along(from, MIDDLE, 125, 80),
      along(from, MIDDLE, 125, -80),
      along(from, MIDDLE, 14, -24),
    ];
  if (toCentre) return [from, from, from, along(to, from, Math.min(104, length / 1.8))];
  // Short arrows bow far inwards, or they would be all head.
  const inward = (point: Point) => along(point, MIDDLE, Math.max(10, 95 - length / 4));
  const [first, second] = [inward(along(from, to, length / 4, 22)), inward(along(from, to, length * 0.75, 22))];
  return [along(from, first, 6, 8), first, second, along(to, second, 26, -8)];
}

/** An arrow from each hour to the pile of its bottom card, as SVG in table units. */
export function Arrows({ layout, arrows, loops, loopsOnly }: Props): JSX.Element {
  const looping = loops.flat();
  const others = arrows.map((_, i) => i + 1).filter((hour) => !loopsOnly && !looping.includes(hour));
  return (
    <>
      {[...others, ...looping].map((hour, order) => {
        const pile = arrows[hour - 1] ?? CENTRE;
        const [start, first, second, end] = curve(layout.anchor(hour), layout.anchor(pile), pile === CENTRE);
        const line = `M${start.x} ${start.y}C${first.x} ${first.y} ${second.x} ${second.y} ${end.x} ${end.y}`;
        const angle = (Math.atan2(end.y - second.y, end.x - second.x) * 180) / Math.PI;
        const bold = looping.includes(hour);
        return (
          <g key={`${hour}>${pile}`} class={`arrow ${bold ? 'loop' : ''}`} style={{ '--order': loopsOnly ? order : 0 }}>
            <path class="halo" d={line} />
            <path
              class="head"
              d="M14 0L-10-11-6 0-10 11Z"
              transform={`translate(${end.x} ${end.y}) rotate(${angle}) scale(${bold ? 1.45 : 1})`}
            />
            <path class="line" d={line} />
          </g>
        );
      })}
    </>
  );
}
