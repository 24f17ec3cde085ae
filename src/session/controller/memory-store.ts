import type { RoundRecord } from '../record.ts';
import { keyOf, type RoundKey, type Store, type Transaction } from './store.ts';

export interface Memory {
  readonly rounds: Map<string, RoundRecord>;
  readonly marks: Map<string, RoundKey>;
  readonly results: Map<string, RoundRecord>;
}

export function emptyMemory(): Memory {
  return { rounds: new Map(), marks: new Map(), results: new Map() };
}

/** For a table that leaves nothing behind: in the terminal, or in somebody else's page. */
export function memoryStore({ rounds, marks, results }: Memory = emptyMemory()): Store {
  const transaction: Transaction = {
    keysAt: async (...link) =>
      [...rounds.values()].map(keyOf).filter((key) => link.every((part, i) => key[i] === part)),
    record: async (key) => rounds.get(key[4]),
    put: (record) => rounds.set(record.id, record),
    setAside: (key) => rounds.delete(key[4]),
    marked: async (place) => marks.get(String(place)),
    mark: (place, key) => marks.set(String(place), key),
    hasResult: async (id) => results.has(id),
    addResult: (record) => results.set(record.id, record),
  };
  let queue: Promise<unknown> = Promise.resolve();
  return (job) => {
    const run = () => job(transaction);
    const done = queue.then(run, run);
    queue = done;
    return done;
  };
}
