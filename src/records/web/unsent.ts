// A closing page gets no time to finish a write to IndexedDB. So what is unsent is set down in localStorage, which
// writes at once, and the next page to open sends it.
import { randomId } from '../../web/platform/random.ts';

const PREFIX = 'clock-solitaire.unsent.';
/** Each page has keys of its own, so that two tabs cannot overwrite each other. */
const PAGE = randomId();

type Subject = 'rounds' | 'documents';

export function setDown(subject: Subject, writes: readonly unknown[]): void {
  try {
    if (writes.length > 0) localStorage.setItem(`${PREFIX}${subject}.${PAGE}`, JSON.stringify(writes));
    else localStorage.removeItem(`${PREFIX}${subject}.${PAGE}`);
  } catch {
    // There is nowhere else to put them, and the player is warned when the write itself fails.
  }
}

function keysFrom(prefix: string): string[] {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(prefix));
  } catch {
    // Storage is denied, so nothing was set down.
    return [];
  }
}

/**
 * Hands over what other pages have set down, as JSON, and then removes it. `take` must set it down again as this
 * page's own. `1` is what the pages of format 1 left.
 */
export function takeOver(subject: Subject | '1', take: (json: string) => void): void {
  for (const key of keysFrom(PREFIX + subject)) {
    if (key.endsWith(PAGE)) continue;
    try {
      take(localStorage.getItem(key) ?? '[]');
    } catch {
      // It is damaged, and would be for every later page too.
    }
    localStorage.removeItem(key);
  }
}

export function hasOldUnsent(): boolean {
  return keysFrom(`${PREFIX}1`).length > 0;
}

export function dropAllUnsent(): void {
  for (const key of keysFrom(PREFIX)) localStorage.removeItem(key);
}
