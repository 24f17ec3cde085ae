// The classes on this device, which the lesson and the laboratory share.
import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { CLASS, type SchoolClass, type Scores } from '../../../../records/classes.ts';
import { revise } from '../../../../records/documents.ts';
import { openDocuments } from '../../../../records/web/documents.ts';
import { text } from '../../../../web/page/language.ts';
import { openSetting } from '../../../../web/page/settings.ts';
import { randomId } from '../../../../web/platform/random.ts';
import { resultOf, scoresIn } from '../../tally.ts';

const documents = openDocuments(CLASS);
const chosen = openSetting<string>('class', '', (value) => typeof value === 'string');

export const isLoaded: Signal<boolean> = signal(false);
documents.loaded.then(() => (isLoaded.value = true));

/** By id, oldest first. */
export const classes: ReadonlySignal<ReadonlyMap<string, SchoolClass>> = computed(() => {
  const kept = [...documents.all.value].flatMap(([id, each]) => ('deleted' in each ? [] : [[id, each] as const]));
  return new Map(kept.toSorted(([, a], [, b]) => a.madeAt - b.madeAt));
});

/** Absent until the first class has something to keep. */
export const currentId: ReadonlySignal<string | undefined> = computed(() =>
  classes.value.has(chosen.value) ? chosen.value : [...classes.value.keys()].at(-1),
);

function emptyClass(): SchoolClass {
  const { numbered } = text.value.lesson.classes;
  const names = [...classes.value.values()].map(({ name }) => name.value);
  let number = names.length + 1;
  while (names.includes(numbered(number))) number++;
  return {
    name: revise(undefined, numbered(number)),
    madeAt: Date.now(),
    guesses: [],
    entries: [],
    pooledWith: revise(undefined, []),
  };
}

export const current: ReadonlySignal<SchoolClass> = computed(
  () => classes.value.get(currentId.value ?? '') ?? emptyClass(),
);

/** The present class, and then the classes that are counted with it. */
export const pool: ReadonlySignal<readonly SchoolClass[]> = computed(() => {
  const ids = current.value.pooledWith.value;
  const others = [...classes.value].filter(([id]) => id !== currentId.value && ids.includes(id));
  return [current.value, ...others.map(([, other]) => other)];
});

export const pooledScores: ReadonlySignal<Scores> = computed(() => scoresIn(pool.value));

/** "6 wins in 90 games". */
export function summaryOf(scores: Scores): string {
  const { wins, games } = resultOf(scores);
  return games ? text.value.odds.result(wins, games) : text.value.lesson.tally.empty;
}

/** What the pooled figures rest on, where that is more than this class's plotted games. */
export function poolNote(): string {
  const say = text.value.lesson.tally;
  const names = pool.value.map(({ name }) => name.value);
  const { lost } = pooledScores.value;
  return [names.length > 1 && say.pooled(names), lost > 0 && say.withoutHours(lost)].filter(Boolean).join(' ');
}

export function chooseClass(id: string): void {
  chosen.value = id;
}

export function addClass(): string {
  const id = randomId();
  documents.save(id, emptyClass());
  chooseClass(id);
  return id;
}

export function removeClass(id: string): void {
  documents.save(id, { deleted: true });
}

export function changeClass(change: (before: SchoolClass) => Partial<SchoolClass>): void {
  const id = currentId.peek() ?? addClass();
  const before = current.peek();
  // Otherwise a newer class that arrives in a backup would take this one's place on the screen.
  chooseClass(id);
  documents.save(id, { ...before, ...change(before) });
}
