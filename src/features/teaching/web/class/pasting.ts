// What the teacher has pasted and chosen. It outlives the dialog, so that closing that by accident loses nothing.
import { batch, computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { decoderFor } from '../../../../cards/reader/encoding.ts';
import { type Axis, cutSheet, type Sheet } from '../../sheet/cells.ts';
import {
  type Layout,
  LONGEST_SHEET,
  layoutOf,
  type Reading,
  readSheet,
  type SheetKind,
  withTick,
} from '../../sheet/reading.ts';
import type { Scale } from '../../sheet/totals.ts';

export const pasted: Signal<string> = signal('');
/** Why the last file or paste was not taken. */
export const refusal: Signal<'tooLong' | 'notText' | undefined> = signal();
export const skipsBadCells: Signal<boolean> = signal(false);
export const typedResult: Signal<{ readonly wins: string; readonly games: string }> = signal({ wins: '', games: '' });
export const chosenKind: Signal<SheetKind | 'wins' | undefined> = signal();

const chosenScale = signal<Scale>();
const ownTicks = signal<readonly { axis: Axis; index: number; isOn: boolean }[]>([]);

export const sheet: ReadonlySignal<Sheet> = computed(() => cutSheet(pasted.value));

const firstLayout = computed(() =>
  layoutOf(sheet.value, chosenKind.value === 'wins' ? undefined : chosenKind.value, chosenScale.value),
);

export const layout: ReadonlySignal<Layout> = computed(() =>
  ownTicks.value.reduce((before, { axis, index, isOn }) => withTick(before, axis, index, isOn), firstLayout.value),
);

export const reading: ReadonlySignal<Reading> = computed(() =>
  readSheet(sheet.value, layout.value, skipsBadCells.value),
);

export function tick(axis: Axis, index: number, isOn: boolean): void {
  batch(() => {
    ownTicks.value = [...ownTicks.value, { axis, index, isOn }];
    // Leave to skip some cells is no leave to skip those that this tick brings in.
    if (isOn) skipsBadCells.value = false;
  });
}

export function chooseKind(kind: SheetKind | 'wins' | undefined, scale?: Scale): void {
  batch(() => {
    chosenKind.value = kind;
    chosenScale.value = scale;
    ownTicks.value = [];
    skipsBadCells.value = false;
  });
}

/** Whether a new sheet is the old one with a slip mended on one line. */
function isMended(before: Sheet, after: Sheet): boolean {
  const spell = ({ cells }: Sheet) => cells.row.map((row) => row.map(({ text }) => text).join());
  const [old, mended] = [spell(before), spell(after)];
  const isSameShape = old.length === mended.length && before.cells.column.length === after.cells.column.length;
  return isSameShape && old.length > 2 && mended.filter((row, i) => row !== old[i]).length < 2;
}

export function setPasted(text: string): void {
  refusal.value = text.length > LONGEST_SHEET ? 'tooLong' : undefined;
  if (refusal.value) return;
  const before = sheet.value;
  batch(() => {
    pasted.value = text;
    skipsBadCells.value = false;
    // A sheet of games needs no choice, so that one is not carried over to a new sheet, which may hold totals.
    if (!isMended(before, sheet.value)) chooseKind(chosenKind.value === 'totals' ? 'totals' : undefined);
  });
}

export async function openFile(file: File): Promise<void> {
  if (file.size > LONGEST_SHEET) {
    refusal.value = 'tooLong';
    return;
  }
  const bytes = await file.arrayBuffer().then(
    (buffer) => new Uint8Array(buffer),
    () => undefined,
  );
  const text = bytes && decoderFor(bytes).decode(bytes);
  // A workbook or a picture has zero bytes, and text has none.
  if (text === undefined || text.includes('\0')) refusal.value = 'notText';
  else setPasted(text);
}

export function clearPaste(): void {
  batch(() => {
    setPasted('');
    chooseKind(undefined);
    typedResult.value = { wins: '', games: '' };
  });
}
