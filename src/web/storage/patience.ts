// A database can fail, or simply never answer. Play must go on either way.
import { type Database, withDatabase } from './database.ts';
import { raise, withdraw } from './notices.ts';

/** How long the database may be silent. A slow one that keeps answering is never given up on. */
const PATIENCE = 8000;

/** For each job that has not been answered, the way to give up on it. */
const unanswered = new Set<() => void>();
let timer: ReturnType<typeof setTimeout> | undefined;
let silent = false;
let failed = false;

function giveUpOnAll(): void {
  silent = true;
  for (const giveUp of unanswered) giveUp();
}

function startTiming(): void {
  clearTimeout(timer);
  if (unanswered.size > 0) timer = setTimeout(giveUpOnAll, PATIENCE);
}

/** Never rejects. A job that is given up on still runs, so its move is saved if the database answers in the end. */
export function patiently<Value>(job: (database: Database) => Promise<Value>): Promise<Value | undefined> {
  return new Promise((resolve) => {
    function giveUp() {
      raise('unsaved');
      resolve(undefined);
    }
    function fail() {
      failed = true;
      giveUp();
    }
    unanswered.add(giveUp);
    if (silent) giveUp();
    else if (unanswered.size === 1) startTiming();
    withDatabase(job)
      .then(resolve, fail)
      .finally(() => {
        silent = false;
        unanswered.delete(giveUp);
        startTiming();
        // The database has caught up, and has lost nothing.
        if (unanswered.size === 0 && !failed) withdraw('unsaved');
      });
  });
}
