// The round picture beside the words. Each is drawn about 100 across, around the origin.
import type { Subject } from '../narration.ts';
import './portraits.css';
import type { JSX } from 'preact';
import { Burst } from './Gondola.tsx';
import { FLEECE, Parachutist, Rider } from './Rider.tsx';

/** Who or what is in the picture. A rider goes by the number of the gondola. */
function Handset() {
  return (
    <path fill="#e5484d" d="M-31 8Q-33-12 0-12T31 8Q31 12 26 12H18Q13 12 13 7V1H-13V7Q-13 12-18 12H-26Q-31 12-31 8Z" />
  );
}

function Telephone() {
  return (
    <g class="rider">
      <path fill="#e5484d" d="M-11-8H11Q14 4 25 12L28 30H-28L-25 12Q-14 4-11-8Z" />
      <circle cy="14" r="12" fill="#fff6e0" />
      <circle cy="14" r="7.5" fill="none" stroke-width="3.4" pathLength="9" stroke-dasharray="0 1" />
      <g class="ringing">
        <g transform="translate(0 -19)">
          <Handset />
        </g>
        <path d="M-33-28L-38-32M-20-36L-22-41M0-38V-44M20-36L22-41M33-28L38-32" stroke-width="3" />
      </g>
    </g>
  );
}

/** Only a shadow, with a hat over whatever ears he has. */
function Caller() {
  return (
    <g class="rider" fill="#1a1433">
      <path d="M-40 56Q-38 24-12 21H12Q38 24 40 56ZM-21-14L-17-38Q0-44 17-38L21-14ZM-34-13Q0-22 34-13Q0-6-34-13Z" />
      <circle cy="3" r="23" />
      <path d="M-20-21Q0-25 20-21" stroke="#e5484d" stroke-width="4" />
      <path d="M-16-3L-4 1Q-11 7-16-3ZM12-3L0 1Q7 7 12-3Z" fill="#ffe45c" stroke="none" />
      <path d="M-12 12Q-2 16 9 10Q0 24-12 12Z" fill="#fff" stroke="none" />
      <g transform="translate(27 12) rotate(104) scale(.72)">
        <Handset />
      </g>
    </g>
  );
}

/** The sheep of gondola 13, with his fleece slipping. */
export function Unmasked(): JSX.Element {
  return (
    <g class="rider" fill="#8f96b3">
      <circle r="49" fill="#fff3bf" stroke="#ffd97d" stroke-width="4" />
      <path d="M-24 42Q-22 20 0 20T24 42Q0 55-24 42Z" fill="#d6589f" />
      <path d="M-23-10L-25-38-6-22ZM23-10L25-38 6-22Z" />
      <path d="M0-25Q22-25 25-4L33 4 25 7 29 14Q14 29 0 29T-29 14L-25 7-33 4-25-4Q-22-25 0-25Z" />
      <ellipse cy="14" rx="14" ry="12" fill="#e9e6f5" stroke="none" />
      <path d="M-10-3h0M10-3h0" stroke="#fff" stroke-width="11" />
      <path d="M-8-2h0M12-2h0" stroke-width="5" />
      <path d="M-17-10L-6-13M17-10L6-13M-7 20Q-3 16 0 19T7 18" fill="none" />
      <ellipse cy="8" rx="5.5" ry="4" fill="#1a1433" />
      <path d={FLEECE} fill="#fff" transform="translate(8 -10) rotate(24)" />
    </g>
  );
}

function drawing(subject: Subject): readonly [ground: string, scale: number, JSX.Element] {
  if (subject === 'telephone') return ['#ffe9a6', 1, <Telephone />];
  if (subject === 'caller') return ['#8f7fe0', 1, <Caller />];
  if (subject === 'bang') return ['#3b3170', 0.56, <Burst />];
  if (subject === 'wolf') return ['#fff3bf', 1.05, <Unmasked />];
  if ('worried' in subject) return ['#ffb9a8', 1.45, <Rider hour={subject.worried} mood="worried" />];
  return [
    '#7cc4ff',
    0.64,
    <g transform="translate(0 22)">
      <Parachutist hour={subject.floating} />
    </g>,
  ];
}

export function Portrait({ subject }: { readonly subject: Subject }): JSX.Element {
  const [background, scale, picture] = drawing(subject);
  return (
    <span class="portrait" style={{ background }}>
      <svg viewBox="-50 -50 100 100" aria-hidden="true">
        <g transform={`scale(${scale})`}>{picture}</g>
      </svg>
    </span>
  );
}
