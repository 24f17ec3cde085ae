import type { JSX } from 'preact';
import { Picture } from '../../../web/pictures/Face.tsx';
import { around, BRASS, GOLD, IVORY, line } from '../../../web/pictures/faces.tsx';

const GONDOLAS = ['#e5484d', '#f6b93b', '#7db7e8', '#7fcf6a', '#f29bb2', '#b08af0'];

function gondola(fill: string, place: number) {
  const angle = ((place + 0.5) * Math.PI) / 3;
  return (
    <path
      key={fill}
      d={`M${34 * Math.cos(angle) - 8} ${34 * Math.sin(angle) - 12}q8-7 16 0v5q0 8-8 8t-8-8Z`}
      fill={fill}
    />
  );
}

export function ShelfPicture(): JSX.Element {
  return (
    <Picture>
      <g transform="translate(0 -10) rotate(30)">
        <circle r="34" fill="none" stroke={IVORY} stroke-width="2.5" />
        {around(12, line('M0 0H34', BRASS, 1.3))}
      </g>
      {line('M-20 47 0-10 20 47M-28 47H28', BRASS, 4.5)}
      <circle cy="-10" r="5.5" fill={GOLD} />
      <g>{GONDOLAS.map(gondola)}</g>
    </Picture>
  );
}
