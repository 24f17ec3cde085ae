import type { Suit } from '../../cards/card.ts';

/** Each suit's outline, 100 units high and centred on the origin. */
export const SUIT_PATHS: Readonly<Record<Suit, string>> = {
  C: 'M-16-11A23 23 0 1 1 16-11A23 23 0 1 1 5 21Q7 40 18 50H-18Q-7 40-5 21A23 23 0 1 1-16-11Z',
  D: 'M0-52Q17-23 40 0Q17 23 0 52Q-17 23-40 0Q-17-23 0-52Z',
  H: 'M0 48C-12 26-47 6-47-21C-47-50-8-56 0-26C8-56 47-50 47-21C47 6 12 26 0 48Z',
  S: 'M0-51C12-29 45-13 45 12C45 36 15 40 5 22Q7 40 18 50H-18Q-7 40-5 22C-15 40-45 36-45 12C-45-13-12-29 0-51Z',
};
