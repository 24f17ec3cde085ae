// Where a child stands on the path. It is worked out from her tries, and never stored.
import { at, RANKS } from '../../cards/card.ts';
import { afterTry, type Grasp, newGrasp } from './grasp.ts';
import { childOf, type Noted, type Sitting, sittingsOf } from './sittings.ts';

/** The highest rank that is hers at each step. Six and Nine come apart, and the court cards last. */
export const STEPS: readonly number[] = [4, 6, 8, 10, 12, 13];

/** After so many sittings at one step, so many hard ranks no longer hold her back. */
const PATIENCE = 3;
const STRAGGLERS = 2;

export interface Standing {
  /** Ace first. */
  readonly grasps: readonly Grasp[];
  /** She places the cards up to this rank, and the companion the others. */
  readonly upTo: number;
  readonly stickers: readonly number[];
}

/** A child who has never slipped need not wait for the sticker. */
const isReady = ({ known, run, asked }: Grasp) => known || (run.length >= 2 && run.length === asked.length);

function mayGoOn(grasps: readonly Grasp[], step: number, sittings: number): boolean {
  const hard = grasps.slice(0, STEPS[step]).filter((grasp) => !isReady(grasp));
  const newest = hard.filter(({ rank }) => rank > (STEPS[step - 1] ?? 0));
  return hard.length === 0 || (sittings >= PATIENCE && hard.length <= STRAGGLERS && newest.length <= 1);
}

export function standingOf(sittings: readonly Sitting[]): Standing {
  let grasps = RANKS.map((_, i) => newGrasp(i + 1));
  let step = 0;
  let atStep = 0;
  for (const { id, tries } of sittings) {
    for (const attempt of tries) grasps = grasps.map((grasp) => afterTry(grasp, attempt, id));
    if (tries.length > 0) atStep++;
    for (; step < STEPS.length - 1 && mayGoOn(grasps, step, atStep); atStep = 0) step++;
  }
  return { grasps, upTo: at(STEPS, step), stickers: grasps.filter(({ sticker }) => sticker).map(({ rank }) => rank) };
}

/** How many of the thirteen stickers the child who last had a lesson has won, from a history, oldest first. */
export function stickersWon(history: readonly Noted[]): number {
  const lessons = history.filter(({ mode }) => mode === 'learn');
  const last = lessons.map(childOf).at(-1);
  return standingOf(sittingsOf(lessons.filter((lesson) => childOf(lesson) === last))).stickers.length;
}
