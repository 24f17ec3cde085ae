// One gondola, about 112 × 150 around the origin.
import './gondola.css';
import type { ComponentChildren, JSX } from 'preact';
import { at, indexOfRank } from '../../../cards/card.ts';
import { CENTRE } from '../../../engine/table.ts';
import { polar } from '../../../web/board/layout.ts';
import { CROWN } from '../../../web/table/drawings/Dial.tsx';
import { type Cabin, FUSE } from '../ride.ts';
import { type Mood, Rider } from './Rider.tsx';

const PAINTS = ['#ff8f85', '#ffc35c', '#72d9b5', '#7cc4ff', '#c7a6ff', '#ff9fd0'];
const HUB_PAINT = '#f4ecd8';
const LINK = 16;

function star(points: number, outer: number, inner: number): string {
  const corners = Array.from({ length: 2 * points }, (_, i) => polar((6 * i) / points, i % 2 ? inner : outer));
  return `M${corners.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join('L')}Z`;
}

/** A passenger's ears stand in front of the roof, and behind its number. */
function Roof({ hour, children }: Pick<Cabin, 'hour'> & { readonly children?: ComponentChildren }) {
  const letter = indexOfRank(hour);
  return (
    <>
      <path
        class="paint"
        d="M-56-32C-54-64-28-76 0-76S54-64 56-32Q46.7-22 37.3-30Q28-22 18.7-30Q9.3-22 0-30Q-9.3-22-18.7-30Q-28-22-37.3-30Q-46.7-22-56-32Z"
      />
      {children}
      <text class="number" y="-37">
        {hour}
        {letter !== String(hour) && <tspan dx="3">{letter}</tspan>}
      </text>
    </>
  );
}

function Bomb(): JSX.Element {
  return (
    <g class="bomb">
      <rect x="8" y="-5" width="9" height="10" rx="2" />
      <circle r="12.5" />
      <path d="M-7-2Q-6-7-1-7" />
    </g>
  );
}

/** One length of cord for each card still to come. */
function Fuse({ placed }: Pick<Cabin, 'placed'>) {
  const lengths = FUSE - placed;
  return (
    <g class="fuse" transform="translate(-35 60)">
      <path class="cord" d={`M18 0${`q${LINK / 4}-6 ${LINK / 2} 0t${LINK / 2 - 3} 0m3 0`.repeat(lengths)}`} />
      <Bomb />
      {placed > 0 && (
        <path class="spark" d={star(7, 9 + 2 * placed, 4 + placed)} transform={`translate(${21 + LINK * lengths})`} />
      )}
    </g>
  );
}

function Crowns({ placed }: Pick<Cabin, 'placed'>) {
  const crowns = Array.from({ length: FUSE }, (_, i) => (
    <path
      key={i}
      class={i < placed ? 'crown come' : 'crown'}
      d={CROWN}
      transform={`translate(${i * 22 - 33} 59) scale(.8)`}
    />
  ));
  return <>{crowns}</>;
}

/** What a gondola has in place of a fuse, to count its cards. */
function Lamps({ placed }: Pick<Cabin, 'placed'>) {
  const lamps = Array.from({ length: FUSE }, (_, i) => (
    <circle key={i} class={i < placed ? 'crown come' : 'crown'} cx={i * 20 - 30} cy="60" r="5.5" />
  ));
  return <>{lamps}</>;
}

interface Props extends Cabin {
  readonly mood?: Mood;
  /** Whether its fuse can be seen. */
  readonly armed?: boolean;
  /** Its passenger fills the window. */
  readonly close?: boolean;
}

export function Gondola({ hour, placed, occupied, blown, mood = 'calm', armed = true, close }: Props): JSX.Element {
  const hub = hour === CENTRE;
  if (blown)
    return (
      <g class="gondola wreck">
        <path class="smoke" d="M-30 22A15 15 0 0 1-22-6A21 21 0 0 1 18-8A16 16 0 1 1 26 23Q0 32-30 22Z" />
        <path class="paint" d="M-45-34L-43 16-38 6-35 12-36-34ZM38-30L38-2 43-9 46 0 47-30Z" />
        <g transform={`rotate(${hour % 2 ? -11 : 11} 0 -50)`}>
          <Roof hour={hour} />
        </g>
      </g>
    );
  return (
    <g
      class={`gondola ${occupied || hub ? 'occupied' : ''}`}
      style={{ color: hub ? HUB_PAINT : at(PAINTS, (hour - 1) % PAINTS.length) }}
    >
      <rect class="window" x="-52" y="-36" width="104" height="86" />
      <Roof hour={hour}>
        {(occupied || hub) && (
          <g class={`seat ${close ? 'close' : ''}`}>
            <Rider hour={hour} mood={mood} />
          </g>
        )}
      </Roof>
      <path class="tub" d="M-55 46H55V56Q55 75 36 75H-36Q-55 75-55 56Z" />
      {hub ? <Crowns placed={placed} /> : armed ? <Fuse placed={placed} /> : <Lamps placed={placed} />}
    </g>
  );
}

/** A comic-strip bang. */
export function Burst(): JSX.Element {
  return (
    <g class="burst">
      <path d={star(11, 84, 52)} fill="#f2683c" />
      <path d={star(9, 58, 34)} fill="#ffc94d" />
      <path d={star(7, 30, 17)} fill="#fff1c2" />
    </g>
  );
}
