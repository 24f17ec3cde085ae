// Bringing the recent rounds of a backup together with those already here.

import { isUnderWay } from './controller/opening.ts';
import { keyOf, type Place, placeOf, type Transaction } from './controller/store.ts';
import { readRound } from './controller/writing.ts';
import { makeRecord, type RoundRecord } from './record.ts';

export type Merged = 'added' | 'advanced' | 'kept';

export interface Copy {
  readonly record: RoundRecord;
  /** The backup has its result. */
  readonly decided: boolean;
  /** It was at the table when the backup was made. */
  readonly current: boolean;
}

function isFurther(a: RoundRecord, b: RoundRecord): boolean {
  const made = ({ moves }: RoundRecord) => moves.match(/\S+/g)?.length ?? 0;
  return (made(a) - made(b) || a.cursor - b.cursor) > 0;
}

/** Takes whichever copy is further on. A result that is here already stands, and so does a game in progress. */
export async function mergeRound(transaction: Transaction, { record, decided, current }: Copy): Promise<Merged> {
  const key = keyOf(record);
  const here = await readRound(transaction, key);
  const stands = here?.decided ?? (await transaction.hasResult(record.id));
  const taken = !stands && (!here || decided || isFurther(record, makeRecord(here.round)));
  if (taken) transaction.put({ ...record, helped: record.helped || (!decided && (here?.round.helped ?? false)) });
  if (current && !decided && !stands && record.moves !== '') {
    for (const place of [placeOf(record), [record.mode, record.game, 'last']] satisfies Place[]) {
      const holder = await readRound(transaction, await transaction.marked(place));
      const own = await readRound(transaction, await transaction.marked([record.mode, record.game]));
      const busy = [holder, place[2] === 'last' ? own : undefined].some((one) => one && isUnderWay(one));
      if (!busy) transaction.mark(place, key);
    }
  }
  return !taken ? 'kept' : here ? 'advanced' : 'added';
}
