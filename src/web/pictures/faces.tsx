// The album's thirteen clocks, each in a box of 100 around the origin. Their outlines and colours differ enough to
// tell apart at the size of a fingertip.
import type { JSX } from 'preact';

export interface Design {
  /** Drawn behind the dial. */
  readonly body: JSX.Element;
  /** The dial's middle, down from the origin, and its radius. */
  readonly dial: readonly [y: number, radius: number];
  readonly paper?: string;
  readonly ink?: string;
}

export const BRASS = '#d4ac5a';
const DARK_BRASS = '#96732f';
export const GOLD = '#ffd97d';
export const IVORY = '#f7f0dc';
export const NAVY = '#22365f';
export const RED = '#c4353f';
export const WOOD = '#8a5230';
export const DARK_WOOD = '#59321c';

/** Copies of a shape, turned evenly about the origin. */
export function around(count: number, shape: JSX.Element): JSX.Element[] {
  return Array.from({ length: count }, (_, i) => (
    <g key={i} transform={`rotate(${(i * 360) / count})`}>
      {shape}
    </g>
  ));
}

/** The right half of something, and its mirror image. */
export function mirrored(half: JSX.Element): JSX.Element {
  return (
    <>
      {half}
      <g transform="scale(-1 1)">{half}</g>
    </>
  );
}

export function star(x: number, y: number, size: number): string {
  return `M${x} ${y - size}q0 ${size} ${size} ${size}q${-size} 0 ${-size} ${size}q0 ${-size} ${-size} ${-size}q${size} 0 ${size} ${-size}Z`;
}

export function line(d: string, stroke: string, width: number): JSX.Element {
  return <path d={d} fill="none" stroke={stroke} stroke-width={width} />;
}

/** By the hours struck. The first never struck, and is asleep. */
export const DESIGNS: readonly Design[] = [
  {
    body: (
      <>
        <circle r="46" fill={BRASS} />
        <circle r="42" fill={NAVY} />
        <path d="M2-32A32 32 0 1 0 30 13 27 27 0 0 1 2-32Z" fill={GOLD} />
        {line('M-23 0q5 6 11 1M-12 17q6 5 12 2', DARK_WOOD, 2.2)}
        <path d={star(16, -12, 9) + star(29, -1, 4) + star(17, -28, 3.5)} fill={IVORY} />
      </>
    ),
    dial: [0, 0],
  },
  {
    body: (
      <>
        {around(12, <path d="M-9-32Q-2-40 0-49 3-40 9-32Z" fill="#f0892e" />)}
        <circle r="35" fill="#f6b93b" />
      </>
    ),
    dial: [0, 30],
    paper: '#ffeeb8',
  },
  {
    body: (
      <>
        {line('M-20-34Q0-58 20-34M-20 32-29 46M20 32 29 46', '#cfd6d8', 5)}
        {mirrored(<path d="M11-33A17 17 0 0 1 40-14Z" fill={GOLD} />)}
        <circle cy="7" r="36" fill={RED} />
      </>
    ),
    dial: [7, 29],
  },
  {
    body: (
      <>
        {line('M-43-46V-18M-43-43H22M-43-24Q-40-41-24-43M0-43V-28', '#8fa5ad', 5)}
        <circle cy="9" r="39" fill="#8fa5ad" />
        <circle cy="9" r="35" fill="#27333a" />
      </>
    ),
    dial: [9, 32],
    paper: '#fff',
    ink: '#17171d',
  },
  {
    body: (
      <>
        {line('M26-8C58-22 40-52 9-42', DARK_BRASS, 2.5)}
        <ellipse cy="-39" rx="11" ry="8" fill="none" stroke={BRASS} stroke-width="3.5" />
        <rect x="-6" y="-37" width="12" height="14" rx="3" fill={GOLD} />
        <circle cy="11" r="37" fill={BRASS} />
        <circle cy="11" r="32" fill={DARK_BRASS} />
      </>
    ),
    dial: [11, 30],
  },
  {
    body: (
      <>
        {around(4, <path d="M20-20Q22-44 43-43 44-22 20-20Z" fill="#5fae62" />)}
        {around(10, <ellipse cy="-33" rx="11.5" ry="14" fill="#f29bb2" stroke="#c9587c" stroke-width="1.2" />)}
        <circle r="30" fill="#f6c945" />
      </>
    ),
    dial: [0, 27],
    paper: '#fff6d6',
  },
  {
    body: (
      <>
        {around(8, <path d="M-2.5-30-4-45A4 4 0 0 1 4-45L2.5-30Z" fill="#c98a4b" />)}
        <circle r="37" fill="#a9683a" />
        <circle r="31" fill={BRASS} />
      </>
    ),
    dial: [0, 28],
    paper: '#1d5f8f',
    ink: IVORY,
  },
  {
    body: (
      <>
        <path d="M-47 33V22C-30 20-37-37 0-37S30 20 47 22V33Z" fill="#93323a" stroke="#d98b72" stroke-width="1.5" />
        <path d="M-49 31H49V38H42V43H30V38H-30V43H-42V38H-49Z" fill={BRASS} />
        <circle cy="-41" r="5" fill={BRASS} />
        <circle cy="-3" r="28" fill={BRASS} />
      </>
    ),
    dial: [-3, 25],
  },
  {
    body: (
      <>
        {line('M29-8C54-20 52 24 27 24', '#7db7e8', 6)}
        <path
          d="M-28 28C-46 24-40 0-50-13H-41C-36-7-36 2-28 2ZM-18-24Q0-46 18-24ZM-22 36H22L25 44H-25Z"
          fill="#7db7e8"
        />
        <circle cy="-39" r="5.5" fill={IVORY} />
        <ellipse cy="7" rx="36" ry="34" fill="#3f83c6" />
      </>
    ),
    dial: [7, 27],
    paper: '#fff',
    ink: NAVY,
  },
  {
    body: (
      <>
        <path d="M-31-19H31V49H-31Z" fill="#c4b08a" />
        <path d="M-26-19-8-34 0-50 8-34 26-19Z" fill="#57b5a0" />
        {mirrored(<path d="M27-19 31-36 36-19V-14H0V-19ZM0 44H36V49H0Z" fill="#e6d7b2" />)}
        <rect x="-28" y="-13" width="56" height="56" rx="3" fill="#7d6a48" />
      </>
    ),
    dial: [15, 27],
    paper: '#ffe9a8',
  },
  {
    body: (
      <>
        <path
          d="M-31-48Q0-34 31-48C33-30 38-10 38 10 38 36 20 46 0 46S-38 36-38 10C-38-10-33-30-31-48Z"
          fill="#a8764a"
        />
        {mirrored(
          <>
            <path d="M33-10Q54 14 33 36Q26 14 33-10Z" fill="#7a4c2b" />
            <circle cx="14" cy="-25" r="11.5" fill={IVORY} />
            <circle cx="13" cy="-25" r="5.5" fill="#2a2114" />
            {line('M9 46v2M16 45v3', '#f6b93b', 4)}
          </>,
        )}
        <path d="M-5-19H5L0-10Z" fill="#f6b93b" />
      </>
    ),
    dial: [17, 26],
  },
  {
    body: (
      <>
        <g transform="rotate(22.5)">{around(8, <path d="M-9-34 0-45 9-34Z" fill={DARK_BRASS} />)}</g>
        {around(8, <path d="M-8-34 0-50 8-34Z" fill={GOLD} />)}
        <circle r="38" fill="#6d45a3" stroke={GOLD} stroke-width="1.5" />
        {around(12, <path d={star(0, -33, 3.5)} fill={IVORY} />)}
      </>
    ),
    dial: [0, 28],
    paper: '#2a1a55',
    ink: GOLD,
  },
  {
    body: (
      <>
        {line('M-13 36V44M13 36V41', BRASS, 7)}
        <path d="M-32-16 0-44 32-16V38H-32Z" fill="#b97a43" />
        {line('M-43-11 0-45 43-11', RED, 8)}
        {mirrored(<path d="M24 38Q30 20 46 22 46 40 24 38Z" fill="#5fae62" />)}
        <path d="M-10-14V-25A10 10 0 0 1 10-25V-14Z" fill={DARK_WOOD} />
        <path d="M-9-25Q-4-20 0-25A5.5 5.5 0 1 1 10-29L17-28 10-25Q10-15 0-15-7-15-9-25Z" fill="#7db7e8" />
        <circle cx="6" cy="-28" r="1.2" fill={DARK_WOOD} />
        <circle cy="12" r="26" fill={GOLD} />
      </>
    ),
    dial: [12, 23],
  },
];

export const HEART = 'M0 6C-9 0-6-8 0-3 6-8 9 0 0 6Z';

/** A playing card around the origin. */
export const card = (fill: string, stroke: string): JSX.Element => (
  <rect x="-25" y="-35" width="50" height="70" rx="5" fill={fill} stroke={stroke} stroke-width="2" />
);
