import './chip.css';
import type { JSX } from 'preact';
import { type Card, indexOfRank, rankOf, suitOf } from '../../../../cards/card.ts';
import { suitAt } from '../../../../web/board/suits.ts';

interface Props {
  /** Face down without one. */
  readonly card?: Card | undefined;
  readonly x?: number;
  readonly y?: number;
  readonly scale?: number;
  readonly angle?: number;
}

/** A card with nothing but its rank and suit, to be read from across a room. It is SVG, 40 × 56 round its place. */
export function Chip({ card, x = 0, y = 0, scale = 1, angle = 0 }: Props): JSX.Element {
  return (
    <g
      class={card ? `chip chip-${suitOf(card)}` : 'chip'}
      transform={`translate(${x} ${y}) rotate(${angle}) scale(${scale})`}
      data-card={card}
    >
      <rect class="chip-paper" x="-20" y="-28" width="40" height="56" rx="4" />
      {card ? (
        <>
          <text y="0">{indexOfRank(rankOf(card))}</text>
          <path d={suitAt(suitOf(card), 0, 14.5, 0.18)} />
        </>
      ) : (
        <rect class="chip-back" x="-16.5" y="-24.5" width="33" height="49" rx="2" />
      )}
    </g>
  );
}
