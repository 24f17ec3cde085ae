// What stands behind the gondolas. It runs past the board's edges, to fill any screen.
import type { JSX } from 'preact';
import { HOURS } from '../../../engine/table.ts';
import { polar } from '../../../web/board/layout.ts';
import { WHEEL_RADIUS } from './layout.ts';

const GROUND = 372;
const INNER_RADIUS = 205;
/** The axle is above the middle of the board, since the gondolas hang below the rim. */
const AXLE = -25;

/** Irrational steps scatter the stars evenly, and the same way every time. */
function stars(first: number): string {
  const share = (n: number, step: number) => (n * n * step) % 1;
  const numbers = Array.from({ length: 90 }, (_, i) => first + i);
  return numbers
    .map((n) => `M${Math.round(share(n, Math.SQRT2) * 2200 - 800)} ${Math.round(share(n, Math.PI) * 680 - 385)}h0`)
    .join('');
}

function Tent({ x, scale, colour }: { readonly x: number; readonly scale: number; readonly colour: string }) {
  return (
    <g transform={`translate(${x} ${GROUND + 12}) scale(${scale})`} fill={colour}>
      <path d="M-50 0L-46-42H46L50 0ZM-58-40Q-18-58 0-88Q18-58 58-40ZM-1-86V-108L20-101 1-95V-86Z" />
      <path d="M-38 0L-35-40H-22L-24 0ZM38 0L35-40H22L24 0ZM-35-40L0-88-12-40ZM35-40L0-88 12-40Z" fill="#d9c9d6" />
      <path d="M-15 0Q-4-14 0-34Q4-14 15 0Z" fill="#ffd97d" />
    </g>
  );
}

export function Stars(): JSX.Element {
  return (
    <g class="scenery stars">
      <path d={stars(1)} stroke-width="3.5" />
      <path d={stars(100)} stroke-width="2" />
    </g>
  );
}

function Lights({ radius, bulbs }: { readonly radius: number; readonly bulbs: number }) {
  const dots = { r: radius, pathLength: bulbs, 'stroke-dasharray': '0 1' };
  return (
    <>
      <circle class="girder" r={radius} />
      <circle class="halos" {...dots} />
      <circle class="bulbs" {...dots} />
    </>
  );
}

export function Fairground(): JSX.Element {
  const point = (hour: number, distance: number) => Object.values(polar(hour, distance)).join(' ');
  const spokes = HOURS.map((hour) => `M0 0L${point(hour, WHEEL_RADIUS)}`).join('');
  const braces = HOURS.map(
    (hour) => `M${point(hour, WHEEL_RADIUS)}L${point(hour + 0.5, INNER_RADIUS)}L${point(hour + 1, WHEEL_RADIUS)}`,
  ).join('');
  return (
    <>
      <Stars />
      <g class="scenery">
        <path class="moon" d="M-318-372A38 38 0 1 0-280-318A33 33 0 0 1-318-372Z" />
        <path class="hills" d="M-3000 340H-1100Q-750 250-420 320T200 330 800 310 1500 340H3000V2000H-3000Z" />
        <Tent x={-590} scale={1.1} colour="#7a55b8" />
        <Tent x={660} scale={1.05} colour="#b8405e" />
        <Tent x={470} scale={1.35} colour="#2f7f9b" />
        <Tent x={-312} scale={0.95} colour="#b8405e" />
        <Tent x={312} scale={0.95} colour="#7a55b8" />
        <path class="ground" d={`M-3000 ${GROUND + 10}H3000V2000H-3000Z`} />
      </g>
      <path class="stand" d={`M-150 ${GROUND + 8}L0 ${AXLE}L150 ${GROUND + 8}M-84 205H84`} />
      <g transform={`translate(0 ${AXLE})`}>
        <path class="spokes" d={spokes + braces} />
        <Lights radius={INNER_RADIUS} bulbs={48} />
        <Lights radius={WHEEL_RADIUS} bulbs={84} />
      </g>
    </>
  );
}
