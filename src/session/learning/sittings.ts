import type { Round } from '../round.ts';
import { type Try, triesIn } from './tries.ts';

/** The child whom a lesson belongs to if it names none. */
export const FIRST_CHILD = 'first';

/** All that is read of a round, or of its entry in the history. */
export type Noted = Pick<Round, 'id' | 'mode' | 'startedAt' | 'notes'>;

/** One lesson, finished or not. */
export interface Sitting {
  readonly id: string;
  readonly tries: readonly Try[];
  /** Milliseconds for which the card in play was hers. */
  readonly thinking: number;
}

export function childOf({ notes }: Pick<Noted, 'notes'>): string {
  return String(notes.child ?? FIRST_CHILD);
}

export function sittingOf({ id, notes }: Noted): Sitting {
  return { id, tries: triesIn(notes), thinking: Math.max(0, Number(notes.thinking) || 0) };
}

/** One child's lessons, oldest first. Of two copies of a round, the first is taken. */
export function sittingsOf(rounds: readonly Noted[], child: string): Sitting[] {
  const hers = rounds.filter((round) => round.mode === 'learn' && childOf(round) === child);
  const once = new Map(hers.toReversed().map((round) => [round.id, round]));
  return [...once.values()].sort((a, b) => a.startedAt - b.startedAt).map(sittingOf);
}
