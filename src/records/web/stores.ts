// The database's stores, described in docs/formats.md. What is read from them is `unknown` until it has been checked.
import type { DBSchema, IDBPDatabase, IDBPTransaction, StoreNames } from 'idb';
import { isInProgress, type RoundRecord } from '../../engine/record.ts';
import type { StoredDocument } from '../documents.ts';

export interface RoundRow {
  /** A changed round is stored under a new and higher key, so that what changed since any key can be found. */
  readonly key?: number;
  readonly record: unknown;
  /** Only for a round in progress, or one that was dealt and has nothing in it yet. */
  readonly state?: 'in-progress' | 'untouched';
}

export interface Stores extends DBSchema {
  games: { key: number; value: RoundRow; indexes: { deal: [deal: string, game: string, mode: string]; state: string } };
  /** The games summed up, a page at a time, under the last key that the page covers. It can be made again. */
  ledger: { key: number; value: unknown };
  documents: { key: [kind: string, id: string]; value: StoredDocument };
  /** Whatever could not be read, as it was found. */
  aside: { key: number; value: unknown };
}

export type Database = IDBPDatabase<Stores>;
export type WriteTransaction = IDBPTransaction<Stores, StoreNames<Stores>[], 'readwrite'>;

/** Fills today's stores from those of an earlier release, within the upgrade. */
export type Migration = (
  database: IDBPDatabase,
  transaction: IDBPTransaction<unknown, string[], 'versionchange'>,
) => void;

export function createStores(database: IDBPDatabase): void {
  const games = database.createObjectStore('games', { keyPath: 'key', autoIncrement: true });
  games.createIndex('deal', ['record.deal', 'record.game', 'record.mode']);
  games.createIndex('state', 'state');
  database.createObjectStore('ledger');
  database.createObjectStore('documents', { keyPath: ['kind', 'id'] });
  database.createObjectStore('aside', { autoIncrement: true });
}

export function rowOf(record: RoundRecord): RoundRow {
  if (isInProgress(record)) return { record, state: 'in-progress' };
  return record.moves === '' && record.revision === 0 && !record.helped ? { record, state: 'untouched' } : { record };
}

/** Sends a request without waiting. If it is refused, its transaction is aborted and reports that. */
export function send(request: Promise<unknown>): void {
  request.catch(() => {});
}
