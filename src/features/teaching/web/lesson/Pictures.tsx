// Line drawings of how to play, for the screen and for a black and white printer. Each is 120 square, round the origin.
import { HOURS } from '../../../../engine/table.ts';
import './pictures.css';
import type { ComponentChildren, JSX } from 'preact';
import { polar } from '../../../../web/board/layout.ts';
import { Chip } from '../proofs/Chip.tsx';

/** `path` ends at `x`, `y`, heading at `angle`. */
function Arrow({ path, x, y, angle }: { path: string; x: number; y: number; angle: number }): JSX.Element {
  return (
    <g class="picture-arrow">
      <path d={`${path} ${x} ${y}`} />
      <path d="M-5-4L0 0-5 4" transform={`translate(${x} ${y}) rotate(${angle})`} />
    </g>
  );
}

const FINISHED = [1, 4, 5, 9];

type Picture = 'deal' | 'turn' | 'courts' | 'kings' | 'swirl' | 'riffle' | 'score';

const DRAWINGS: Readonly<Record<Picture, () => ComponentChildren>> = {
  deal: () => (
    <>
      {HOURS.map((hour) => (
        <Chip key={hour} {...polar(hour, 47)} angle={hour * 30} scale={0.34} />
      ))}
      <Chip scale={0.34} />
      {[12, 3, 6, 9].map((hour) => (
        <text key={hour} class="picture-label" x={polar(hour, 25).x} y={polar(hour, 25).y + 5}>
          {hour}
        </text>
      ))}
    </>
  ),
  turn: () => (
    <>
      <Chip card="3H" x={-30} y={-6} />
      <Chip x={-30} y={27} />
      <Chip card="9C" x={30} y={16} angle={10} />
      <text class="picture-label" x="-30" y="-41">
        3
      </text>
      <text class="picture-label" x="46" y="-40">
        9
      </text>
      <Arrow path="M22-18Q22-40" x={36} y={-44} angle={-15} />
      <Arrow path="M-14 44Q0 56" x={12} y={47} angle={-35} />
    </>
  ),
  courts: () =>
    (['AS', 'JD', 'QC'] as const).map((card, i) => (
      <g key={card}>
        <Chip card={card} x={(i - 1) * 38} y={-22} scale={0.85} />
        <Arrow path={`M${(i - 1) * 38} 8L`} x={(i - 1) * 38} y={24} angle={90} />
        <text class="picture-label large" x={(i - 1) * 38} y="46">
          {[1, 11, 12][i]}
        </text>
      </g>
    )),
  kings: () => (
    <>
      {(['KC', 'KD', 'KS'] as const).map((card, i) => (
        <Chip key={card} card={card} x={(i - 1) * 33} y={-33} scale={0.72} />
      ))}
      <Chip card="KH" y={22} scale={1.05} />
      <rect class="picture-arrow" x="-26" y="-11" width="52" height="67" rx="7" />
    </>
  ),
  swirl: () => (
    <>
      {Array.from({ length: 16 }, (_, i) => (
        <Chip key={i} {...polar(i * 4.6, 8.5 * Math.sqrt(15 - i))} angle={i * 67} scale={0.45} />
      ))}
      <Arrow path="M-53-10A54 54 0 0 1" x={10} y={-53} angle={8} />
      <Arrow path="M53 10A54 54 0 0 1" x={-10} y={53} angle={188} />
    </>
  ),
  riffle: () => (
    <>
      {Array.from({ length: 12 }, (_, i) => (
        <path
          key={i}
          class="picture-edge"
          d={`M-54 ${42 - i * 2.4}Q-20 ${42 - i * 2.6} ${8 - i * i * 0.17} ${42 - i * 2 - i * i * 0.24}`}
          transform={i % 2 ? 'scale(-1 1)' : undefined}
        />
      ))}
      <text class="picture-label large" y="-26">
        × 7
      </text>
    </>
  ),
  score: () => (
    <>
      {HOURS.map((hour) => (
        <g key={hour}>
          <Chip {...polar(hour, 47)} angle={hour * 30} scale={0.34} />
          {FINISHED.includes(hour) && (
            <g transform={`translate(${polar(hour, 47).x} ${polar(hour, 47).y})`}>
              <rect
                class="chip-paper"
                x="-8"
                y="-11"
                width="16"
                height="22"
                rx="2"
                transform={`rotate(${hour * 30})`}
              />
              <path class="picture-tick" d="M-4 0L-1 4 5-4" />
            </g>
          )}
        </g>
      ))}
      <text class="picture-label huge" y="14">
        {FINISHED.length}
      </text>
    </>
  ),
};

/** Pictures in order, each above its words. */
export function Pictures({ words }: { readonly words: Readonly<Partial<Record<Picture, string>>> }): JSX.Element {
  return (
    <ol class="how-to">
      {(Object.keys(words) as Picture[]).map((name) => (
        <li key={name}>
          <svg class="baize" viewBox="-62 -62 124 124" aria-hidden="true">
            {DRAWINGS[name]()}
          </svg>
          <p>{words[name]}</p>
        </li>
      ))}
    </ol>
  );
}
