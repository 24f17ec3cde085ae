import type { JSX } from 'preact';
import { Picture, SmallDial } from '../../../web/pictures/Face.tsx';
import { BRASS, DARK_WOOD, GOLD, line, mirrored, WOOD } from '../../../web/pictures/faces.tsx';

export function ShelfPicture(): JSX.Element {
  return (
    <Picture>
      <path d="M-15-10H15V38H-15Z" fill={WOOD} />
      <path d="M-21-6V-36Q0-56 21-36V-6ZM-21 36H21V50H-21Z" fill="#a9683a" />
      {mirrored(<circle cx="19" cy="-42" r="3" fill={BRASS} />)}
      <rect x="-9" y="-1" width="18" height="33" rx="6" fill={DARK_WOOD} />
      {line('M0-1 2 21', BRASS, 2)}
      <circle cx="2" cy="23" r="5.5" fill={GOLD} />
      <circle cy="-25" r="16.5" fill={BRASS} />
      <SmallDial dial={[-25, 14.5]} hours={8} />
    </Picture>
  );
}
