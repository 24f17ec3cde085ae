import { type Signal, signal } from '@preact/signals';

/** `outdated` is a page that is older than the database, which a newer page has upgraded. */
export type Trouble = 'unsaved' | 'set-aside' | 'outdated';

/** The shell shows this, and clears it when it is dismissed. */
export const storageTrouble: Signal<Trouble | undefined> = signal();

const raised = new Set<Trouble>();
const failing = new Set<'rounds' | 'documents'>();

/** Each kind of trouble is told once a visit. */
export function raise(trouble: Trouble): void {
  // An outdated page fails to save because it is outdated.
  if (raised.has(trouble) || raised.has('outdated')) return;
  raised.add(trouble);
  storageTrouble.value = trouble;
}

/** The warning stays until both rounds and documents are stored. It is given again if the trouble comes back. */
export function reportSaving(subject: 'rounds' | 'documents', failed: boolean): void {
  if (failed) {
    failing.add(subject);
    raise('unsaved');
    return;
  }
  failing.delete(subject);
  if (failing.size > 0) return;
  raised.delete('unsaved');
  if (storageTrouble.peek() === 'unsaved') storageTrouble.value = undefined;
}
