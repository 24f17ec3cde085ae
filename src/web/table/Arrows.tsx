import './arrows.css';
import type { JSX } from 'preact';
import type { Loop } from '../../analysis/loops.ts';
import { CENTRE } from '../../games/table.ts';
import type { Point } from './layout.ts';
import type { PileLayout } from './piles.ts';

interface Props {
  readonly layout: Pick<PileLayout, 'anchor'>;
  /** For each hour from 1, the pile its bottom card belongs to. */
  readonly arrows: readonly number[];
  /** These arrows are drawn bold. */
  readonly loops: readonly Loop[];
  /** Leaves out the arrows that are on no loop. */
  readonly loopsOnly?: boolean;
}

function towards(from: Point, to: Point, distance: number): Point {
  const share = distance / (Math.hypot(to.x - from.x, to.y - from.y) || 1);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** The four points of a cubic curve. It bows to one side, so that two arrows between the same piles part. */
function curve(from: Point, to: Point, toCentre: boolean): readonly [Point, Point, Point, Point] {
  if (from.x === to.x && from.y === to.y) {
    const inward = towards(from, { x: 0, y: 0.01 }, 1);
    const [x, y] = [inward.x - from.x, inward.y - from.y];
    const aside = (side: number, ahead: number) => ({
      x: from.x + x * ahead - y * side,
      y: from.y + y * ahead + x * side,
    });
    return [aside(16, 0), aside(85, 125), aside(-85, 125), aside(-18, 10)];
  }
  const side = { x: (to.y - from.y) * 0.2, y: (from.x - to.x) * 0.2 };
  const bend = toCentre
    ? { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 }
    : { x: (from.x + to.x) * 0.3 + side.x, y: (from.y + to.y) * 0.3 + side.y };
  return [from, bend, bend, towards(to, bend, toCentre ? 84 : 16)];
}

/** An arrow from each hour to the pile of its bottom card, as SVG in table units. */
export function Arrows({ layout, arrows, loops, loopsOnly }: Props): JSX.Element {
  const looping = loops.flat();
  const hours = arrows.map((_, i) => i + 1).filter((hour) => !loopsOnly && !looping.includes(hour));
  return (
    <>
      {[...hours, ...looping].map((hour, order) => {
        const pile = arrows[hour - 1] ?? CENTRE;
        const [start, first, second, end] = curve(layout.anchor(hour), layout.anchor(pile), pile === CENTRE);
        const line = `M${start.x} ${start.y}C${first.x} ${first.y} ${second.x} ${second.y} ${end.x} ${end.y}`;
        const angle = (Math.atan2(end.y - second.y, end.x - second.x) * 180) / Math.PI;
        return (
          <g
            key={`${hour}>${pile}`}
            class={`arrow ${looping.includes(hour) ? 'loop' : ''}`}
            style={{ '--order': loopsOnly ? order : 0 }}
          >
            <path class="halo" d={line} />
            <path class="line" d={line} />
            <path
              class="head"
              d="M12 0L-14-13-9 0-14 13Z"
              transform={`translate(${end.x} ${end.y}) rotate(${angle})`}
            />
            <circle class="head" cx={start.x} cy={start.y} r="7" />
          </g>
        );
      })}
    </>
  );
}
