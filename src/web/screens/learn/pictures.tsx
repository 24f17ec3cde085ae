// What a lesson shows in place of words.
import './pictures.css';
import { Bell } from 'lucide-preact';
import type { JSX } from 'preact';
import { indexOfRank } from '../../../cards/card.ts';
import { CENTRE } from '../../../games/table.ts';
import { polar } from '../../board/layout.ts';
import { HOURS } from '../../board/piles.ts';
import { CROWN } from '../../table/drawings/Dial.tsx';

const STAR = 'M0-10L2.9-4 9.5-3.1 4.8 1.5 5.9 8.1 0 5-5.9 8.1-4.8 1.5-9.5-3.1-2.9-4Z';

/** A number as the dial shows it, to be matched. Without one, a question mark. */
export function Sign({
  number,
  letter,
}: {
  readonly number: number | undefined;
  readonly letter: boolean;
}): JSX.Element {
  const index = letter && number && indexOfRank(number) !== String(number) && indexOfRank(number);
  return (
    <svg key={number} class="sign" viewBox="-32 -32 64 64" aria-hidden="true">
      <circle r="30" />
      {number === CENTRE ? (
        <path d={CROWN} transform="translate(0 -2) scale(1.7)" />
      ) : (
        <>
          <text y={index ? 3 : 12.5} font-size={index ? 30 : 36}>
            {number ?? '?'}
          </text>
          <text class="letter" y="22">
            {index}
          </text>
        </>
      )}
    </svg>
  );
}

/** The dial as a real clock, in table units: the short hand on the hour and the long one on twelve. */
export function Time({ hour }: { readonly hour: number }): JSX.Element {
  return (
    <g key={hour} class="time">
      <circle class="cover" r="107" />
      <path class="minute-hand" d="M0-112L7-92 5 16H-5L-7-92Z" />
      <path class="hour-hand" d="M0-76L15-48 7-40 8 14H-8L-7-40-15-48Z" transform={`rotate(${hour * 30})`} />
      <circle class="boss" r="11" />
    </g>
  );
}

/** It swings once for each stroke. */
export function SwingingBell({ stroke }: { readonly stroke: number | undefined }): JSX.Element {
  return <Bell key={stroke} class={`bell ${stroke ? `swing-${stroke % 2}` : ''}`} aria-hidden="true" />;
}

/** A star for each finished hour, in its place round the clock. */
export function Stars({ hours }: { readonly hours: readonly number[] }): JSX.Element {
  return (
    <svg class="stars" viewBox="-54 -54 108 108" aria-hidden="true">
      <circle class="ground" r="53" />
      {HOURS.map((hour) => {
        const { x, y } = polar(hour, 40);
        return (
          <g key={hour} transform={`translate(${x} ${y})`}>
            {hours.includes(hour) ? <path class="star" d={STAR} style={{ '--beat': hour }} /> : <circle r="2" />}
          </g>
        );
      })}
      {hours.length > 0 ? <text y="13">{hours.length}</text> : <path d={CROWN} transform="scale(1.9)" />}
    </svg>
  );
}
