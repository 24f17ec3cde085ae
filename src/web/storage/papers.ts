// What a player keeps besides her games: a class's tally, a child's picture. Backups carry them all.
import type { Paper } from '../../session/backup.ts';
import { withDatabase } from './database.ts';

/** The papers of one kind, by id. Their values are `unknown` until their owner has parsed them. */
export function readPapers(kind: string): Promise<Paper[]> {
  return withDatabase((database) => database.getAll('papers', IDBKeyRange.bound([kind], [kind, []])));
}

/**
 * Reads and writes in one transaction, so that two tabs lose none of each other's changes. `change` gets `undefined`
 * for a new paper, and gives plain JSON; `undefined` removes the paper. Rejects if nothing could be stored.
 */
export function changePaper<Value>(kind: string, id: string, change: (stored: unknown) => Value): Promise<Value> {
  return withDatabase(async (database) => {
    const { store, done } = database.transaction('papers', 'readwrite');
    const write = async () => {
      const value = change((await store.get([kind, id]))?.value);
      await (value === undefined ? store.delete([kind, id]) : store.put({ kind, id, changedAt: Date.now(), value }));
      return value;
    };
    return (await Promise.all([write(), done]))[0];
  });
}
