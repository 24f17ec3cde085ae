import './chart.css';
import type { ComponentChildren, JSX } from 'preact';
import { percent } from '../page/numbers.ts';
import { roundSteps } from './axis.ts';

interface Tick {
  /** From 0 to 1 along its axis. */
  readonly at: number;
  readonly label: string;
}

interface Props {
  readonly title: string;
  readonly axis: string;
  readonly across: readonly Tick[];
  readonly up: readonly Tick[];
  /** What each class of mark means. */
  readonly legend?: Readonly<Record<string, string>>;
  /** SVG in a unit square, with y upwards. */
  readonly children: ComponentChildren;
}

/** Percentages up an axis that runs from 0 to `top`. */
export function shareTicks(top: number): Tick[] {
  const shares = roundSteps(0, top);
  const decimals = Math.max(0, Math.ceil(-Math.log10(100 * (shares[1] ?? top)) - 1e-9));
  return shares.map((share) => ({ at: share / top, label: percent(share, decimals) }));
}

/** The marks stretch to any shape, while the words are HTML and keep the reader's size. */
export function Chart({ title, axis, across, up, legend = {}, children }: Props): JSX.Element {
  return (
    <figure class="chart">
      <figcaption>{title}</figcaption>
      <div class="chart-plot" aria-hidden="true">
        {up.map(({ at, label }) => (
          <div key={label} class="chart-up" style={{ bottom: `${at * 100}%` }}>
            <span>{label}</span>
          </div>
        ))}
        <svg viewBox="0 0 1000 1000" preserveAspectRatio="none" aria-hidden="true">
          <g transform="matrix(1000 0 0 -1000 0 1000)">{children}</g>
        </svg>
        {across.map(({ at, label }) => (
          <span key={label} class="chart-across" style={{ left: `${at * 100}%` }}>
            {label}
          </span>
        ))}
      </div>
      <div class="chart-key" aria-hidden="true">
        <span class="chart-axis">{axis}</span>
        {Object.entries(legend).map(([mark, meaning]) => (
          <span key={mark}>
            <i class={`mark-${mark}`} />
            {meaning}
          </span>
        ))}
      </div>
    </figure>
  );
}

export type Point = readonly [x: number, y: number];

export function Line({ points, mark }: { readonly points: readonly Point[]; readonly mark: string }): JSX.Element {
  return <polyline class={`mark-${mark}`} points={points.join(' ')} />;
}

/** Bars of equal width, whose heights run from 0 to 1. */
export function Bars({ bars }: { readonly bars: readonly { height: number; mark: string }[] }): JSX.Element {
  const width = 1 / bars.length;
  return (
    <>
      {bars.map(({ height, mark }, i) => (
        <rect key={i} class={`mark-${mark}`} x={(i + 0.1) * width} width={0.8 * width} height={height} />
      ))}
    </>
  );
}
