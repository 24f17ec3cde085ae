// The deck being typed. It outlives the screen, so that it is still there after a game with it.
import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { DeckProblem } from '../../../cards/deck-problem.ts';
import { decoderFor } from '../../../cards/notation/encoding.ts';
import type { Order } from '../../../cards/notation/order.ts';
import { LONGEST_PASTE, type Preview, previewDeck } from '../../../cards/notation/preview.ts';

export const typed: Signal<string> = signal('');
export const fileProblem: Signal<DeckProblem | undefined> = signal();
const chosenOrder = signal<Order | undefined>();
export const preview: ReadonlySignal<Preview> = computed(() => previewDeck(typed.value, chosenOrder.value));

/** The order in use: the reader's own until the player chooses, and none if the reader cannot tell. */
export const order: { value: Order | undefined } = {
  get value() {
    const { notices, refusal } = preview.value;
    if (chosenOrder.value || refusal?.problem.kind === 'stray-mark') return chosenOrder.value;
    return notices.some(({ kind }) => kind === 'uva') ? 'bottom-first' : 'top-first';
  },
  set value(chosen) {
    chosenOrder.value = chosen;
  },
};

export function write(written: string): void {
  typed.value = written;
  fileProblem.value = undefined;
}

/** A file that is refused leaves what was typed as it is. */
export async function openFile(file: File | undefined): Promise<void> {
  if (!file) return;
  const buffer = file.size > LONGEST_PASTE ? undefined : await file.arrayBuffer().catch(() => undefined);
  const bytes = buffer && new Uint8Array(buffer);
  const written = bytes && decoderFor(bytes).decode(bytes);
  if (written === undefined || written.includes('\0')) {
    fileProblem.value = { kind: file.size > LONGEST_PASTE ? 'long-paste' : 'not-text' };
    return;
  }
  chosenOrder.value = undefined;
  write(written);
}
