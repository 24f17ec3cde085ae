// A lesson as it is kept in a round's notes. docs/learning.md describes the form.
import type { Notes } from '../../engine/round.ts';
import type { Entry } from '../../records/entry.ts';

/** What the child did with one card. */
export interface Try {
  /** Which card of the game it was, from 1. */
  readonly place: number;
  readonly rank: number;
  /** The hour that the child pressed first, or nothing if the child waited until the way was shown. */
  readonly chose: number | undefined;
  /** The way was shown at once, so the child was not asked to find it. */
  readonly shown: boolean;
  /** The wrong hours that the child pressed after that. */
  readonly laterMisses: readonly number[];
}

/** One lesson, finished or not. */
export interface Lesson {
  readonly id: string;
  readonly deal: string;
  readonly startedAt: number;
  readonly finished: boolean;
  readonly tries: readonly Try[];
  /** The hours that the child's clock had reached. A lesson on a deal of the parent's choosing has none. */
  readonly hours: number | undefined;
  /** Which prize it gives. That also sets its colours. */
  readonly prize: number;
  /** Milliseconds spent on deciding where cards go. */
  readonly thinking: number;
  /** Milliseconds of play, without long pauses. */
  readonly played: number;
  /** When its latest card was placed, in milliseconds since 1970. */
  readonly playedAt: number;
}

/** All that is read of a round. */
export type LessonEntry = Pick<Entry, 'id' | 'deal' | 'startedAt' | 'outcome' | 'notes'>;

export const isRight = ({ rank, chose }: Try): boolean => chose === rank;

/** The child found the hour at the first press, with nothing lit. */
export const isAlone = (attempt: Try): boolean => isRight(attempt) && !attempt.shown;

export function wrongPresses({ rank, chose, laterMisses }: Try): readonly number[] {
  return chose === undefined || chose === rank ? laterMisses : [chose, ...laterMisses];
}

export const isMissed = (attempt: Try): boolean => wrongPresses(attempt).length > 0;

const HOUR = '(?:1[0-3]|[1-9])';
const WRITTEN_TRY = new RegExp(`^(\\d+):(${HOUR})>(${HOUR})?(\\*)?((?:,${HOUR})*)$`);

export function parseTries({ tries = '' }: Notes): Try[] {
  return String(tries)
    .split(' ')
    .flatMap((written) => {
      const [, place, rank, chose, star, misses = ''] = WRITTEN_TRY.exec(written) ?? [];
      if (!place) return [];
      return {
        place: Number(place),
        rank: Number(rank),
        chose: chose ? Number(chose) : undefined,
        shown: star !== undefined,
        laterMisses: misses.split(',').slice(1).map(Number),
      };
    });
}

export function formatTries(tries: readonly Try[]): string {
  const format = ({ place, rank, chose, shown, laterMisses }: Try) =>
    [`${place}:${rank}>${chose ?? ''}${shown ? '*' : ''}`, ...laterMisses].join(',');
  return tries.map(format).join(' ');
}

const wholeNumber = (note: unknown) => (Number.isSafeInteger(note) ? Math.max(0, Number(note)) : 0);

export function lessonOf({ id, deal, startedAt, outcome, notes }: LessonEntry): Lesson {
  return {
    id,
    deal,
    startedAt,
    finished: outcome !== 'playing',
    tries: parseTries(notes),
    hours: wholeNumber(notes.hours) || undefined,
    prize: wholeNumber(notes.prize),
    thinking: wholeNumber(notes.thinking),
    played: wholeNumber(notes.played),
    playedAt: wholeNumber(notes.playedAt),
  };
}

/** Milliseconds of play after which the lesson that is ending is the last. A lesson takes about three minutes. */
const ENOUGH = 9 * 60_000;
/** Milliseconds after which a lesson no longer counts towards that. */
const REST = 60 * 60_000;

/** Whether the child has played enough for now. `wokenAt` is when a grown-up last let the child go on. */
export function isTimeToRest(lessons: readonly Lesson[], wokenAt: number, now: number): boolean {
  // A time in the future comes from a clock that was wrong.
  const since = Math.max(now - REST, wokenAt <= now ? wokenAt : 0);
  const lately = lessons.filter(({ playedAt }) => playedAt > since && playedAt <= now);
  return lately.reduce((sum, { played }) => sum + played, 0) >= ENOUGH;
}
