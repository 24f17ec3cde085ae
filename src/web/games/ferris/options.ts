// The player's usual ride. A link's options are that ride's alone, and never replace these.
import { ferris } from '../../../catalogue/ferris.ts';
import { numbersIn, parseOptions } from '../../../catalogue/options.ts';
import { DEFAULT_RIDERS } from '../../../games/ferris.ts';
import type { Options } from '../../../games/game.ts';
import { HOURS } from '../../../games/table.ts';
import { oneOf, type Preference, type Settings } from '../../platform/settings.ts';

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
