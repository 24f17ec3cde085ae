// What the parent chooses, and the lessons that follow from it.
import { freeLesson, pathLesson } from '../../../session/learning/dealing.ts';
import type { Sitting } from '../../../session/learning/sittings.ts';
import type { Setup } from '../../../session/round.ts';
import { type Setting, setting } from '../../page/settings.ts';
import { randomDeal } from '../../platform/random.ts';

export const HELP_LEVELS = ['fading', 'always', 'later', 'never'] as const;
export const COURSES = ['path', 'all'] as const;
export const SUIT_COUNTS = [1, 2, 4] as const;

export const helpLevel: Setting<(typeof HELP_LEVELS)[number]> = setting('learnHelp', HELP_LEVELS);
export const course: Setting<(typeof COURSES)[number]> = setting('learnCards', COURSES);
export const suitCount: Setting<(typeof SUIT_COUNTS)[number]> = setting('learnSuits', SUIT_COUNTS);
export const comesOut: Setting<boolean> = setting('learnArranged', [false, true]);

export function drawLesson(child: string, sittings: readonly Sitting[]): Setup {
  return course.value === 'path'
    ? pathLesson(child, sittings, randomDeal)
    : freeLesson(child, suitCount.value, comesOut.value, randomDeal);
}
