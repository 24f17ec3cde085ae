// A school class's guesses and tally, as they are stored and merged. docs/formats.md describes the shape.
import * as v from 'valibot';
import { type DocumentKind, later, revise, type Versioned } from './documents.ts';

/** Striking all twelve hours is the win. */
export const WIN = 12;
export const SCORES: readonly number[] = Array.from({ length: WIN + 1 }, (_, hours) => hours);

/** Games counted by the hours that they struck, and games that are known only to have been lost. */
export interface Scores {
  readonly hours: readonly number[];
  readonly lost: number;
}

/** A guess, a game or a paste. One that is undone stays in its list, so that an older copy cannot bring it back. */
export interface Item<Value> {
  readonly id: string;
  /** One more than the highest place in the list when it was added. Two devices may both use a place. */
  readonly place: number;
  readonly value: Value;
  readonly undone: Versioned<boolean>;
}

export interface SchoolClass {
  readonly name: Versioned<string>;
  /** Only orders the list of classes. */
  readonly madeAt: number;
  /** Each is "one game in so many". */
  readonly guesses: readonly Item<number>[];
  /** Each is one game's hours, or a paste. */
  readonly entries: readonly Item<number | Scores>[];
  /** The ids of the classes whose games are counted with this one's. */
  readonly pooledWith: Versioned<readonly string[]>;
}

/** Nothing is kept of a deleted class but the fact, which outlasts every copy of it. */
export type ClassDocument = SchoolClass | { readonly deleted: true };

export function addItem<Value>(items: readonly Item<Value>[], id: string, value: Value): Item<Value>[] {
  const place = (items.at(-1)?.place ?? 0) + 1;
  return [...items, { id, place, value, undone: { value: false, version: 0 } }];
}

export function setUndone<Value>(items: readonly Item<Value>[], id: string, undone: boolean): Item<Value>[] {
  return items.map((item) => (item.id === id ? { ...item, undone: revise(item.undone, undone) } : item));
}

/** The values that count, in the order entered. */
export function valuesOf<Value>(items: readonly Item<Value>[]): Value[] {
  return items.filter(({ undone }) => !undone.value).map(({ value }) => value);
}

function mergeItem<Value>(a: Item<Value>, b: Item<Value>): Item<Value> {
  // Copies of an item differ only in `undone`. If a backup was edited, devices must still pick the same one.
  const { id, place, value } = JSON.stringify([a.place, a.value]) >= JSON.stringify([b.place, b.value]) ? a : b;
  return { id, place, value, undone: later(a.undone, b.undone) };
}

function mergeItems<Value>(a: readonly Item<Value>[], b: readonly Item<Value>[]): Item<Value>[] {
  const byId = new Map<string, Item<Value>>();
  for (const item of [...a, ...b]) {
    const other = byId.get(item.id);
    byId.set(item.id, other ? mergeItem(other, item) : item);
  }
  return [...byId.values()].sort((x, y) => x.place - y.place || (x.id < y.id ? -1 : 1));
}

function merge(a: ClassDocument, b: ClassDocument): ClassDocument {
  if ('deleted' in a || 'deleted' in b) return { deleted: true };
  return {
    name: later(a.name, b.name),
    madeAt: Math.min(a.madeAt, b.madeAt),
    guesses: mergeItems(a.guesses, b.guesses),
    entries: mergeItems(a.entries, b.entries),
    pooledWith: later(a.pooledWith, b.pooledWith),
  };
}

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

export const guessSchema: v.GenericSchema<number> = count;

export const entrySchema: v.GenericSchema<number | Scores> = v.union([
  v.picklist(SCORES),
  v.object({ hours: v.pipe(v.array(count), v.length(SCORES.length)), lost: count }),
]);

const versioned = <Value>(value: v.GenericSchema<Value>) => v.object({ value, version: count });

const items = <Value>(value: v.GenericSchema<Value>) =>
  v.array(v.object({ id: v.string(), place: count, value, undone: versioned(v.boolean()) }));

const classSchema = v.union([
  v.object({ deleted: v.literal(true) }),
  v.object({
    name: versioned(v.string()),
    madeAt: v.pipe(v.number(), v.finite()),
    guesses: items(guessSchema),
    entries: items(entrySchema),
    pooledWith: versioned(v.array(v.string())),
  }),
]);

function parse(value: unknown): ClassDocument | undefined {
  const result = v.safeParse(classSchema, value);
  // Merging a class with itself puts its items in order, each once.
  return result.success ? merge(result.output, result.output) : undefined;
}

export const CLASS: DocumentKind<ClassDocument> = { name: 'class', parse, merge };
