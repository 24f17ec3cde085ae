import type { JSX } from 'preact';
import { Picture } from '../../../web/pictures/Face.tsx';
import { BRASS, card, HEART, IVORY, NAVY, RED } from '../../../web/pictures/faces.tsx';

export function ShelfPicture(): JSX.Element {
  return (
    <Picture>
      <g transform="translate(13 9) rotate(13)">
        {card('#fffdf7', '#c3b28a')}
        <path d={HEART} transform="translate(13 -20) scale(1.4)" fill={RED} />
      </g>
      <g transform="translate(-15 10) rotate(-9)">
        {card(NAVY, IVORY)}
        <path d="M-19 0Q0-21 19 0 0 21-19 0Z" fill={IVORY} />
        <circle cx="4" r="7.5" fill={BRASS} />
        <circle cx="5" r="4" fill={NAVY} />
      </g>
    </Picture>
  );
}
