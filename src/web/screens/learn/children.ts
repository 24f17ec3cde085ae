// Reading the family from storage, and changing it.

import {
  type Child,
  type Face,
  type Family,
  familyOf,
  type Kept,
  type Profile,
  parseProfile,
} from '../../../session/learning/family.ts';
import { saves } from '../../page/saves.ts';
import { openSetting, type Setting } from '../../page/settings.ts';
import { useStored } from '../../page/stored.ts';
import { randomId } from '../../platform/random.ts';
import { withDatabase } from '../../storage/database.ts';
import { loadHistory } from '../../storage/history.ts';
import { raise } from '../../storage/notices.ts';
import { changePaper, readPapers } from '../../storage/papers.ts';
import { recentRounds } from '../../storage/recent.ts';

const KIND = 'child';

export const chosenChild: Setting<string> = openSetting<string>('learnChild', '', (id) => typeof id === 'string');

export function childIn(family: Family, id: string = chosenChild.value): Child {
  return family.find((child) => child.id === id) ?? family[0];
}

/** The time comes first, so that the children keep their order. */
const newId = () => `${Date.now().toString(36)}-${randomId()}`;

async function change(id: string, how: (profile: Profile) => Profile | undefined): Promise<void> {
  await changePaper(KIND, id, (stored) => how(parseProfile(stored))).catch(() => raise('unsaved'));
}

export const setFace = (id: string, face: Face): Promise<void> => change(id, (profile) => ({ ...profile, face }));
export const removeChild = (id: string): Promise<void> => change(id, () => undefined);

export function keepStickers(id: string, won: readonly number[]): Promise<void> {
  return change(id, ({ face, stickers }) => ({ face, stickers: [...new Set([...stickers, ...won])] }));
}

export async function addChild([first]: Family, face: Face): Promise<void> {
  // Until now, nothing may have been stored of the first child.
  await setFace(first.id, first.face);
  const id = newId();
  await setFace(id, face);
  chosenChild.value = id;
}

async function read(): Promise<Kept> {
  await saves.flush();
  const recent = await withDatabase((database) => recentRounds(database, false));
  return { recent: recent.map(({ round }) => round), history: await loadHistory(), papers: await readPapers(KIND) };
}

/** Without storage, one child can still play. */
export async function loadFamily(): Promise<Family> {
  const kept = await read().catch((): Kept => {
    raise('unsaved');
    return { recent: [], history: [], papers: [] };
  });
  const family = familyOf(kept, chosenChild.value || newId());
  // A later import must not change who is playing.
  if (chosenChild.value !== childIn(family).id) chosenChild.value = family[0].id;
  for (const { id, face, stickers } of family) {
    const written = parseProfile(kept.papers.find((paper) => paper.id === id)?.value);
    if (face !== written.face) await setFace(id, face);
    if (stickers.length > written.stickers.length) await keepStickers(id, stickers);
  }
  return family;
}

export function useFamily(): ReturnType<typeof useStored<Family>> {
  return useStored(loadFamily);
}
