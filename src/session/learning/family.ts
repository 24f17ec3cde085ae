// The children who use a device, worked out from their papers and their lessons.
import * as v from 'valibot';
import type { Paper } from '../backup.ts';
import type { Round } from '../round.ts';
import { standingOf } from './path.ts';
import { childOf, type Noted, type Sitting, sittingsOf } from './sittings.ts';

export const FACES = ['fox', 'panda', 'frog', 'rabbit', 'lion', 'monkey', 'koala', 'unicorn'] as const;
export type Face = (typeof FACES)[number];

/** What a child's paper holds. */
export interface Profile {
  readonly face: Face;
  readonly stickers: readonly number[];
}

export interface Child extends Profile {
  readonly id: string;
  readonly sittings: readonly Sitting[];
  /** Her latest lesson, if it was stopped midway. */
  readonly stopped: Round | undefined;
}

/** In the order that they came. There is always one. */
export type Family = readonly [Child, ...Child[]];

export interface Kept {
  readonly papers: readonly Pick<Paper, 'id' | 'value'>[];
  /** The rounds that may still be at the table, which the history leaves out. */
  readonly recent: readonly Round[];
  readonly history: readonly Noted[];
}

const profileSchema = v.object({ face: v.picklist(FACES), stickers: v.array(v.number()) });

export function parseProfile(value: unknown): Profile {
  return v.is(profileSchema, value) ? value : { face: FACES[0], stickers: [] };
}

/** Lessons imported from elsewhere can break the run that won a sticker, so those written down stay hers. */
export function stickersOf({ stickers, sittings }: Pick<Child, 'stickers' | 'sittings'>): readonly number[] {
  return [...new Set([...stickers, ...standingOf(sittings).stickers])];
}

export function freeFaces(children: readonly Profile[]): Face[] {
  return FACES.filter((face) => !children.some((child) => child.face === face));
}

/** An import can bring a second fox. The chosen child keeps her picture. */
function tellApart(children: readonly Child[], chosen: string): Child[] {
  const free = freeFaces(children);
  return children.map((child) => {
    const alike = children.filter(({ face }) => face === child.face);
    const keeper = alike.find(({ id }) => id === chosen) ?? alike[0];
    return child === keeper ? child : { ...child, face: free.shift() ?? child.face };
  });
}

/**
 * Where nothing names a child yet, the first has the id `chosen`. No id is the same on two devices unless a backup took
 * it there, so an import neither joins two children nor doubles one.
 */
export function familyOf({ papers, recent, history }: Kept, chosen: string): Family {
  const begun = recent.filter(({ mode, session }) => mode === 'learn' && session.cursor > 0);
  const lessons = [...begun, ...history.filter(({ mode }) => mode === 'learn')];
  const named = new Set([...papers.map(({ id }) => id), ...lessons.flatMap((lesson) => childOf(lesson) ?? [])]);
  const [first = chosen, ...others] = [...named].sort();
  const children = [first, ...others].map((id): Child => {
    const { face, stickers } = parseProfile(papers.find((paper) => paper.id === id)?.value);
    const sittings = sittingsOf(lessons.filter((lesson) => (childOf(lesson) ?? first) === id));
    const stopped = begun.find((round) => round.id === sittings.at(-1)?.id);
    return { id, face, stickers: stickersOf({ stickers, sittings }), sittings, stopped };
  });
  return tellApart(children, chosen) as [Child, ...Child[]];
}
