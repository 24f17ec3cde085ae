// The deck being entered. It is saved at every change, and shared by all tabs.
import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { DeckProblem } from '../../../cards/deck-problem.ts';
import { decoderFor } from '../../../cards/reader/encoding.ts';
import type { Order } from '../../../cards/reader/order.ts';
import { type Preview, previewDeck } from '../../../cards/reader/preview.ts';
import { LONGEST_LINE } from '../../../cards/reader/splitter.ts';
import { DECK_DRAFT, DRAFT_ID, type Draft } from '../../../records/deck-draft.ts';
import { revise } from '../../../records/documents.ts';
import { openDocuments } from '../../../records/web/documents.ts';
import { EMPTY_DRAFT, nextPlace, type Place, placesOf, retype } from '../editing.ts';

const documents = openDocuments(DECK_DRAFT);
const stored = () => documents.all.value.get(DRAFT_ID);

export const loaded: Promise<void> = documents.loaded;
export const draft: ReadonlySignal<Draft> = computed(() => stored()?.value ?? EMPTY_DRAFT);
export const preview: ReadonlySignal<Preview> = computed(() => previewDeck(draft.value.text, draft.value.order));
export const places: ReadonlySignal<readonly Place[]> = computed(() => placesOf(preview.value.slots, draft.value.gaps));
export const fileProblem: Signal<DeckProblem | undefined> = signal();

/** The place that the player has tapped, until the draft changes. */
export const chosenPlace: Signal<number | undefined> = signal();
/** Where the next card that is tapped will go. */
export const target: ReadonlySignal<number> = computed(() => chosenPlace.value ?? nextPlace(places.value));

/** The draft before each tap since the last typing, for "Take back". */
const earlier = signal<readonly Draft[]>([]);
export const canTakeBack: ReadonlySignal<boolean> = computed(() => earlier.value.length > 0);

function save(next: Draft, history: readonly Draft[]): void {
  earlier.value = history;
  fileProblem.value = undefined;
  chosenPlace.value = undefined;
  documents.save(DRAFT_ID, revise(stored(), next));
}

/** Makes a change that can be taken back. */
export function edit(next: Draft): void {
  save(next, [...earlier.value, draft.value]);
}

export function takeBack(): void {
  const last = earlier.value.at(-1);
  if (last) save(last, earlier.value.slice(0, -1));
}

export function write(text: string): void {
  save(retype(draft.value, text), []);
}

/** The order in use: the reader's own until the player chooses, and none if the reader cannot tell. */
export const order: { value: Order | undefined } = {
  get value() {
    const { order: read, refusal } = preview.value;
    return draft.value.order ?? (refusal?.problem.kind === 'stray-mark' ? undefined : read);
  },
  set value(chosen) {
    edit({ ...draft.value, order: chosen });
  },
};

/** A file that is refused leaves what was typed as it is. */
export async function openFile(file: File | undefined): Promise<void> {
  if (!file) return;
  const buffer = file.size > LONGEST_LINE ? undefined : await file.arrayBuffer().catch(() => undefined);
  const bytes = buffer && new Uint8Array(buffer);
  const text = bytes && decoderFor(bytes).decode(bytes);
  if (text === undefined || text.includes('\0'))
    fileProblem.value = { kind: file.size > LONGEST_LINE ? 'long-paste' : 'not-text' };
  else edit({ ...EMPTY_DRAFT, text });
}
