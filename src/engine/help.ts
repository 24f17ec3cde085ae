// The help that a player has taken on a deal.
import type { Notes, Round } from './round.ts';

/** The notes that count it. */
export const HELP_COUNTS = ['hints', 'takenBack'] as const;

type Helped = Pick<Round, 'helped' | 'notes'>;

export function withHelp<Item extends Helped>(round: Item, kind: (typeof HELP_COUNTS)[number]): Item {
  return { ...round, helped: true, notes: { ...round.notes, [kind]: Number(round.notes[kind] ?? 0) + 1 } };
}

/** Counts are carried from round to round, so the largest is the total. */
export function withHelpOf<Item extends Helped>(round: Item, others: readonly Helped[]): Item {
  const all = [round, ...others];
  const notes: Record<string, Notes[string]> = { ...round.notes };
  for (const kind of HELP_COUNTS) {
    const most = Math.max(...all.map((one) => Number(one.notes[kind]) || 0));
    if (most > 0) notes[kind] = most;
  }
  return { ...round, helped: all.some(({ helped }) => helped), notes };
}
