import type { JSX } from 'preact';
import { Picture, SmallDial } from '../../../web/pictures/Face.tsx';
import { around, BRASS, IVORY, NAVY } from '../../../web/pictures/faces.tsx';

export function ShelfPicture(): JSX.Element {
  return (
    <Picture>
      <circle r="48" fill="#0a241e" stroke={BRASS} stroke-width="2.5" />
      <g>
        {around(
          12,
          <rect x="-5.5" y="-44" width="11" height="17" rx="1.5" fill={NAVY} stroke={IVORY} stroke-width="1.5" />,
        )}
      </g>
      <circle r="24" fill={BRASS} />
      <SmallDial dial={[0, 22]} hours={4} />
    </Picture>
  );
}
