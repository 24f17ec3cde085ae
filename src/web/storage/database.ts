// The stores, described in docs/formats.md. What is read from them is `unknown` until it has been parsed.
import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import type { GameId } from '../../games/list.ts';
import type { Paper } from '../../session/backup.ts';
import type { RoundRecord } from '../../session/record.ts';
import type { Mode } from '../../session/round.ts';
import { raise } from './notices.ts';

export type RoundKey = [mode: Mode, game: GameId, deal: string, startedAt: number, id: string];

interface Stores extends DBSchema {
  /** Recent rounds, each as it stands. */
  rounds: { key: RoundKey; value: unknown };
  /** For each mode and game, the key of the round last played. */
  current: { key: [Mode, GameId]; value: unknown };
  /** Records that never change. An ending carries `resultOf`, whose unique index allows a round only one. */
  history: { key: number; value: unknown; indexes: { resultOf: string } };
  /** The history in brief, a page at a time, under the last key that the page covers. It can be made again. */
  ledger: { key: number; value: unknown };
  papers: { key: [kind: string, id: string]; value: Paper };
  /** Whatever could not be read, as it was found. */
  aside: { key: number; value: unknown };
}

export type Database = IDBPDatabase<Stores>;

let opening: Promise<Database> | undefined;
let opened: Database | undefined;

function forget(): void {
  opened?.close();
  opening = opened = undefined;
}

const VERSION = 2;

function upgrade(database: Database): void {
  if (!database.objectStoreNames.contains('rounds')) {
    database.createObjectStore('rounds');
    database.createObjectStore('current');
    database
      .createObjectStore('history', { autoIncrement: true })
      .createIndex('resultOf', 'resultOf', { unique: true });
    database.createObjectStore('ledger');
    database.createObjectStore('aside', { autoIncrement: true });
  }
  database.createObjectStore('papers', { keyPath: ['kind', 'id'] });
}

async function open(): Promise<Database> {
  const at = (version?: number) =>
    openDB<Stores>('clock-solitaire', version, { upgrade, blocking: forget, terminated: forget });
  // A later release may have added stores, and keeps these.
  const database: Database = await at(VERSION).catch((error) =>
    error.name === 'VersionError' ? at() : Promise.reject(error),
  );
  opened = database;
  return database;
}

/** Runs the job at once if the database is open: a page that is closing may get no later turn. */
export async function withDatabase<Value>(job: (database: Database) => Promise<Value>): Promise<Value> {
  if (opened) return job(opened);
  opening ??= open().catch((error) => {
    forget();
    throw error;
  });
  return job(await opening);
}

/** Opening is slow, and can be done while the fonts come. A failure is left for the first real job to meet. */
export function openEarly(): void {
  withDatabase(async () => {}).catch(() => {});
}

export function keyOf({ mode, game, deal, startedAt, id }: RoundRecord): RoundKey {
  return [mode, game, deal, startedAt, id];
}

/** Moves an unreadable value out of the way. On a full disk it stays where it is. */
export async function setAside(database: Database, from: 'rounds' | 'history', key: RoundKey | number): Promise<void> {
  raise('set-aside');
  const transaction = database.transaction([from, 'aside'], 'readwrite');
  const move = async () => {
    const found = await transaction.objectStore(from).openCursor(key);
    if (found) await Promise.all([transaction.objectStore('aside').add(found.value), found.delete()]);
  };
  await Promise.allSettled([move(), transaction.done]);
}

/** The record in a value of the history, still to be parsed. */
export function recordIn(value: unknown): RoundRecord {
  return (value as { record: RoundRecord } | undefined)?.record as RoundRecord;
}
