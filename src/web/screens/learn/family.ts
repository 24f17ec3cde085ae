// The children who use this device, and their lessons.
import { useLayoutEffect, useState } from 'preact/hooks';
import * as v from 'valibot';
import { standingOf } from '../../../session/learning/path.ts';
import { childOf, FIRST_CHILD, type Sitting, sittingsOf } from '../../../session/learning/sittings.ts';
import type { Round } from '../../../session/round.ts';
import { saves } from '../../page/saves.ts';
import { openSetting, type Setting } from '../../page/settings.ts';
import { randomId } from '../../platform/random.ts';
import { withDatabase } from '../../storage/database.ts';
import { loadHistory } from '../../storage/history.ts';
import { raise } from '../../storage/notices.ts';
import { changePaper, readPapers } from '../../storage/papers.ts';
import { recentRounds } from '../../storage/recent.ts';

export const FACES = ['fox', 'panda', 'frog', 'rabbit', 'lion', 'monkey', 'koala', 'unicorn'] as const;
export type Face = (typeof FACES)[number];

export interface Child {
  readonly id: string;
  readonly face: Face;
  readonly stickers: readonly number[];
  readonly sittings: readonly Sitting[];
  /** Her latest lesson, if it was stopped midway. */
  readonly stopped: Round | undefined;
}

/** The first child is always there. */
export type Family = readonly [Child, ...Child[]];

const KIND = 'child';
const USUAL = { face: FACES[0], stickers: [] as number[] };
const profileSchema = v.fallback(v.object({ face: v.picklist(FACES), stickers: v.array(v.number()) }), USUAL);
type Profile = v.InferOutput<typeof profileSchema>;

export const chosenChild: Setting<string> = openSetting<string>(
  'learnChild',
  FIRST_CHILD,
  (id) => typeof id === 'string',
);

export function childIn(family: Family, id: string = chosenChild.value): Child {
  return family.find((child) => child.id === id) ?? family[0];
}

async function change(id: string, how: (profile: Profile) => Profile | undefined): Promise<void> {
  await changePaper(KIND, id, (stored) => how(v.parse(profileSchema, stored))).catch(() => raise('unsaved'));
}

export const setFace = (id: string, face: Face): Promise<void> => change(id, (profile) => ({ ...profile, face }));
export const removeChild = (id: string): Promise<void> => change(id, () => undefined);

export function addChild(face: Face): Promise<void> {
  // The time comes first, so that the children keep their order.
  chosenChild.value = `${Date.now().toString(36)}-${randomId()}`;
  return setFace(chosenChild.value, face);
}

const union = (a: readonly number[], b: readonly number[]) => [...new Set([...a, ...b])];

/** Lessons imported from another device can break the run that won a sticker, so it is also written down. */
export function stickersOf({ id, stickers, sittings }: Omit<Child, 'stopped'>): readonly number[] {
  const all = union(stickers, standingOf(sittings).stickers);
  if (all.length > stickers.length) change(id, (profile) => ({ ...profile, stickers: union(profile.stickers, all) }));
  return all;
}

async function read() {
  await saves.flush();
  // The history leaves out a round that is still at the table.
  const recent = await withDatabase((database) => recentRounds(database, false));
  return { open: recent.map(({ round }) => round), history: await loadHistory(), papers: await readPapers(KIND) };
}

/** Without storage, the first child can still play. */
export async function loadFamily(): Promise<Family> {
  const { open, history, papers } = await read().catch(() => {
    raise('unsaved');
    return { open: [], history: [], papers: [] };
  });
  const begun = open.filter(({ mode, session }) => mode === 'learn' && session.cursor > 0);
  const lessons = [...begun, ...history.filter(({ mode }) => mode === 'learn')];
  function childAt(id: string): Child {
    const sittings = sittingsOf(lessons, id);
    const child = { id, sittings, ...v.parse(profileSchema, papers.find((paper) => paper.id === id)?.value) };
    return { ...child, stickers: stickersOf(child), stopped: begun.find((round) => round.id === sittings.at(-1)?.id) };
  }
  const others = new Set([...papers.map(({ id }) => id), ...lessons.map(childOf)]);
  others.delete(FIRST_CHILD);
  return [childAt(FIRST_CHILD), ...[...others].map(childAt)];
}

/** Gives the family once it has been read, and the way to read it again. */
export function useFamily(): [Family | undefined, () => void] {
  const [family, setFamily] = useState<Family>();
  const load = () => void loadFamily().then(setFamily);
  useLayoutEffect(() => {
    load();
    // Another tab may have had a lesson meanwhile.
    const refresh = () => document.hidden || load();
    document.addEventListener('visibilitychange', refresh);
    return () => document.removeEventListener('visibilitychange', refresh);
  }, []);
  return [family, load];
}
