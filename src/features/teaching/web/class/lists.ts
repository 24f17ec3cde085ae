// Adding to the present class's guesses and entries, with undo and redo.
import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { addItem, type Item, type SchoolClass, type Scores, setUndone, valuesOf } from '../../../../records/classes.ts';
import { randomId } from '../../../../web/platform/random.ts';
import { changeClass, current } from './store.ts';

export interface List<Value> {
  readonly values: ReadonlySignal<readonly Value[]>;
  /** What a redo would bring back. */
  readonly undone: ReadonlySignal<Item<Value> | undefined>;
  add(value: Value): void;
  undo(): void;
  redo(): void;
}

const isPaste = (value: unknown) => typeof value !== 'number';

function openList<Value>(
  read: (from: SchoolClass) => readonly Item<Value>[],
  write: (items: readonly Item<Value>[]) => Partial<SchoolClass>,
): List<Value> {
  const items = computed(() => read(current.value));
  const takenBack = signal<readonly Item<Value>[]>([]);

  const undone = computed(() => {
    const undoneIds = new Set(items.value.filter((item) => item.undone.value).map(({ id }) => id));
    // After a reload, the end of the list is all that is known to have been taken back.
    return [...items.value.slice(-1), ...takenBack.value].findLast(({ id }) => undoneIds.has(id));
  });

  return {
    values: computed(() => valuesOf(items.value)),
    undone,
    add(value) {
      // A paste that went with one Backspace too many stays on offer, until another paste replaces it.
      takenBack.value = isPaste(value) ? [] : takenBack.value.filter((item) => isPaste(item.value));
      changeClass((before) => write(addItem(read(before), randomId(), value)));
    },
    undo() {
      const last = items.value.findLast((item) => !item.undone.value);
      if (!last) return;
      takenBack.value = [...takenBack.value, last];
      changeClass((before) => write(setUndone(read(before), last.id, true)));
    },
    redo() {
      const id = undone.value?.id;
      if (id) changeClass((before) => write(setUndone(read(before), id, false)));
    },
  };
}

export const guesses: List<number> = openList(
  (from) => from.guesses,
  (guesses) => ({ guesses }),
);

export const entries: List<number | Scores> = openList(
  (from) => from.entries,
  (entries) => ({ entries }),
);
