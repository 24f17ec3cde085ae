import { type Signal, signal } from '@preact/signals';

export type Trouble = 'unsaved' | 'set-aside';

/** The shell shows this, and clears it when it is dismissed. */
export const storageTrouble: Signal<Trouble | undefined> = signal();

const raised = new Set<Trouble>();

/** Each kind of trouble is told once a visit. */
export function raise(trouble: Trouble): void {
  if (raised.has(trouble)) return;
  raised.add(trouble);
  storageTrouble.value = trouble;
}

/** For a trouble that has passed. It is told again if it comes back. */
export function withdraw(trouble: Trouble): void {
  raised.delete(trouble);
  if (storageTrouble.peek() === trouble) storageTrouble.value = undefined;
}
