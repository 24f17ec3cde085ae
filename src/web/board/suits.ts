import type { Suit } from '../../cards/card.ts';

/** Each suit's outline, 100 units high and centred on the origin. Every number but an arc's is half of a point. */
export const SUIT_PATHS: Readonly<Record<Suit, string>> = {
  C: 'M-16-11A23 23 0 1 1 16-11A23 23 0 1 1 5 21Q7 40 18 50L-18 50Q-7 40-5 21A23 23 0 1 1-16-11Z',
  D: 'M0-52Q17-23 40 0Q17 23 0 52Q-17 23-40 0Q-17-23 0-52Z',
  H: 'M0 48C-12 26-47 6-47-21C-47-50-8-56 0-26C8-56 47-50 47-21C47 6 12 26 0 48Z',
  S: 'M0-51C12-29 45-13 45 12C45 36 15 40 5 22Q7 40 18 50L-18 50Q-7 40-5 22C-15 40-45 36-45 12C-45-13-12-29 0-51Z',
};

/**
 * The outline moved to a point and scaled; a negative scale turns it upside down. A `transform` would do the same,
 * but a browser goes through every one of them in each frame, and a table has hundreds of pips.
 */
export function suitAt(suit: Suit, x: number, y: number, scale: number): string {
  const along = (from: number, by?: string) => (from + Number(by) * scale).toFixed(2);
  const length = (whole: string) => Math.abs(Number(whole) * scale).toFixed(2);
  return SUIT_PATHS[suit].replace(
    /A(\d+) \d+ 0 1 1|(-?\d+) ?(-?\d+)/g,
    (_, radius?: string, across?: string, down?: string) =>
      radius ? `A${length(radius)} ${length(radius)} 0 1 1` : ` ${along(x, across)} ${along(y, down)}`,
  );
}
