// A database can fail, or simply never answer. Play must go on either way.
import { type Database, withDatabase } from './database.ts';
import { raise } from './notices.ts';

/** How long the database may be silent. A slow one that keeps answering is never given up on. */
const PATIENCE = 8000;

const waiting = new Set<() => void>();
let timer: ReturnType<typeof setTimeout> | undefined;
let silent = false;

function giveUpOnAll(): void {
  silent = true;
  for (const giveUp of waiting) giveUp();
}

function startTiming(): void {
  clearTimeout(timer);
  if (waiting.size > 0) timer = setTimeout(giveUpOnAll, PATIENCE);
}

/** Never rejects. A job that is given up on still runs, so its move is saved if the database answers in the end. */
export function patiently<Value>(job: (database: Database) => Promise<Value>): Promise<Value | undefined> {
  return new Promise((resolve) => {
    function giveUp() {
      waiting.delete(giveUp);
      raise('unsaved');
      resolve(undefined);
    }
    waiting.add(giveUp);
    if (silent) giveUp();
    else if (waiting.size === 1) startTiming();
    withDatabase(job)
      .then(resolve, giveUp)
      .finally(() => {
        silent = false;
        waiting.delete(giveUp);
        startTiming();
      });
  });
}
