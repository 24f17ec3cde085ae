// How well a child knows each rank, and how far the child's clock has grown. Both are worked out from the lessons.
import { at, FULL_CLOCK, KING, RANKS } from '../../cards/card.ts';
import { isAlone, isRight, type Lesson, type Try } from './lessons.ts';

/** When the way is shown: at once, after a pause, after a long pause, or only after two misses. */
export type Help = 'always' | 'later' | 'last' | 'never';

export interface Mastery {
  readonly rank: number;
  /** The lesson of each try in the present run of cards that were found alone. */
  readonly run: readonly string[];
  /** The last lesson in which another card was sent to this rank's hour. That lesson adds nothing to the run. */
  readonly doubtedIn?: string;
  /** The latest tries, leaving out those in which the child only followed a way that was shown at once. */
  readonly tested: readonly Try[];
  /** The way is to be shown at once for the next card, since the rank is new or has just been missed. */
  readonly showNext: boolean;
  readonly known: boolean;
  /** It has been known at some time. */
  readonly sticker: boolean;
}

export interface Progress {
  /** Ace first. */
  readonly ranks: readonly Mastery[];
  /** The hours of the child's clock. */
  readonly hours: number;
  readonly stickers: readonly number[];
}

/** So many right in a row, in more than one lesson, are out of a guesser's reach. */
export const RUN_TO_KNOW = 5;
const TRIES_REMEMBERED = 8;

const FIRST_HOURS = 4;
/** Two at a time, so that Six and Nine come apart, and the Jack and Queen last. */
const NEW_HOURS = 2;
/** After so many lessons on one clock, so many hard ranks no longer hold the child back. */
const PATIENCE = 3;
const HARD_RANKS_ALLOWED = 2;

function afterTry(mastery: Mastery, attempt: Try, lesson: string): Mastery {
  if (attempt.shown && isRight(attempt)) return { ...mastery, showNext: false };

  const tested = [...mastery.tested, attempt].slice(-TRIES_REMEMBERED);
  if (isAlone(attempt)) {
    const run = mastery.doubtedIn === lesson ? [] : [...mastery.run, lesson].slice(-RUN_TO_KNOW);
    const known = mastery.known || (run.length >= RUN_TO_KNOW && run[0] !== lesson);
    return { ...mastery, tested, run, known, showNext: false, sticker: mastery.sticker || known };
  }
  // One slip is forgiven in a rank that is known.
  const known = mastery.known && mastery.tested.slice(-3).every(isAlone);
  // The way is never shown at once twice running, so a rank that is always missed is still asked.
  return { ...mastery, tested, run: [], known, showNext: !known && !attempt.shown };
}

/** Another card was sent to this rank's hour. A child who sends every card to three o'clock does not know the Threes. */
function afterStray(mastery: Mastery, lesson: string): Mastery {
  return mastery.known ? mastery : { ...mastery, run: [], doubtedIn: lesson };
}

export function helpFor({ showNext, known, run }: Mastery): Help {
  if (showNext) return 'always';
  return known && run.length > 0 ? 'last' : 'later';
}

/** A child who has never slipped need not wait for the sticker. */
const isReady = ({ known, run, tested }: Mastery) => known || (run.length >= 2 && run.length === tested.length);

/** The King is on every clock, so only the hours decide. */
function mayGrow(ranks: readonly Mastery[], hours: number, lessonsOnClock: number): boolean {
  const hard = ranks.slice(0, hours).filter((mastery) => !isReady(mastery));
  const hardAndNew = hard.filter(({ rank }) => hours === FIRST_HOURS || rank > hours - NEW_HOURS);
  if (hard.length === 0) return true;
  return lessonsOnClock >= PATIENCE && hard.length <= HARD_RANKS_ALLOWED && hardAndNew.length <= 1;
}

/** From a child's lessons, oldest first. */
export function progressOf(lessons: readonly Lesson[]): Progress {
  const ranks = RANKS.map(
    (_, i): Mastery => ({ rank: i + 1, run: [], tested: [], showNext: true, known: false, sticker: false }),
  );
  let hours = FIRST_HOURS;
  let lessonsOnClock = 0;
  for (const lesson of lessons) {
    for (const attempt of lesson.tries) {
      const { rank, chose = rank } = attempt;
      ranks[rank - 1] = afterTry(at(ranks, rank - 1), attempt, lesson.id);
      if (chose !== rank) ranks[chose - 1] = afterStray(at(ranks, chose - 1), lesson.id);
    }
    if (lesson.tries.length > 0) lessonsOnClock++;
    // Lessons from another device can break the run that made the clock grow. It never shrinks for that.
    while (hours < FULL_CLOCK && (hours < (lesson.hours ?? 0) || mayGrow(ranks, hours, lessonsOnClock))) {
      hours += NEW_HOURS;
      lessonsOnClock = 0;
    }
  }
  return { ranks, hours, stickers: ranks.filter(({ sticker }) => sticker).map(({ rank }) => rank) };
}

export function isOnClock(rank: number, hours: number): boolean {
  return rank <= hours || rank === KING;
}
