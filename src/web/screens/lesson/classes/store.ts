// The classes on this device. A change shows at once, and is tried again with the next if it could not be stored.
import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { text } from '../../../page/language.ts';
import { openSetting } from '../../../page/settings.ts';
import { randomId } from '../../../platform/random.ts';
import { changePaper, readPapers } from '../../../storage/papers.ts';
import { parseClass, resultOf, type SchoolClass, type Scores, scoresOf } from './class.ts';

const KIND = 'class';

/** `undefined` is a class that is not there. */
type Change = (before: SchoolClass | undefined) => SchoolClass | undefined;
type Classes = ReadonlyMap<string, SchoolClass>;

const state = signal<{ stored: Classes; waiting: readonly { id: string; change: Change }[] }>({
  stored: new Map(),
  waiting: [],
});
const chosen = openSetting<string>('class', '', (value) => typeof value === 'string');
const otherTabs = new BroadcastChannel('clock-solitaire.classes');
/** Reads and writes take turns, so that none sees a change twice. */
let turn: Promise<void> = Promise.resolve();

export const trouble: Signal<'unsaved' | 'unreadable' | undefined> = signal();
export const isLoaded: Signal<boolean> = signal(false);
export const isSaving: ReadonlySignal<boolean> = computed(() => state.value.waiting.length > 0);

function put(all: Classes, id: string, value: SchoolClass | undefined): Classes {
  const others = [...all].filter(([other]) => other !== id);
  return new Map(value ? [...others, [id, value]] : others);
}

/** By id, oldest first. */
export const classes: ReadonlySignal<Classes> = computed(() => {
  const { stored, waiting } = state.value;
  const all = waiting.reduce((now, { id, change }) => put(now, id, change(now.get(id))), stored);
  return new Map([...all].toSorted(([, a], [, b]) => a.madeAt - b.madeAt));
});

/** Absent until the first class has something to keep. */
export const currentId: ReadonlySignal<string | undefined> = computed(() =>
  classes.value.has(chosen.value) ? chosen.value : [...classes.value.keys()].at(-1),
);

function emptyClass(): SchoolClass {
  const names = [...classes.value.values()].map(({ name }) => name);
  let number = names.length + 1;
  while (names.includes(text.value.lesson.classes.numbered(number))) number++;
  return {
    name: text.value.lesson.classes.numbered(number),
    madeAt: Date.now(),
    guesses: [],
    entries: [],
    pooledWith: [],
  };
}

export const current: ReadonlySignal<SchoolClass> = computed(
  () => classes.value.get(currentId.value ?? '') ?? emptyClass(),
);

/** The classes that are counted with the present one. */
export const partners: ReadonlySignal<readonly SchoolClass[]> = computed(() =>
  [...classes.value].flatMap(([id, each]) =>
    id !== currentId.value && current.value.pooledWith.includes(id) ? each : [],
  ),
);

export const pooled: ReadonlySignal<Scores> = computed(() =>
  scoresOf([current.value, ...partners.value].flatMap(({ entries }) => entries)),
);

/** "6 wins in 90 games". */
export function summaryOf(scores: Scores): string {
  const { wins, games } = resultOf(scores);
  return games ? text.value.odds.result(wins, games) : text.value.lesson.tally.empty;
}

async function read(): Promise<void> {
  try {
    const papers = await readPapers(KIND);
    const readable = papers.flatMap(({ id, value }) => {
      const parsed = parseClass(value);
      return parsed ? [[id, parsed] as const] : [];
    });
    state.value = { ...state.peek(), stored: new Map(readable) };
    if (readable.length < papers.length) trouble.value ??= 'unreadable';
  } catch {
    trouble.value = 'unsaved';
  }
  isLoaded.value = true;
}

async function write(): Promise<void> {
  try {
    for (const id of new Set(state.peek().waiting.map((each) => each.id))) {
      const mine = state.peek().waiting.filter((each) => each.id === id);
      const value = await changePaper(KIND, id, (found) => {
        const before = parseClass(found);
        if (found !== undefined && !before) throw new TypeError('An unreadable class is never overwritten');
        return mine.reduce((now, { change }) => change(now), before);
      });
      const { stored, waiting } = state.peek();
      state.value = { stored: put(stored, id, value), waiting: waiting.filter((each) => !mine.includes(each)) };
      otherTabs.postMessage(id);
    }
    if (trouble.peek() === 'unsaved') trouble.value = undefined;
  } catch {
    trouble.value = 'unsaved';
  }
}

export function loadClasses(): void {
  turn = turn.then(read);
}

otherTabs.onmessage = loadClasses;

function send(id: string, change: Change): void {
  state.value = { ...state.peek(), waiting: [...state.peek().waiting, { id, change }] };
  turn = turn.then(write);
}

export function chooseClass(id: string): void {
  chosen.value = id;
}

export function addClass(): string {
  const [id, made] = [randomId(), emptyClass()];
  send(id, () => made);
  chooseClass(id);
  return id;
}

export function removeClass(id: string): void {
  send(id, () => undefined);
}

/** Changes the present class as it stands in the store, so that another tab's entries are kept. */
export function changeClass(change: (before: SchoolClass) => Partial<SchoolClass>): void {
  const id = currentId.peek() ?? addClass();
  const shown = current.peek();
  // Another tab may just have deleted it.
  send(id, (before = shown) => ({ ...before, ...change(before) }));
}
