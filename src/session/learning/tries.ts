// The facts of each try, as a lesson's notes keep them. docs/learning.md describes the form.
import type { Notes } from '../round.ts';

/** The first thing that she did with one card. */
export interface Try {
  /** Which card of the game it was, from 1. */
  readonly place: number;
  readonly rank: number;
  /** The hour that she chose, or nothing if she waited until the way was shown. */
  readonly chose: number | undefined;
  /** The answer was showing before she had been asked to find it. */
  readonly guided: boolean;
}

const HOUR = '(1[0-3]|[1-9])';
const WRITTEN = new RegExp(`^(\\d+):${HOUR}>${HOUR}?(\\*)?$`);

export function triesIn({ tries }: Notes): Try[] {
  return String(tries ?? '')
    .split(' ')
    .flatMap((written) => {
      const [, place, rank, chose, guided] = WRITTEN.exec(written) ?? [];
      return place
        ? [{ place: Number(place), rank: Number(rank), chose: Number(chose) || undefined, guided: !!guided }]
        : [];
    });
}

export function writeTries(tries: readonly Try[]): string {
  return tries.map(({ place, rank, chose = '', guided }) => `${place}:${rank}>${chose}${guided ? '*' : ''}`).join(' ');
}
