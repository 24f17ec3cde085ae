// The children who use a device, worked out from their documents and their lessons.
import {
  BLANK_CHILD,
  type JoinedChild,
  joinChildren,
  PICTURES,
  type Picture,
  type StoredChild,
} from '../../records/children.ts';
import { later, type Versioned } from '../../records/documents.ts';
import { type Lesson, type LessonEntry, lessonOf } from './lessons.ts';
import { progressOf } from './mastery.ts';

/** What a parent can choose for each child. The first of each is the usual one. */
export const CHOICES = {
  help: ['fading', 'always', 'later', 'never'],
  /** `path` is the clock that grows. */
  cards: ['path', 'all'],
  suits: [1, 2, 4],
  comesOut: [false, true],
} as const;

export type Choices = { readonly [Name in keyof typeof CHOICES]: (typeof CHOICES)[Name][number] };

export interface Child extends JoinedChild {
  /** The first of `ids`. New lessons and changes are stored under it. */
  readonly id: string;
  /** As it is shown on this device. */
  readonly picture: Picture;
  readonly stickers: readonly number[];
  readonly choices: Choices;
  /** When a grown-up last let the child go on after the owl had gone to sleep. */
  readonly wokenAt: number;
  /** Oldest first. */
  readonly lessons: readonly Lesson[];
}

/** In the order that they came. There is always one. */
export type Family = readonly [Child, ...Child[]];

export interface FamilyRecords {
  readonly children: ReadonlyMap<string, StoredChild>;
  /** The pictures that children have been given on this device. */
  readonly pictures: ReadonlyMap<string, Versioned<Picture>>;
  /** One for each lesson. */
  readonly entries: readonly LessonEntry[];
}

export function freePictures(taken: readonly (Picture | undefined)[]): Picture[] {
  return PICTURES.filter((picture) => !taken.includes(picture));
}

function choicesOf({ choices }: StoredChild): Choices {
  function chosen<Value>(name: keyof Choices, values: readonly [Value, ...Value[]]): Value {
    return values.find((value) => value === choices[name]?.value) ?? values[0];
  }
  return {
    help: chosen('help', CHOICES.help),
    cards: chosen('cards', CHOICES.cards),
    suits: chosen('suits', CHOICES.suits),
    comesOut: chosen('comesOut', CHOICES.comesOut),
  };
}

/**
 * Children who have a picture on this device keep it. One who has come from another device gets the same picture as
 * there, or a free one. Of two who were made one elsewhere, the one who is playing here gives the picture.
 */
function picturesFor(children: readonly JoinedChild[], given: FamilyRecords['pictures'], playing: string): Picture[] {
  const taken = children.map(({ ids }) => {
    const own = ids.flatMap((id) => given.get(id) ?? []);
    const preferred = ids.includes(playing) ? given.get(playing) : undefined;
    return (preferred ?? (own.length > 0 ? own.reduce(later) : undefined))?.value;
  });
  // Two children can have been given one picture before either was known to the other's tab or backup.
  const keeperOf = (picture: Picture | undefined) => {
    const player = children.findIndex(({ ids }) => ids.includes(playing));
    return taken[player] === picture ? player : taken.indexOf(picture);
  };
  const pictures = taken.map((picture, i) => (keeperOf(picture) === i ? picture : undefined));
  return children.map(({ stored }, i) => {
    const free = freePictures(pictures);
    const wanted = taken[i] ?? stored.picture.value;
    pictures[i] ??= free.includes(wanted) ? wanted : (free[0] ?? wanted);
    return pictures[i];
  });
}

/** If nothing names a child yet, there is one with the id `playing`, who is not stored. */
export function familyOf({ children, pictures, entries }: FamilyRecords, playing: string): Family {
  const owner = ({ notes }: LessonEntry) => String(notes.child);
  const owned = entries.filter(({ notes }) => notes.child !== undefined);
  const joined = joinChildren(children, owned.map(owner));
  if (joined.length === 0) joined.push({ ids: [playing], stored: BLANK_CHILD });
  const shown = picturesFor(joined, pictures, playing);

  const family = joined.map(({ ids, stored }, i): Child => {
    const lessons = owned
      .filter((entry) => ids.includes(owner(entry)) && !stored.removedLessons.includes(entry.id))
      .sort((a, b) => a.startedAt - b.startedAt || (a.id < b.id ? -1 : 1))
      .map(lessonOf);
    return {
      id: ids[0] ?? playing,
      ids,
      stored,
      picture: shown[i] ?? PICTURES[0],
      // Lessons from another device can break the run that won a sticker, so the stickers are stored as well.
      stickers: [...new Set([...stored.stickers, ...progressOf(lessons).stickers])],
      choices: choicesOf(stored),
      wokenAt: Number(stored.choices.wokenAt?.value) || 0,
      lessons,
    };
  });
  return family as [Child, ...Child[]];
}

/** The child who has this id, or else the first. */
export function childIn(family: Family, id: string): Child {
  return family.find(({ ids }) => ids.includes(id)) ?? family[0];
}

/** The prize of the lesson that was begun last, by any child. */
export function lastPrizeIn(family: Family): number | undefined {
  const latest = family.flatMap(({ lessons }) => lessons.at(-1) ?? []);
  return latest.sort((a, b) => a.startedAt - b.startedAt).at(-1)?.prize;
}
