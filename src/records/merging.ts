// Bringing a round of a backup together with what is here.
import type { Transaction } from '../engine/controller/store.ts';
import { mergeRecords } from '../engine/merge.ts';
import type { RoundRecord } from '../engine/record.ts';
import { hasEnded } from '../engine/round.ts';

/** `advanced` is a round that was here, and now has other moves or its ending. */
export type Merged = 'added' | 'advanced' | 'kept';

export async function mergeRound(transaction: Transaction, record: RoundRecord): Promise<Merged> {
  const here = (await transaction.roundsOf(record)).find(({ id }) => id === record.id);
  const merged = here ? mergeRecords(here, record) : record;
  if (JSON.stringify(merged) !== JSON.stringify(here)) transaction.put(merged);
  if (!here) return 'added';
  const same = merged.moves === here.moves && merged.cursor === here.cursor && hasEnded(merged) === hasEnded(here);
  return same ? 'kept' : 'advanced';
}
