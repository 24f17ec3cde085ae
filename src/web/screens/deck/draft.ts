// The deck being typed. Each tab keeps its own, through a game with it or a reload.
import { computed, effect, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { type Card, indexOfRank, rankOf, SUIT_SYMBOLS, suitOf } from '../../../cards/card.ts';
import type { DeckProblem } from '../../../cards/deck-problem.ts';
import { LONGEST_LINE } from '../../../cards/notation/cutter.ts';
import { decoderFor } from '../../../cards/notation/encoding.ts';
import { ORDERS, type Order } from '../../../cards/notation/order.ts';
import { type Preview, previewDeck } from '../../../cards/notation/preview.ts';

const KEYS = { text: 'clock-solitaire.deck-text', order: 'clock-solitaire.deck-order' };
const TAPPED = /(?:10|[2-9AJQK])[♣♦♥♠] $/;

/** Where storage is denied or full, the draft lasts only as long as the page. */
function withStorage<Value>(use: (storage: Storage) => Value): Value | undefined {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}

const kept = (key: string) => withStorage((storage) => storage.getItem(key));

export const typed: Signal<string> = signal(kept(KEYS.text) ?? '');
/** What starting again wiped out, until something else is entered. */
const wiped = signal('');
export const canTakeBack: ReadonlySignal<boolean> = computed(() => wiped.value !== '' || TAPPED.test(typed.value));
export const fileProblem: Signal<DeckProblem | undefined> = signal();
const chosenOrder = signal(ORDERS.find((each) => each === kept(KEYS.order)));
export const preview: ReadonlySignal<Preview> = computed(() => previewDeck(typed.value, chosenOrder.value));

effect(() => {
  const [text, chosen = ''] = [typed.value, chosenOrder.value];
  withStorage((storage) => {
    storage.setItem(KEYS.text, text);
    storage.setItem(KEYS.order, chosen);
  });
});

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
  wiped.value = '';
}

/** A tapped card is written as any other, on a new line if it would otherwise fall into a comment. */
export function addCard(card: Card): void {
  const before = typed.value;
  const gap = before.includes('#', before.lastIndexOf('\n')) ? '\n' : /\S$/.test(before) ? ' ' : '';
  write(`${before}${gap}${indexOfRank(rankOf(card))}${SUIT_SYMBOLS[suitOf(card)]} `);
}

export function takeBack(): void {
  write(wiped.value || typed.value.replace(TAPPED, ''));
}

export function startAgain(): void {
  const before = typed.value || wiped.value;
  write('');
  wiped.value = before;
}

/** A file that is refused leaves what was typed as it is. */
export async function openFile(file: File | undefined): Promise<void> {
  if (!file) return;
  const buffer = file.size > LONGEST_LINE ? undefined : await file.arrayBuffer().catch(() => undefined);
  const bytes = buffer && new Uint8Array(buffer);
  const written = bytes && decoderFor(bytes).decode(bytes);
  if (written === undefined || written.includes('\0')) {
    fileProblem.value = { kind: file.size > LONGEST_LINE ? 'long-paste' : 'not-text' };
    return;
  }
  chosenOrder.value = undefined;
  write(written);
}
