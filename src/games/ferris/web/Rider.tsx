import type { JSX } from 'preact';
import { at } from '../../../cards/card.ts';
import { CENTRE } from '../../../engine/table.ts';

/** Each ear is the right one, and is mirrored for the left. */
const ANIMALS = [
  { fur: '#fffaf2', shirt: '#e5484d', ear: 'M3-14C-1-44 20-44 14-11Z' },
  { fur: '#7fcf6a', shirt: '#8b5cd6', ear: 'M2-15A8.5 8.5 0 1 1 17-9Z' },
  { fur: '#c58548', shirt: '#1f8fd6', ear: 'M6-16A8.5 8.5 0 1 1 18-6Z' },
  { fur: '#ff9d45', shirt: '#159a7c', ear: 'M3-16L19-28 19-5Z' },
  { fur: '#ffb3c1', shirt: '#3d63dd', ear: 'M5-16Q22-29 25-13L17-6Z' },
];
const SHEEP = { fur: '#f3d9c0', shirt: '#d6589f', ear: 'M15-9Q30-12 31-1Q22 3 16-1Z' };
export const FLEECE =
  'M-17-9A6.5 6.5 0 0 1-13-20A8 8 0 0 1 0-24A8 8 0 0 1 13-20A6.5 6.5 0 0 1 17-9Q11-7 7-12Q0-7-7-12Q-11-7-17-9Z';

export type Mood = 'calm' | 'worried' | 'glad';

interface Props {
  readonly hour: number;
  readonly mood?: Mood;
}

/** A gondola's passenger from the waist up, with the middle of its face at the origin. */
export function Rider({ hour, mood = 'calm' }: Props): JSX.Element {
  const { fur, shirt, ear } = hour === CENTRE ? SHEEP : at(ANIMALS, (hour - 1) % ANIMALS.length);
  const side = (flip: number) => (
    <g transform={`scale(${flip} 1)`}>
      <path d={ear} />
      <path d={mood === 'calm' ? 'M10 19Q22 24 20 36H12Z' : 'M9 19L21 7 26 12 14 29Z'} fill={shirt} />
      {mood !== 'calm' && <circle cx="24" cy="7" r="5" />}
    </g>
  );
  return (
    <g class="rider" fill={fur}>
      {side(1)}
      {side(-1)}
      <path d="M-15 38V26Q-15 14 0 14T15 26V38Z" fill={shirt} />
      <ellipse rx="20" ry="18" />
      {hour === CENTRE && <path d={FLEECE} fill="#fff" />}
      <path class="cheeks" d="M-13 6h0M13 6h0" />
      <path class="whites" d="M-7.5-3h0M7.5-3h0" />
      <path class="eyes" d="M-7.5-3h0M7.5-3h0M0 3h0" />
      {mood === 'worried' ? (
        <ellipse class="mouth" cy="11" rx="3.5" ry="4" />
      ) : (
        <path class="mouth" d={mood === 'glad' ? 'M-7 7Q0 21 7 7Z' : 'M-5 8Q0 14 5 8Q0 11-5 8Z'} />
      )}
    </g>
  );
}

export function Parachutist({ hour }: Pick<Props, 'hour'>): JSX.Element {
  return (
    <g class="parachutist">
      <path class="cords" d="M-46-46L-24 7-16-46M46-46L24 7 16-46" />
      <path class="canopy" d="M-48-44C-48-104 48-104 48-44Q32-56 16-44Q0-56-16-44Q-32-56-48-44Z" />
      <path class="gore" d="M-16-44Q-18-76 0-89Q18-76 16-44Q0-56-16-44Z" />
      <path class="legs" d="M-7 36L-10 49M7 36L11 48" />
      <Rider hour={hour} mood="glad" />
    </g>
  );
}
