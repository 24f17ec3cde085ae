// What a child has shown of one rank, try by try.
import type { Try } from './tries.ts';

/** When the way is shown: at once, after a pause, after a long pause, or only after two misses. */
export type Help = 'always' | 'later' | 'last' | 'never';

export interface Grasp {
  readonly rank: number;
  readonly right: number;
  readonly missed: number;
  /** The way was showing, or she waited until it was. */
  readonly guided: number;
  /** The sitting of each try in her present run of right ones. */
  readonly run: readonly string[];
  /** The last sitting in which she sent another card to this rank's hour. It adds nothing to her run. */
  readonly doubted?: string;
  /** Her latest tries without the answer showing. */
  readonly asked: readonly Try[];
  /** How many cards she is to be shown before she is asked again. */
  readonly toShow: number;
  readonly known: boolean;
  /** It has been known at some time. */
  readonly sticker: boolean;
}

/** So many right in a row, in more than one sitting, are out of a guesser's reach. */
export const RUN_TO_KNOW = 5;
const REMEMBERED = 8;

export const isRight = ({ rank, chose }: Try): boolean => chose === rank;

export function newGrasp(rank: number): Grasp {
  return { rank, right: 0, missed: 0, guided: 0, run: [], asked: [], toShow: 1, known: false, sticker: false };
}

export function afterTry(grasp: Grasp, attempt: Try, sitting: string): Grasp {
  // Otherwise a child who sends every card to three o'clock would know her Threes.
  if (attempt.rank !== grasp.rank)
    return attempt.chose === grasp.rank && !attempt.guided && !grasp.known
      ? { ...grasp, run: [], doubted: sitting }
      : grasp;
  if (attempt.guided)
    return { ...grasp, guided: grasp.guided + 1, toShow: Math.max(0, grasp.toShow - Number(isRight(attempt))) };
  const asked = [...grasp.asked, attempt].slice(-REMEMBERED);
  if (isRight(attempt)) {
    const run = grasp.doubted === sitting ? [] : [...grasp.run, sitting].slice(-RUN_TO_KNOW);
    const known = grasp.known || (run.length >= RUN_TO_KNOW && run[0] !== sitting);
    return { ...grasp, asked, run, known, right: grasp.right + 1, toShow: 0, sticker: grasp.sticker || known };
  }
  // One slip is forgiven in a rank that she knows.
  const known = grasp.known && grasp.asked.slice(-3).every(isRight);
  const count = attempt.chose ? { missed: grasp.missed + 1 } : { guided: grasp.guided + 1 };
  return { ...grasp, ...count, asked, run: [], known, toShow: known ? 0 : 2 };
}

export function helpFor({ toShow, known, run }: Grasp): Help {
  if (toShow > 0) return 'always';
  return known && run.length > 0 ? 'last' : 'later';
}
