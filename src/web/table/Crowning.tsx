import type { JSX } from 'preact';
import { CROWN } from '../board/dial.ts';
import { useHost } from '../platform/host.ts';
import { ENDING_DELAY } from './commentary.ts';

/** What `useCelebration` sets off. */
export function Crowning(): JSX.Element | null {
  if (!useHost().celebrating.value) return null;
  return (
    <div class="crowning" aria-hidden="true">
      {Array.from({ length: 13 }, (_, i) => (
        <div
          key={i}
          style={{ left: `${((i * 5) % 13) * 7.3 + 2}%`, animationDelay: `${ENDING_DELAY / 2 + i * 0.13}s` }}
        >
          <svg viewBox="-14 -11 28 24" aria-hidden="true">
            <path d={CROWN} transform={`rotate(${((i % 3) - 1) * 14})`} />
          </svg>
        </div>
      ))}
    </div>
  );
}
