// An hour that is dark or gold, for the games in which gold spreads from the Kings.
import './gold.css';
import type { JSX } from 'preact';
import { CROWN } from '../../../../web/board/dial.ts';
import type { Point } from '../../../../web/board/layout.ts';

/** How far from the middle the hours stand that `Arrow` runs between. */
export const HOUR_RADIUS = 176;

/** Seconds after the move at which the gold reaches an hour. A long cascade runs faster. */
export function goldDelay(cascade: readonly number[], hour: number): number | undefined {
  return cascade.includes(hour) ? cascade.indexOf(hour) * Math.min(0.2, 1.4 / cascade.length) : undefined;
}

export interface HourState {
  readonly gold?: boolean;
  readonly crowned?: boolean;
  readonly ruledOut?: boolean;
  /** Seconds before it turns gold. */
  readonly delay?: number | undefined;
}

interface Props extends HourState {
  readonly hour: number;
  readonly at: Point;
  /** Classes. */
  readonly look?: string;
}

/** A dark disc, or a light sun with rays, so that gold is told apart without colour. */
export function Hour({ hour, at, gold, crowned, ruledOut, look = '', delay }: Props): JSX.Element {
  const number = (y = 13) => <text y={y}>{hour}</text>;
  const state = gold ? 'gold' : ruledOut ? 'ruled-out' : '';
  return (
    <g
      class={`hour ${state} ${look}`}
      transform={`translate(${at.x} ${at.y})`}
      style={delay === undefined ? undefined : { '--delay': `${delay}s` }}
    >
      <circle class="ring" r="39" />
      <circle class="disc" r="31" />
      {ruledOut && <path class="stroke" d="M-22-22L22 22M-22 22L22-22" />}
      {number()}
      {gold && (
        <g class={`sun ${delay === undefined ? '' : 'rising'}`}>
          <circle class="flash" r="44" />
          <circle class="rays" r="35" pathLength="16" />
          <circle class="disc" r="31" />
          {crowned && <path class="crown" d={CROWN} transform="translate(0 -15) scale(1.3 1)" />}
          {crowned ? <g transform="scale(.82)">{number(28)}</g> : number()}
        </g>
      )}
    </g>
  );
}
