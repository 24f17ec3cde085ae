import { type Signal, signal } from '@preact/signals';

/** What the page's status region holds. The serial number makes a repeated sentence be read again. */
export const announcement: Signal<{ readonly serial: number; readonly words: string }> = signal({
  serial: 0,
  words: '',
});

/** Tells a screen reader. */
export function announce(...sentences: readonly (string | undefined | false)[]): void {
  announcement.value = { serial: announcement.peek().serial + 1, words: sentences.filter(Boolean).join(' ') };
}
