// The connection to the database.
import { openDB } from 'idb';
import { raise } from './notices.ts';
import { createStores, type Database, type Migration } from './stores.ts';

const NAME = 'clock-solitaire';
const VERSION = 3;
/** Seconds for which the database may be silent. */
const PATIENCE = 8;

let opening: Promise<Database> | undefined;
let opened: Database | undefined;

function forget(): void {
  opened?.close();
  opening = opened = undefined;
}

/** A migration needs every game's rules, so it is downloaded only once an old database has been met. */
async function open(migration?: Migration): Promise<Database> {
  let isOld = false;
  try {
    const database = await openDB(NAME, VERSION, {
      upgrade(upgrading, oldVersion, _, transaction) {
        // A failure is reported by the opening.
        transaction.done.catch(() => {});
        if (oldVersion === 0) return createStores(upgrading);
        if (migration) return migration(upgrading, transaction);
        isOld = true;
        transaction.abort();
      },
      blocking: forget,
      terminated: forget,
    });
    opened = database as unknown as Database;
    return opened;
  } catch (error) {
    if (isOld) return open((await import('./upgrade.ts')).migrateDatabase);
    if (error instanceof DOMException && error.name === 'VersionError') raise('outdated');
    throw error;
  }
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
