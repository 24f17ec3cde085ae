import type { Round } from '../round.ts';
import { type Try, triesIn } from './tries.ts';

/** All that is read of a round, or of its entry in the history. */
export type Noted = Pick<Round, 'id' | 'mode' | 'startedAt' | 'notes'>;

/** One lesson, finished or not. */
export interface Sitting {
  readonly id: string;
  readonly tries: readonly Try[];
  /** Milliseconds for which the card in play was hers. */
  readonly thinking: number;
}

/** The first release's lessons name no child. */
export function childOf({ notes }: Pick<Noted, 'notes'>): string | undefined {
  return notes.child?.toString();
}

export function sittingOf({ id, notes }: Noted): Sitting {
  return { id, tries: triesIn(notes), thinking: Math.max(0, Number(notes.thinking) || 0) };
}

/** Oldest first. Of two copies of a round, the first is taken. */
export function sittingsOf(lessons: readonly Noted[]): Sitting[] {
  const once = new Map(lessons.toReversed().map((round) => [round.id, round]));
  return [...once.values()].sort((a, b) => a.startedAt - b.startedAt).map(sittingOf);
}
