// A drawing of the idea that each grade needs. Rings are loops, and discs are hours.
import type { JSX } from 'preact';
import { at } from '../../../cards/card.ts';
import { CROWN } from '../../../web/board/dial.ts';
import { lookOfLoop } from './Drawings.tsx';

type Spot = readonly [x: number, y: number];

interface Sketch {
  readonly rings: readonly (readonly [x: number, y: number, radius: number])[];
  readonly hours?: readonly Spot[];
  readonly crowns?: readonly Spot[];
  readonly crosses?: readonly Spot[];
  /** Hours with a King that is only supposed. */
  readonly supposed?: readonly Spot[];
  readonly arrow?: string;
}

// biome-ignore format: a sketch a line is easier to read.
const SKETCHES: readonly Sketch[] = [
  { rings: [[0, -28, 28], [0, 28, 28]], hours: [[-24, -42], [24, -42], [-24, 42], [24, 42]], crowns: [[0, 0]] },
  { rings: [[-10, -33, 24], [10, 33, 24]], crowns: [[-34, -33], [34, 33]], hours: [[14, -33], [-14, 33]], crosses: [[34, -6], [-34, 6]] },
  { rings: [[0, 0, 34]], crowns: [[-28, -20]], crosses: [[28, -20]], hours: [[0, 34]], arrow: 'M-4-42l11 8-11 8Z' },
  { rings: [[0, -28, 28], [0, 28, 28]], hours: [[24, -42], [-24, 42]], crowns: [[-24, -42], [24, 42]], crosses: [[0, 0]] },
  { rings: [[-8, -44, 18], [8, 0, 18], [-8, 44, 18]], crowns: [[-26, -44], [26, 0], [-26, 44]], hours: [[10, -44], [-10, 0], [10, 44]] },
  { rings: [[0, -40, 20], [0, 40, 20]], supposed: [[0, 0]], hours: [[-20, -40], [20, -40], [-20, 40], [20, 40]] },
  { rings: [[-22, -16, 22], [22, -16, 22], [0, 22, 22]], crowns: [[0, -16], [-11, 4]], hours: [[11, 4]] },
];

export function Idea({ grade }: { readonly grade: number }): JSX.Element {
  const { rings, hours = [], crowns = [], crosses = [], supposed = [], arrow } = at(SKETCHES, grade - 1);
  const each = (spots: readonly Spot[], look: string, drawing: JSX.Element) =>
    spots.map(([x, y]) => (
      <g key={`${x} ${y}`} class={look} transform={`translate(${x} ${y})`}>
        {drawing}
      </g>
    ));
  const king = (
    <>
      <circle r="12" />
      <path d={CROWN} transform="scale(.75)" />
    </>
  );
  const cross = (
    <>
      <circle r="10" />
      <path d="M-6-6L6 6M-6 6L6-6" />
    </>
  );
  return (
    <svg class="idea" viewBox="-50 -70 100 140" aria-hidden="true">
      <rect x="-50" y="-70" width="100" height="140" rx="8" />
      {rings.map(([x, y, radius], place) => (
        <circle key={place} class={`ring ${lookOfLoop(place)}`} cx={x} cy={y} r={radius} />
      ))}
      {arrow && <path class={`head ${lookOfLoop(0)}`} d={arrow} />}
      {each(hours, 'dark', <circle r="7" />)}
      {each(crowns, 'king', king)}
      {each(supposed, 'king supposed', king)}
      {each(crosses, 'cross', cross)}
    </svg>
  );
}
