// Reading the family from storage, and changing it.

import { useLayoutEffect, useState } from 'preact/hooks';
import {
  BLANK_CHILD,
  CHILD,
  CHILD_PICTURE,
  type ChoiceValue,
  type Picture,
  type StoredChild,
} from '../../../records/children.ts';
import { revise } from '../../../records/documents.ts';
import type { Entry } from '../../../records/entry.ts';
import { openDocuments } from '../../../records/web/documents.ts';
import { loadPlayed, type Played, usePlayed } from '../../../records/web/played.ts';
import { openSetting, type Setting } from '../../../web/page/settings.ts';
import { randomId } from '../../../web/platform/random.ts';
import { type Child, type Choices, childIn, type Family, familyOf } from '../family.ts';

const children = openDocuments(CHILD);
const pictures = openDocuments(CHILD_PICTURE);

/** The id of the child whose turn it is. Only the child's own screens change it. */
export const playing: Setting<string> = openSetting<string>('learnChild', '', (id) => typeof id === 'string');

/** The time comes first, so that the children keep their order. */
const newId = () => `${Date.now().toString(36)}-${randomId()}`;

/** It follows changes to the children, when it is called in a component. */
function familyWith(entries: readonly Entry[]): Family {
  const lessons = entries.filter(({ mode, moves }) => mode === 'learn' && moves > 0);
  return familyOf({ children: children.all.value, pictures: pictures.all.value, entries: lessons }, playing.value);
}

function change(id: string, fields: Partial<StoredChild>): void {
  children.save(id, { ...BLANK_CHILD, ...fields });
}

function showAs({ ids }: Pick<Child, 'ids'>, picture: Picture): void {
  for (const id of ids) pictures.save(id, revise(pictures.all.value.get(id), picture));
}

export function keepStickers({ id }: Child, stickers: readonly number[]): void {
  const kept = children.all.value.get(id)?.stickers ?? [];
  if (stickers.some((rank) => !kept.includes(rank))) change(id, { stickers });
}

/** Stores the first child of a device, who until now has only been shown. */
export function keepChild(child: Child): void {
  if (!children.all.value.has(child.id)) setPicture(child, child.picture);
}

export function setPicture(child: Pick<Child, 'id' | 'ids' | 'stored'>, picture: Picture): void {
  change(child.id, { picture: revise(child.stored.picture, picture) });
  showAs(child, picture);
}

export function choose(child: Child, name: keyof Choices | 'wokenAt', value: ChoiceValue): void {
  keepChild(child);
  change(child.id, { choices: { [name]: revise(child.stored.choices[name], value) } });
}

/** Gives the new child's id. */
export function addChild([first]: Family, picture: Picture): string {
  keepChild(first);
  const id = newId();
  setPicture({ id, ids: [id], stored: BLANK_CHILD }, picture);
  return id;
}

export function removeChild({ ids }: Child): void {
  for (const id of ids) change(id, { removed: true });
  // If that was the last child, a new one appears under this id.
  if (ids.includes(playing.value)) playing.value = newId();
}

export function removeLesson({ ids }: Child, lesson: string): void {
  for (const id of ids) change(id, { removedLessons: [lesson] });
}

/** The two become one child, with the picture and choices of `kept`. */
export function makeOne(kept: Child, other: Child): void {
  const both = { id: kept.id, ids: [...kept.ids, ...other.ids], stored: CHILD.merge(kept.stored, other.stored) };
  const choices = Object.entries(kept.choices).map(([name, value]) => [name, revise(both.stored.choices[name], value)]);
  change(kept.id, { sameAs: other.ids, choices: Object.fromEntries(choices) });
  setPicture(both, kept.picture);
}

/** Stores what has been worked out and must not change with the next import: pictures, stickers, and who is playing. */
function settle(family: Family): void {
  const { id, ids } = childIn(family, playing.value);
  if (!ids.includes(playing.value)) playing.value = id;
  for (const child of family) {
    keepStickers(child, child.stickers);
    if (child.lessons.length === 0 && !children.all.value.has(child.id)) continue;
    const shown = child.ids.map((one) => pictures.all.value.get(one));
    if (shown.every((picture) => !picture)) pictures.save(child.id, { value: child.picture, version: 0 });
    else if (shown.some((picture) => picture && picture.value !== child.picture)) showAs(child, child.picture);
  }
}

async function settledEntries({ history, inProgress }: Played): Promise<readonly Entry[]> {
  await Promise.all([children.loaded, pictures.loaded]);
  const entries = [...history, ...inProgress].filter(({ mode }) => mode === 'learn');
  if (!playing.value || children.all.value.get(playing.value)?.removed) playing.value = newId();
  settle(familyWith(entries));
  return entries;
}

/** Without storage, one child can still play. */
export async function loadFamily(): Promise<Family> {
  return familyWith(await settledEntries(await loadPlayed()));
}

/** The family, once it has been read. It follows other tabs and imports. */
export function useFamily(): Family | undefined {
  const played = usePlayed();
  const [entries, setEntries] = useState<readonly Entry[]>();
  useLayoutEffect(() => {
    if (played) settledEntries(played).then(setEntries);
  }, [played]);
  return entries && familyWith(entries);
}

/** How many stickers the child whose turn it is has won. */
export function stickersWon(entries: readonly Entry[]): number {
  return childIn(familyWith(entries), playing.value).stickers.length;
}
