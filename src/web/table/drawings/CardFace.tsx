import '../../board/card.css';
import type { JSX } from 'preact';
import { type Card, indexOfRank, rankOf, suitOf } from '../../../cards/card.ts';
import { courtFigure } from '../../board/courts.ts';
import { pipsOf } from '../../board/pips.ts';
import { suitAt } from '../../board/suits.ts';

interface Props {
  readonly card: Card;
  /** How many pips to light, for counting them one by one. */
  readonly counted?: number | undefined;
  /** For use inside another SVG: 100 × 140 around the origin, and without its paper. */
  readonly inset?: boolean;
}

/** A card's face, as wide as its parent. It is a picture only: name the card beside it. */
export function CardFace({ card, counted, inset }: Props): JSX.Element {
  const rank = rankOf(card);
  const suit = suitOf(card);
  const figure = courtFigure(card);
  const end = (transform?: string) => (
    <g transform={transform}>
      <g class="index">
        <text x={rank === 10 ? -45.5 : -43} y="-43" letter-spacing={rank === 10 ? -2 : 0}>
          {indexOfRank(rank)}
        </text>
        {/* Sideways, only the line tells a 6 from a 9. */}
        {(rank === 6 || rank === 9) && <rect x="-42" y="-40.6" width="17" height="2.8" rx="1" />}
      </g>
      <path class="index-suit" d={suitAt(suit, 36.5, -55, 0.15)} />
    </g>
  );
  const print = (
    <>
      {figure ? (
        <image class="figure" href={figure} x="-35" y="-55.5" width="70" height="111" />
      ) : (
        <g class="pips">
          {pipsOf(rank).map(({ x, y, size }, i) => (
            <path
              key={i}
              class={counted === undefined ? undefined : i < counted ? 'counted' : 'uncounted'}
              d={suitAt(suit, x, y, (y > 0 ? -size : size) / 100)}
            />
          ))}
        </g>
      )}
      {end()}
      {end('rotate(180)')}
    </>
  );
  const marks = { class: `face suit-${suit}`, 'data-card': card };
  if (inset) return <g {...marks}>{print}</g>;
  // The paper is an HTML element, since WebKit clips the shadow of an SVG.
  return (
    <span {...marks}>
      <svg viewBox="-50 -70 100 140" aria-hidden="true">
        {print}
      </svg>
    </span>
  );
}

/** A card's back, as wide as its parent. */
export function CardBack(): JSX.Element {
  return <span class="back" />;
}
