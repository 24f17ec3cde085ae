import { isInProgress, type RoundRecord } from '../record.ts';

/** What the rounds of one deal have in common. */
export type DealKey = Pick<RoundRecord, 'mode' | 'game' | 'deal'>;

/** Nothing but these may be awaited within a transaction, or IndexedDB would close it. */
export interface Transaction {
  roundsOf(deal: DealKey): Promise<RoundRecord[]>;
  inProgress(): Promise<RoundRecord[]>;
  /** Adds a round, in place of the copy that this transaction has read, if any. */
  put(record: RoundRecord): void;
  /** Moves out of the way a record that this transaction has read, whose moves cannot be played. */
  setAside(record: RoundRecord): void;
}

/** Runs a job whole or not at all, and never beside another. A `durable` one is on the disk when it settles. */
export type Store = <Value>(job: (transaction: Transaction) => Promise<Value>, durable?: boolean) => Promise<Value>;

export function isOfDeal(record: DealKey, { mode, game, deal }: DealKey): boolean {
  return record.mode === mode && record.game === game && record.deal === deal;
}

/** For a table that leaves nothing behind: in the terminal, or in somebody else's page. `rounds` is by id. */
export function memoryStore(rounds: Map<string, RoundRecord> = new Map()): Store {
  const transaction: Transaction = {
    roundsOf: async (deal) => [...rounds.values()].filter((record) => isOfDeal(record, deal)),
    inProgress: async () => [...rounds.values()].filter(isInProgress),
    put: (record) => rounds.set(record.id, record),
    setAside: (record) => rounds.delete(record.id),
  };
  let queue: Promise<unknown> = Promise.resolve();
  return (job) => {
    const run = () => job(transaction);
    const done = queue.then(run, run);
    queue = done;
    return done;
  };
}
