import './depth-mark.css';
import type { JSX } from 'preact';

/** A card's pile seen from the side, with that card picked out. */
export function DepthMark({ depth, of }: { readonly depth: number; readonly of: number }): JSX.Element {
  return (
    <g class="depth-mark">
      <rect class="plate" x="-39" y="-46" width="78" height="92" rx="10" />
      {Array.from({ length: of }, (_, level) => (
        <rect
          key={level}
          class={level === depth ? 'this' : ''}
          x="-28"
          y={of * 10 - 16 - level * 20}
          width="56"
          height="12"
          rx="4"
        />
      ))}
    </g>
  );
}
