import './steps.css';
import type { ComponentChildren, JSX } from 'preact';
import type { Card } from '../../../cards/card.ts';
import { CardFace } from './CardFace.tsx';

export interface Step {
  /** SVG for a felt square that runs from -60 to 60 each way. */
  readonly picture: ComponentChildren;
  readonly words: string;
}

/** The illustrated steps of a game's help. */
export function Steps({ steps }: { readonly steps: readonly Step[] }): JSX.Element {
  return (
    <ol class="steps">
      {steps.map(({ picture, words }) => (
        <li key={words}>
          <svg viewBox="-60 -60 120 120" aria-hidden="true">
            {picture}
          </svg>
          <p>{words}</p>
        </li>
      ))}
    </ol>
  );
}

interface SketchProps {
  /** Face down without one. */
  readonly card?: Card;
  readonly x?: number;
  readonly y?: number;
  readonly angle?: number;
  readonly width?: number;
}

/** A card in a step's picture. */
export function SketchCard({ card, x = 0, y = 0, angle = 0, width = 40 }: SketchProps): JSX.Element {
  return (
    <g transform={`translate(${x} ${y}) rotate(${angle}) scale(${width / 100})`}>
      <rect class="sketch-card" x="-50" y="-70" width="100" height="140" rx="8" />
      {card ? (
        <CardFace card={card} inset />
      ) : (
        <rect class="sketch-back" x="-43" y="-63" width="86" height="126" rx="4" />
      )}
    </g>
  );
}

/** A curved arrow in a step's picture. `bow` is how far its middle lies to the left of the straight way. */
export function SketchArrow({
  from: [x1, y1],
  to: [x2, y2],
  bow = 8,
}: {
  readonly from: readonly [number, number];
  readonly to: readonly [number, number];
  readonly bow?: number;
}): JSX.Element {
  const share = (2 * bow) / Math.hypot(x2 - x1, y2 - y1);
  const [x, y] = [(x1 + x2) / 2 + (y2 - y1) * share, (y1 + y2) / 2 - (x2 - x1) * share];
  return (
    <g class="sketch-arrow">
      <path d={`M${x1} ${y1}Q${x} ${y} ${x2} ${y2}`} />
      <path
        d="M-6-5L0 0-6 5"
        transform={`translate(${x2} ${y2}) rotate(${(Math.atan2(y2 - y, x2 - x) * 180) / Math.PI})`}
      />
    </g>
  );
}
