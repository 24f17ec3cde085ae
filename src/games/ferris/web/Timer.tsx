import type { JSX } from 'preact';
import type { Frame } from '../../../web/board/layout.ts';
import { useHost } from '../../../web/platform/host.ts';
import { HURRY } from '../ride.ts';

export function CountdownFace({ seconds, left }: { readonly seconds: number; readonly left: number }): JSX.Element {
  return (
    <g class={`countdown ${left <= HURRY ? 'hurry' : ''}`}>
      <circle class="disc" r="56" />
      <circle
        class="remaining"
        r="49"
        pathLength={seconds}
        stroke-dasharray={`${left} ${seconds}`}
        transform="rotate(-90)"
      />
      <text y="16">{left}</text>
    </g>
  );
}

interface Props {
  readonly frame: Frame;
  readonly seconds: number;
  readonly left: number;
}

export function Timer({ frame: { x, y, scale }, seconds, left }: Props): JSX.Element {
  const { text } = useHost();
  return (
    <div class="timer" role="timer" style={{ '--x': x, '--y': y, '--size': 116 * scale }}>
      <svg viewBox="-58 -58 116 116" role="img" aria-label={text.value.ferris.timeLeft(left)}>
        <CountdownFace seconds={seconds} left={left} />
      </svg>
    </div>
  );
}
