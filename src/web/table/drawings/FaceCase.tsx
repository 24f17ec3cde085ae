import type { JSX } from 'preact';
import { at } from '../../../cards/card.ts';
import { DIAL_RADIUS, RIM_RADIUS } from '../../board/piles.ts';
import { DESIGNS } from '../../pictures/faces.tsx';

/** Each design's dial is about this large, and becomes the table's own. */
const DESIGN_RADIUS = 24;

/** One of the album's clocks, drawn so large that the cards lie on its case. */
export function FaceCase({ hours }: { readonly hours: number }): JSX.Element {
  const { body, dial } = at(DESIGNS, hours);
  return (
    <g class="face-case">
      <circle class="ground" r={RIM_RADIUS} />
      <clipPath id="face-case">
        <circle r={RIM_RADIUS} />
      </clipPath>
      <g clip-path="url(#face-case)">
        <g transform={`scale(${DIAL_RADIUS / DESIGN_RADIUS}) translate(0 ${-dial[0]})`} stroke-linecap="round">
          {body}
        </g>
      </g>
    </g>
  );
}
