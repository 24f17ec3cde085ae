import type { GameId } from '../../games/list.ts';
import type { RoundRecord } from '../record.ts';
import type { Mode } from '../round.ts';

export type RoundKey = [mode: Mode, game: GameId, deal: string, startedAt: number, id: string];

/**
 * Where a round that is still at the table is marked. The bare place is her game, and `daily` the day's deal beside
 * it: each holds the round last moved in. `last` holds whichever she last played or reopened.
 */
export type Place = [Mode, GameId] | [Mode, GameId, 'daily' | 'last'];

/** Nothing but these may be awaited within a transaction, or IndexedDB would close it. */
export interface Transaction {
  keysAt(mode: Mode, game: GameId, deal: string): Promise<RoundKey[]>;
  /** `unknown` until it has been parsed. */
  record(key: RoundKey): Promise<unknown>;
  put(record: RoundRecord): void;
  /** Moves an unreadable record out of the way. */
  setAside(key: RoundKey, value: unknown): void;
  marked(place: Place): Promise<RoundKey | undefined>;
  mark(place: Place, key: RoundKey): void;
  hasResult(id: string): Promise<boolean>;
  addResult(record: RoundRecord): void;
}

/** Runs a job whole or not at all, and never beside another. A `durable` one is on the disk when it settles. */
export type Store = <Value>(job: (transaction: Transaction) => Promise<Value>, durable?: boolean) => Promise<Value>;

export function keyOf({ mode, game, deal, startedAt, id }: RoundRecord): RoundKey {
  return [mode, game, deal, startedAt, id];
}

export function placeOf({ mode, game, origin }: RoundRecord): Place {
  return origin === 'daily' ? [mode, game, 'daily'] : [mode, game];
}
