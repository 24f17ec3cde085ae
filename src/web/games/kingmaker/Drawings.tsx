import './drawings.css';
import type { JSX } from 'preact';
import { type Card, indexOfRank, rankOf, suitOf } from '../../../cards/card.ts';
import { CROWN } from '../../board/dial.ts';
import { type Frame, type Point, svgTransform } from '../../board/layout.ts';
import { suitAt } from '../../board/suits.ts';

interface Dressed {
  /** Classes. */
  readonly look?: string;
  /** Seconds before it turns gold. */
  readonly delay?: number | undefined;
}

interface HourProps extends Dressed {
  readonly hour: number;
  readonly at: Point;
  readonly gold?: boolean;
  readonly crowned?: boolean;
  readonly ruledOut?: boolean;
}

/** A dark disc, or a light sun with rays, so that gold is told apart without colour. */
export function Hour({ hour, at, gold, crowned, ruledOut, look = '', delay }: HourProps): JSX.Element {
  const number = (y = 13) => <text y={y}>{hour}</text>;
  const state = gold ? 'gold' : ruledOut ? 'ruled-out' : '';
  return (
    <g class={`hour ${state} ${look}`} transform={`translate(${at.x} ${at.y})`} style={{ '--delay': `${delay ?? 0}s` }}>
      <circle class="ring" r="39" />
      <circle class="disc" r="31" />
      {ruledOut && <path class="stroke" d="M-22-22L22 22M-22 22L22-22" />}
      {number()}
      {gold && (
        <g class={`sun ${delay === undefined ? '' : 'rising'}`}>
          <circle class="flash" r="44" />
          <circle class="rays" r="35" pathLength="16" />
          <circle class="disc" r="31" />
          {crowned && <path class="crown" d={CROWN} transform="translate(0 -14) scale(1.3 1.1)" />}
          {crowned ? <g transform="scale(.72)">{number(32)}</g> : number()}
        </g>
      )}
    </g>
  );
}

/** A shown card, printed so that a phone can show 24 of them: the hour that it belongs to comes first. */
export function Tile({ card, frame, look = '', delay = 0 }: Dressed & { card: Card; frame: Frame }): JSX.Element {
  const rank = rankOf(card);
  const letter = indexOfRank(rank) !== String(rank) && indexOfRank(rank);
  const paper = { x: -50, y: -70, width: 100, height: 140, rx: 10 };
  return (
    <g
      class={`tile face suit-${suitOf(card)} ${look}`}
      transform={svgTransform(frame)}
      style={{ '--delay': `${delay}s` }}
    >
      <rect class="blank" {...paper} />
      <text class="belongs" y="7">
        {rank}
      </text>
      {letter && (
        <text class="letter" x="-19" y="53">
          {letter}
        </text>
      )}
      <path d={suitAt(suitOf(card), letter ? 19 : 0, 41, 0.32)} />
      <rect class="veil" {...paper} />
    </g>
  );
}
