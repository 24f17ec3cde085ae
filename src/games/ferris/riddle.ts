// After a win: where did the bomber hide? It is kept in the round's notes, so a reload does not ask again.

import type { Controller, View } from '../../engine/controller/controller.ts';
import { CENTRE } from '../../engine/table.ts';

/** So many wrong guesses get a clue, and the next gets the answer. */
export const CLUES = 2;
/** Stands among the guesses for a clue that was asked for. */
export const NO_GUESS = 0;

export interface Riddle {
  /** It waits to be asked for, since a racing player reaches for gondola 13 on seeing the last King. */
  readonly step: 'waiting' | 'asked' | 'caught' | 'missed';
  readonly guesses: readonly number[];
}

export function riddleOf({ snapshot, notes }: Pick<View, 'snapshot' | 'notes'>): Riddle | undefined {
  if (snapshot.outcome !== 'won') return undefined;
  const step = (['asked', 'caught', 'missed'] as const).find((name) => name === notes.riddle) ?? 'waiting';
  return { step, guesses: typeof notes.guesses === 'object' ? notes.guesses : [] };
}

export function askRiddle(controller: Controller): void {
  if (riddleOf(controller.view)?.step === 'waiting') controller.amend({ notes: { riddle: 'asked' } });
}

export function guess(controller: Controller, hour: number): void {
  const riddle = riddleOf(controller.view);
  // A double tap is one guess.
  if (riddle?.step !== 'asked' || (hour !== NO_GUESS && hour === riddle.guesses.at(-1))) return;
  if (hour === CENTRE) controller.amend({ notes: { riddle: 'caught' } });
  else if (riddle.guesses.length < CLUES) controller.amend({ notes: { guesses: [...riddle.guesses, hour] } });
  else controller.amend({ notes: { riddle: 'missed' } });
}
