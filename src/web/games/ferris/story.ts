// The first ride is told as a story. How far it has got is kept in the round's notes.
import { at } from '../../../cards/card.ts';
import { type Deal, numberedDeal } from '../../../cards/deal.ts';
import { DEFAULT_RIDERS } from '../../../games/ferris.ts';
import type { Controller, View } from '../../../session/controller/controller.ts';
import type { Setup } from '../../../session/round.ts';
import { oneOf, type Preference, type Settings } from '../../platform/settings.ts';
import type { Drawing } from '../../table/presentation.ts';
import { usualOptions } from './options.ts';
import { cabinsOf } from './ride.ts';

/** Cards are played in `twos` and in `race`. The other beats wait for the main button. */
const BEATS = ['ring', 'call', 'rules', 'twos', 'bang', 'fuses', 'terms', 'race'] as const;
export type Beat = (typeof BEATS)[number];

/** Its eleventh card is the fourth Two. Both riders then come within a card of a bang, and the last King saves them. */
const STORY_DEAL = 536_990;
/** The empty gondola that goes up first. */
export const FIRST_BANG = 2;

export const STORY_TOLD: Preference<boolean> = oneOf('storyTold', [false, true]);

export function storyRide(settings: Settings): Setup {
  const options = { ...usualOptions(settings), riders: DEFAULT_RIDERS };
  return { deal: numberedDeal(STORY_DEAL), origin: 'arranged', options, notes: { story: 'ring' } };
}

/** The story comes until it has been ridden or turned away from, but never in place of options that a link names. */
export function drawRide(settings: Settings, randomDeal: () => Deal, drawing: Pick<Drawing, 'last' | 'named'>): Setup {
  const { last } = drawing;
  const named = last ? {} : { ...drawing.named };
  if (last?.notes.story) settings(STORY_TOLD).value = true;
  else if (!settings(STORY_TOLD).value && Object.keys(named).length === 0) return storyRide(settings);
  return { deal: randomDeal(), origin: 'random', options: { ...usualOptions(settings), ...named } };
}

/** Nothing, in an ordinary ride. */
export function beatOf({ moment, notes }: Pick<View, 'moment' | 'notes'>): Beat | undefined {
  const beat = BEATS.find((name) => name === notes.story);
  if (beat !== 'rules' && beat !== 'twos') return beat;
  if (moment.played.length === 0) return 'rules';
  return at(cabinsOf(moment), FIRST_BANG - 1).blown ? 'bang' : 'twos';
}

/** Whether the cards wait while this beat is read. */
export function holdsCards(beat: Beat | undefined): boolean {
  return beat !== undefined && !['rules', 'twos', 'race'].includes(beat);
}

export function tellOn(controller: Controller, settings: Settings): void {
  const beat = beatOf(controller.view);
  if (!beat || !holdsCards(beat)) return;
  const story = at(BEATS, BEATS.indexOf(beat) + 1);
  if (story === 'race') settings(STORY_TOLD).value = true;
  controller.amend({ notes: { story } });
}
