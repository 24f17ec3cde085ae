// One pile, laid out large in the middle of the table from its bottom card to its top.
import type { JSX } from 'preact';
import { pileNumber } from '../../../engine/table.ts';
import type { Frame } from '../../../web/board/layout.ts';
import { type Arrangement, spread } from '../../../web/board/piles.ts';
import { useHost } from '../../../web/platform/host.ts';
import { DepthMark } from './DepthMark.tsx';

const PITCH = 114;
/** Above the board's upper layer, which the tray is drawn on. */
const TRAY_Z = 95;

export function trayFrame(depth: number, of: number, scale: number): Frame {
  return { x: (depth - (of - 1) / 2) * PITCH * scale, y: -32 * scale, angle: 0, scale };
}

export function onTray(hour: number | undefined, scale: number): Arrangement {
  return (frame, spot, pile, suits) =>
    spot.part === 'waiting' && pileNumber(spot.pile) === hour
      ? { ...trayFrame(spot.depth, pile.waiting.length, scale), z: TRAY_Z }
      : spread(frame, spot, pile, suits);
}

interface Props {
  readonly hour: number;
  /** How many cards are face down there. */
  readonly of: number;
  readonly scale: number;
}

export function Tray({ hour, of, scale }: Props): JSX.Element {
  const { watch: say, cards } = useHost().text.value;
  const width = Math.max(of, 2.5) * PITCH + 36;
  return (
    <g class="tray" transform={`scale(${scale})`}>
      <rect x={-width / 2} y="-166" width={width} height="336" rx="24" />
      <text class="hour" y="-122">
        {cards.hour(hour)}
      </text>
      {Array.from({ length: of }, (_, depth) => (
        <g key={depth} transform={`translate(${trayFrame(depth, of, 1).x} 86)`}>
          <g transform="scale(.76)">
            <DepthMark depth={depth} of={of} />
          </g>
          <text y="66">{depth === 0 ? say.bottom : depth === of - 1 && say.top}</text>
        </g>
      ))}
    </g>
  );
}
