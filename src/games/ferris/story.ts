// The first ride is told as a story. How far it has got is kept in the round's notes.
import { at } from '../../cards/card.ts';
import { numberedDeal } from '../../cards/deal.ts';
import type { Controller, View } from '../../engine/controller/controller.ts';
import type { Setup } from '../../engine/round.ts';
import type { Options } from '../../engine/rules.ts';
import { cabinsOf } from './ride.ts';
import { DEFAULT_RIDERS } from './rules.ts';

/** Cards are played in `twos` and in `race`. The other beats wait for the main button. */
const BEATS = ['ring', 'call', 'rules', 'twos', 'bang', 'fuses', 'terms', 'race'] as const;
export type Beat = (typeof BEATS)[number];

/** Its eleventh card is the fourth Two. Both riders then come within a card of a bang, and the last King saves them. */
const STORY_DEAL = 536_990;
/** The empty gondola that goes up first. */
export const FIRST_BANG = 2;

export function storyRide(usual: Options): Setup {
  const options = { ...usual, riders: DEFAULT_RIDERS };
  return { deal: numberedDeal(STORY_DEAL), origin: 'arranged', options, notes: { story: 'ring' } };
}

/** Nothing, in an ordinary ride. */
export function beatOf({ snapshot, notes }: Pick<View, 'snapshot' | 'notes'>): Beat | undefined {
  const beat = BEATS.find((name) => name === notes.story);
  if (beat !== 'rules' && beat !== 'twos') return beat;
  if (snapshot.played.length === 0) return 'rules';
  return at(cabinsOf(snapshot), FIRST_BANG - 1).blown ? 'bang' : 'twos';
}

/** Whether the cards wait while this beat is read. */
export function holdsCards(beat: Beat | undefined): boolean {
  return beat !== undefined && !['rules', 'twos', 'race'].includes(beat);
}

export function tellOn(controller: Controller): void {
  const beat = beatOf(controller.view);
  if (!beat || !holdsCards(beat)) return;
  const story = at(BEATS, BEATS.indexOf(beat) + 1);
  controller.amend({ notes: { story } });
}
