// The child's clock, apart from its cards.
import type { JSX } from 'preact';
import { FULL_CLOCK, makeCard } from '../../../cards/card.ts';
import { CENTRE, HOURS } from '../../../engine/table.ts';
import { CROWN } from '../../../web/board/dial.ts';
import { polar } from '../../../web/board/layout.ts';
import { pipsOf } from '../../../web/board/pips.ts';
import { CardFace } from '../../../web/table/drawings/CardFace.tsx';
import { HOUR_RADIUS, RIM_RADIUS } from './layout.ts';

const HUB_RADIUS = 140;

/** The dial is painted only as far as the clock has grown. The hours still to come are faint in their places. */
export function GrowingDial({ hours }: { readonly hours: number }): JSX.Element {
  const painted = hours === FULL_CLOCK ? hours : hours + 0.3;
  // A circle's outline starts at three o'clock. Turned back so, it starts a little after twelve.
  const arc = { pathLength: FULL_CLOCK, transform: 'rotate(-79.5)', style: { strokeDasharray: `${painted} 12` } };
  return (
    <g class="growing-dial">
      <circle class="to-come" r={RIM_RADIUS - 6} />
      {HOURS.slice(hours).map((hour) => (
        <text key={hour} {...polar(hour, HOUR_RADIUS)} dy="24">
          {hour}
        </text>
      ))}
      <circle class="painted" r={RIM_RADIUS / 2 + 50} stroke-width={RIM_RADIUS - 104} {...arc} />
      <circle class="rim" r={RIM_RADIUS - 6} {...arc} />
      <circle class="hub" r={HUB_RADIUS} />
    </g>
  );
}

/** In the pattern of the card's own pips. */
function Dots({ rank }: { readonly rank: number }) {
  const pips = pipsOf(rank);
  const reach = Math.max(1, ...pips.map(({ y }) => y));
  const radius = rank <= 3 ? 11.5 : rank <= 6 ? 9.5 : rank <= 8 ? 7.2 : 6.6;
  const height = rank === 2 || rank === 4 ? 17 : rank <= 6 ? 28 : 35;
  const width = rank <= 6 ? 11.5 : 13;
  return (
    <g class="dots" transform={`translate(${rank === 10 ? 26 : 21})`}>
      {pips.map(({ x, y }) => (
        <circle key={`${x} ${y}`} cx={Math.sign(x) * width} cy={(y / reach) * height} r={radius} />
      ))}
    </g>
  );
}

/** The head and shoulders of the figure on the card. */
function Portrait({ rank }: { readonly rank: number }) {
  return (
    <svg x="-36" y="-18" width="72" height="66" viewBox="-26 -54 54 49.5" aria-hidden="true">
      <CardFace card={makeCard(rank, 'H')} inset />
    </svg>
  );
}

interface PocketProps {
  readonly hour: number;
  /** The child does not know this rank yet. */
  readonly learning: boolean;
}

/** The front of an hour, 100 units square: its number, with dots to count or the picture to match. */
export function Pocket({ hour, learning }: PocketProps): JSX.Element {
  const hasPicture = hour > 10;
  const hasDots = learning && !hasPicture;
  return (
    <svg viewBox="-52 -52 104 104" aria-hidden="true">
      <rect x="-50" y="-50" width="100" height="100" rx="14" />
      {hasPicture && <Portrait rank={hour} />}
      {hasDots && <Dots rank={hour} />}
      {hour === CENTRE ? (
        <path class="crown" d={CROWN} transform="translate(0 -35) scale(1.25)" />
      ) : hasPicture ? (
        <text y="-20" font-size="36">
          {hour}
        </text>
      ) : hasDots ? (
        <text x={hour === 10 ? -22 : -25} y={hour === 10 ? 16 : 22} font-size={hour === 10 ? 45 : 62}>
          {hour}
        </text>
      ) : (
        <text y="27" font-size="76">
          {hour}
        </text>
      )}
    </svg>
  );
}

/** The dial as a real clock: the short hand on the hour and the long one on twelve. */
export function Hands({ hour }: { readonly hour: number }): JSX.Element {
  return (
    <g key={hour} class="time">
      <circle class="cover" r={HUB_RADIUS - 4} />
      <g transform="scale(2.1)">
        <path class="minute-hand" d="M0-112L7-92 5 16H-5L-7-92Z" />
        <path class="hour-hand" d="M0-86L15-58 7-50 8 14H-8L-7-50-15-58Z" transform={`rotate(${hour * 30})`} />
        <circle class="boss" r="11" />
      </g>
    </g>
  );
}
