import './face.css';
import type { JSX } from 'preact';
import { at } from '../../cards/card.ts';
import { CROWN } from '../board/dial.ts';
import { BRASS, DESIGNS, type Design, IVORY, line, RED } from './faces.tsx';

/** A dial, with its hands on the hour if it has one. */
export function SmallDial({
  dial: [y, radius],
  paper = IVORY,
  ink = '#2a2114',
  hours,
}: Omit<Design, 'body'> & { readonly hours?: number | undefined }): JSX.Element {
  return (
    <g transform={`translate(0 ${y}) scale(${radius / 30})`}>
      <circle r="30" fill={paper} />
      <circle
        r="25.5"
        fill="none"
        stroke={ink}
        stroke-width="4"
        stroke-linecap="butt"
        pathLength={12}
        stroke-dasharray=".12 .88"
        stroke-dashoffset=".06"
      />
      {hours !== undefined && (
        <>
          {line('M0 0V-21', ink, 2.2)}
          <path
            d="M0-20 5.5-9 2-9.5V0H-2V-9.5L-5.5-9Z"
            fill={paper === IVORY ? RED : ink}
            transform={`rotate(${hours * 30})`}
          />
          <circle r="3.4" fill={ink} />
        </>
      )}
    </g>
  );
}

/** A picture in a box of 100 around the origin, as wide as its parent. Name it beside it. */
export function Picture({
  look = '',
  children,
}: {
  readonly look?: string;
  readonly children: JSX.Element | readonly (JSX.Element | false)[];
}): JSX.Element {
  return (
    <svg class={`small-picture ${look}`} viewBox="-50 -50 100 100" aria-hidden="true">
      {children}
    </svg>
  );
}

/** The face for so many hours struck. One that has yet to be found is only its shadow. */
export function Face({ hours, found = true }: { readonly hours: number; readonly found?: boolean }): JSX.Element {
  const { body, ...dial } = at(DESIGNS, hours);
  return (
    <Picture look={found ? '' : 'shadow'}>
      {body}
      {found && hours > 0 && <SmallDial {...dial} hours={hours} />}
    </Picture>
  );
}

/** A clock that has not struck yet, and could be any of the thirteen. */
export function BlankFace(): JSX.Element {
  return (
    <Picture>
      <circle r="44" fill={BRASS} />
      <SmallDial dial={[0, 39]} />
      <text y="14" text-anchor="middle">
        ?
      </text>
    </Picture>
  );
}

/** Hollow until the puzzle is solved, and jewelled if that was flawless. */
export function Crown({ state }: { readonly state: 'hollow' | 'solved' | 'flawless' }): JSX.Element {
  return (
    <Picture look={`small-crown ${state}`}>
      <g transform="scale(3.4)">
        <path d={CROWN} />
        <circle cx="-12" cy="-6.5" r="1.7" />
        <circle cy="-9.5" r="1.9" />
        <circle cx="12" cy="-6.5" r="1.7" />
        {state === 'flawless' && (
          <path class="jewel" d="M0-3.5 3.3 1 0 5.5-3.3 1ZM-7 1l1.6 2-1.6 2-1.6-2ZM7 1l1.6 2-1.6 2-1.6-2Z" />
        )}
      </g>
    </Picture>
  );
}
