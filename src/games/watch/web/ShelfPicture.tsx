import type { JSX } from 'preact';
import { Face } from '../../../web/pictures/Face.tsx';

export function ShelfPicture(): JSX.Element {
  return <Face hours={4} />;
}
