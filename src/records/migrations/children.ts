// The children and lessons of earlier releases. The first had no children, and the second had one set of choices for all.
import * as v from 'valibot';
import type { Notes } from '../../engine/round.ts';
import { BLANK_CHILD, CHILD, CHILD_PICTURE, type ChoiceValue, PICTURES, type StoredChild } from '../children.ts';
import type { StoredDocument } from '../documents.ts';

type OldSettings = Readonly<Record<string, ChoiceValue>>;

/** What is read of a stored round whose mode is `learn`. Its other fields are passed on as they are. */
export interface OldLesson {
  readonly id: string;
  readonly startedAt: number;
  readonly missed?: readonly number[];
  readonly notes?: Notes;
}

export type MigratedLesson<Lesson> = Omit<Lesson, 'missed' | 'notes'> & { readonly notes: Notes };

/** The settings that are now a child's own choices. */
const CHOICES = { learnHelp: 'help', learnCards: 'cards', learnSuits: 'suits', learnArranged: 'comesOut' };

const oldChild = v.object({ face: v.picklist(PICTURES), stickers: v.array(v.number()) });

function choicesIn(settings: OldSettings): StoredChild['choices'] {
  const made = Object.entries(CHOICES).flatMap(([setting, name]) => {
    const value = settings[setting];
    return value === undefined ? [] : [[name, { value, version: 0 }] as const];
  });
  return Object.fromEntries(made);
}

/** From `{ face, stickers }`. A child that is damaged, or was never written down, was shown as a fox with no stickers. */
export function migrateChild(value: unknown, settings: OldSettings = {}): StoredChild {
  const old = v.is(oldChild, value) ? value : undefined;
  return CHILD.merge(BLANK_CHILD, {
    ...BLANK_CHILD,
    ...(old && { picture: { value: old.face, version: 1 } }),
    stickers: old?.stickers.filter((rank) => Number.isInteger(rank) && rank >= 1 && rank <= 13) ?? [],
    choices: choicesIn(settings),
  });
}

/** A lesson that names no child was shown as the first child's. Where there was none, the oldest lesson lends its id. */
function firstChild(lessons: readonly OldLesson[], childIds: readonly string[], settings: OldSettings): string {
  const named = lessons.flatMap(({ notes }) => notes?.child?.toString() ?? []);
  const [first] = [...childIds, ...named].sort();
  const [oldest] = lessons.toSorted((a, b) => a.startedAt - b.startedAt || (a.id < b.id ? -1 : 1));
  return first ?? String(settings.learnChild || `0-${oldest?.id}`);
}

/** The same in every copy of a lesson. */
function prizeFor(id: string): number {
  return [...id].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 1009, 0);
}

/** In the order given. `childIds` are those of the children stored beside them. */
export function migrateLessons<Lesson extends OldLesson>(
  lessons: readonly Lesson[],
  childIds: readonly string[],
  settings: OldSettings,
): MigratedLesson<Lesson>[] {
  const child = firstChild(lessons, childIds, settings);
  return lessons.map(({ missed = [], notes: { upTo, ...notes } = {}, ...lesson }) => ({
    ...lesson,
    notes: {
      child,
      ...notes,
      prize: prizeFor(lesson.id),
      // A child who placed the cards up to a rank goes on with a clock of as many hours.
      ...(typeof upTo === 'number' && { hours: Math.min(upTo, 12) }),
      // These say neither what the child pressed nor whether the way was lit, so they cannot become tries.
      ...(missed.length > 0 && { helpedAt: missed }),
    },
  }));
}

export interface MigratedLearn<Lesson> {
  readonly lessons: MigratedLesson<Lesson>[];
  /** Of kind `CHILD`. */
  readonly children: StoredDocument[];
  /** Of kind `CHILD_PICTURE`: for the database's upgrade to store, and for a backup's reader to leave out. */
  readonly pictures: StoredDocument[];
}

/** All that one database or backup holds of Learn. `children` are its documents of kind `child`. */
export function migrateLearn<Lesson extends OldLesson>(
  oldLessons: readonly Lesson[],
  children: readonly Pick<StoredDocument, 'id' | 'value'>[],
  settings: OldSettings,
): MigratedLearn<Lesson> {
  const values = new Map(children.map(({ id, value }) => [id, value]));
  const lessons = migrateLessons(oldLessons, [...values.keys()], settings);
  const ids = new Set([...values.keys(), ...lessons.map(({ notes }) => String(notes.child))]);
  const all = [...ids].map((id) => ({ id, child: migrateChild(values.get(id), settings) }));
  return {
    lessons,
    // Lessons alone keep a child listed. A blank document would list one whose lessons are here already as another's.
    children: all
      .filter(({ id, child }) => values.has(id) || Object.keys(child.choices).length > 0)
      .map(({ id, child }) => ({ kind: CHILD.name, id, value: child })),
    pictures: all.map(({ id, child }) => ({ kind: CHILD_PICTURE.name, id, value: { ...child.picture, version: 1 } })),
  };
}
