// The player's usual ride. A link's options are that ride's alone, and never replace these.

import type { Deal } from '../../../cards/deal.ts';
import { numbersIn, parseOptions } from '../../../engine/options.ts';
import type { Setup } from '../../../engine/round.ts';
import type { Options } from '../../../engine/rules.ts';
import { HOURS } from '../../../engine/table.ts';
import { oneOf, type Preference, type Settings } from '../../../web/platform/settings.ts';
import type { Drawing } from '../../../web/table/presentation.ts';
import { ferris } from '../index.ts';
import { DEFAULT_RIDERS } from '../rules.ts';
import { storyRide } from '../story.ts';

/** In seconds; 0 is no countdown. */
export const COUNTDOWNS: readonly number[] = [60, 90, 180, 0];
export const SECONDS: Preference<number> = oneOf<number>('seconds', [90, ...COUNTDOWNS]);

export const RIDERS: Preference<string> = {
  name: 'riders',
  usual: String(DEFAULT_RIDERS),
  allows(stored) {
    const hours = numbersIn(String(stored)) ?? [];
    return hours.length > 0 && HOURS.filter((hour) => hours.includes(hour)).length === hours.length;
  },
};

export function usualOptions(settings: Settings): Options {
  return parseOptions(ferris.options, (name) =>
    String(name === 'riders' ? settings(RIDERS).value : settings(SECONDS).value),
  );
}

export const STORY_TOLD: Preference<boolean> = oneOf('storyTold', [false, true]);

/** The story comes until it has been ridden or turned away from, but never in place of options that a link names. */
export function drawRide(settings: Settings, randomDeal: () => Deal, drawing: Pick<Drawing, 'last' | 'named'>): Setup {
  const { last } = drawing;
  const named = last ? {} : { ...drawing.named };
  if (last?.notes.story) settings(STORY_TOLD).value = true;
  else if (!settings(STORY_TOLD).value && Object.keys(named).length === 0) return storyRide(usualOptions(settings));
  return { deal: randomDeal(), origin: 'random', options: { ...usualOptions(settings), ...named } };
}
