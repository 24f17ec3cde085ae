import type { JSX } from 'preact';
import { Crown, Picture } from '../../../web/pictures/Face.tsx';

export function ShelfPicture(): JSX.Element {
  return (
    <Picture>
      <path d="M-44 48Q-50 34-40 26H40Q50 34 44 48 0 52-44 48Z" fill="#93323a" />
      <svg x="-46" y="-52" width="92" height="92" aria-hidden="true">
        <Crown state="flawless" />
      </svg>
    </Picture>
  );
}
