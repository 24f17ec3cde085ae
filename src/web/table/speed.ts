import { at } from '../../cards/card.ts';
import { oneOf, type Preference, type Settings } from '../platform/settings.ts';

/** From slow to near-instant: milliseconds between moves, and the pace of motion that fits in them. */
export const SPEEDS = [
  { interval: 2600, pace: 1.5 },
  { interval: 1400, pace: 1.1 },
  { interval: 750, pace: 1 },
  { interval: 280, pace: 0.42 },
  { interval: 30, pace: 0 },
] as const;

/** A place in `SPEEDS`, from 1. */
export const SPEED: Preference<number> = oneOf<number>('speed', [3, 1, 2, 4, 5]);

/** The pace of motion for a card played by hand, and how much slower it is once the next King is the last. */
export const BRISK_PACE = 0.8;
export const TENSE_PACE = 1.7;

/** The pace of motion while the last moves play themselves. */
export const FINISH_PACE = 0.45;

export function speedOf(settings: Settings): (typeof SPEEDS)[number] {
  return at(SPEEDS, settings(SPEED).value - 1);
}
