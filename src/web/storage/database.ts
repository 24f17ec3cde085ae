// The stores, described in docs/formats.md. What is read from them is `unknown` until it has been parsed.
import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import type { Paper } from '../../session/backup.ts';
import type { Place, RoundKey } from '../../session/controller/store.ts';
import type { RoundRecord } from '../../session/record.ts';
import { raise } from './notices.ts';

export interface Stores extends DBSchema {
  /** Recent rounds, each as it stands. */
  rounds: { key: RoundKey; value: unknown };
  /** The keys of the rounds that are still at the table. */
  current: { key: Place; value: unknown };
  /** Records that never change. An ending carries `resultOf`, whose unique index allows a round only one. */
  history: { key: number; value: unknown; indexes: { resultOf: string } };
  /** The history summed up, a page at a time, under the last key that the page covers. It can be made again. */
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
/** Seconds for which the database may be silent. */
const PATIENCE = 8;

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

/** A database can simply never answer. Its connection is then given up, though the job may yet be done. */
export function inTime<Value>(job: Promise<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    // Counted a second at a time, since a page too busy to run its timers has not heard the database either.
    let seconds = 0;
    const timer = setInterval(() => {
      if (++seconds < PATIENCE) return;
      clearInterval(timer);
      forget();
      reject(new Error('The database is silent'));
    }, 1000);
    job.then(resolve, reject).finally(() => clearInterval(timer));
  });
}

function connection(): Promise<Database> {
  opening ??= inTime(open()).catch((error) => {
    forget();
    throw error;
  });
  return opening;
}

/** A connection can die without a word, as in Safari after a while in the background, so a job gets a second one. */
export async function withDatabase<Value>(job: (database: Database) => Promise<Value>): Promise<Value> {
  const database = opened ?? (await connection());
  try {
    return await job(database);
  } catch (error) {
    if (!(error instanceof DOMException) || error.name === 'QuotaExceededError') throw error;
    if (opened === database) forget();
    return job(await connection());
  }
}

/** Opening is slow, and can be done while the fonts come. A failure is left for the first real job to meet. */
export function openEarly(): void {
  withDatabase(async () => {}).catch(() => {});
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
