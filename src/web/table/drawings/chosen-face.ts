import type { Preference } from '../../platform/settings.ts';

export const NO_FACE = -1;

/** The album's face that the player has put on the clock, by its hours struck. */
export const CHOSEN_FACE: Preference<number> = {
  name: 'face',
  usual: NO_FACE,
  allows: (value) => Number.isInteger(value) && Number(value) >= NO_FACE && Number(value) <= 12,
};
