// What is stored about a child of Learn, besides the child's lessons, which are rounds.
import * as v from 'valibot';
import { type DocumentKind, later, type Versioned } from './documents.ts';

export const PICTURES = ['fox', 'panda', 'frog', 'rabbit', 'lion', 'monkey', 'koala', 'unicorn'] as const;
export type Picture = (typeof PICTURES)[number];

export type ChoiceValue = string | number | boolean;

/** Every list only grows and `removed` only turns true, so copies can be merged in any order. */
export interface StoredChild {
  /** The picture that a device offers when it first meets this child. What it then shows is a `CHILD_PICTURE`. */
  readonly picture: Versioned<Picture>;
  /** The ranks whose stickers the child has won. */
  readonly stickers: readonly number[];
  /** What the parent has chosen for this child, by name. */
  readonly choices: Readonly<Record<string, Versioned<ChoiceValue>>>;
  /** Other ids that the parent has said are this same child. */
  readonly sameAs: readonly string[];
  /** The ids of the lessons that the parent has removed. */
  readonly removedLessons: readonly string[];
  readonly removed: boolean;
}

/** Merging it in changes nothing that was ever set, so a change is saved as this with the changed fields replaced. */
export const BLANK_CHILD: StoredChild = {
  picture: { value: PICTURES[0], version: 0 },
  stickers: [],
  choices: {},
  sameAs: [],
  removedLessons: [],
  removed: false,
};

const version = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const pictureSchema = v.object({ value: v.picklist(PICTURES), version });
const childSchema = v.object({
  picture: pictureSchema,
  stickers: v.array(v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(13))),
  choices: v.record(v.string(), v.object({ value: v.union([v.string(), v.number(), v.boolean()]), version })),
  sameAs: v.array(v.string()),
  removedLessons: v.array(v.string()),
  removed: v.boolean(),
});

function union<Item extends string | number>(a: readonly Item[], b: readonly Item[]): Item[] {
  return [...new Set([...a, ...b])].sort((x, y) => (x < y ? -1 : 1));
}

function mergeChoices(a: StoredChild['choices'], b: StoredChild['choices']): StoredChild['choices'] {
  const merged = new Map(Object.entries(a));
  for (const [name, choice] of Object.entries(b)) merged.set(name, later(merged.get(name) ?? choice, choice));
  return Object.fromEntries([...merged].sort(([x], [y]) => (x < y ? -1 : 1)));
}

function mergeChildren(a: StoredChild, b: StoredChild): StoredChild {
  return {
    picture: later(a.picture, b.picture),
    stickers: union(a.stickers, b.stickers),
    choices: mergeChoices(a.choices, b.choices),
    sameAs: union(a.sameAs, b.sameAs),
    removedLessons: union(a.removedLessons, b.removedLessons),
    removed: a.removed || b.removed,
  };
}

export const CHILD: DocumentKind<StoredChild> = {
  name: 'child',
  parse(value) {
    const read = v.safeParse(childSchema, value);
    // Merging puts the lists in order, so that equal children are equal as JSON.
    return read.success ? mergeChildren(read.output, read.output) : undefined;
  },
  merge: mergeChildren,
};

/**
 * The picture that a child has on this device, by the child's id. Backups neither carry nor change it. Its version is 0
 * if it was handed to a child who came from another device, so that a picture chosen here wins when two are made one.
 */
export const CHILD_PICTURE: DocumentKind<Versioned<Picture>> = {
  name: 'child-picture',
  parse(value) {
    const read = v.safeParse(pictureSchema, value);
    return read.success ? read.output : undefined;
  },
  merge: later,
};

/** One child, who has several ids if the parent has made several children one. */
export interface JoinedChild {
  /** In order, and never empty. */
  readonly ids: readonly string[];
  readonly stored: StoredChild;
}

/**
 * The children who have not been removed, in the order of their ids. `named` are the ids that lessons name, which may
 * have no document. If one device removes a child that another has joined to a second child, the second one stays.
 */
export function joinChildren(documents: ReadonlyMap<string, StoredChild>, named: readonly string[]): JoinedChild[] {
  const groups = new Map<string, readonly string[]>();
  for (const id of [...documents.keys(), ...named]) groups.set(id, [id]);
  for (const [id, { sameAs }] of documents) {
    const group = [id, ...sameAs].reduce<string[]>((ids, other) => union(ids, groups.get(other) ?? [other]), []);
    for (const member of group) groups.set(member, group);
  }
  const storedOf = (id: string) => documents.get(id) ?? BLANK_CHILD;
  return [...new Set(groups.values())]
    .map((group) => group.filter((id) => !storedOf(id).removed))
    .filter((ids) => ids.length > 0)
    .sort(([a = ''], [b = '']) => (a < b ? -1 : 1))
    .map((ids) => ({ ids, stored: ids.map(storedOf).reduce(mergeChildren) }));
}
