// What the parent is told.
import { at } from '../../cards/card.ts';
import { isAlone, isMissed, type Lesson, type Try, wrongPresses } from './lessons.ts';
import { type Mastery, progressOf } from './mastery.ts';

/** Every card is one of `alone`, `guided` and `missed`. */
export interface Tally {
  readonly cards: number;
  /** Found at the first press, with nothing lit. */
  readonly alone: number;
  /** Placed without a wrong press, with the way lit. */
  readonly guided: number;
  /** Had at least one wrong press, whether or not the way was lit. */
  readonly missed: number;
  readonly wrongPresses: number;
}

export type Verdict = 'known' | 'learning' | 'practise' | 'guided' | 'unmet';

export interface RankReport extends Tally {
  readonly rank: number;
  readonly verdict: Verdict;
}

export type Advice =
  | { readonly kind: 'begin' | 'early' | 'done' }
  | { readonly kind: 'follows' | 'guesses' | 'well'; readonly hours: number }
  | { readonly kind: 'practise'; readonly ranks: readonly number[] }
  | { readonly kind: 'mixes'; readonly rank: number; readonly other: number }
  | { readonly kind: 'continue'; readonly alone: number; readonly cards: number };

export interface Report {
  readonly ranks: readonly RankReport[];
  readonly total: Tally;
  readonly hours: number;
  readonly advice: Advice;
}

/** Advice looks back over so many cards in all, and so many of each rank. */
const RECENT_CARDS = 30;
const RECENT_OF_RANK = 8;
/** With fewer cards than this, nothing is said. */
const CARDS_TO_JUDGE = 12;
/** "Going well" takes so many cards found alone, in more than one lesson. */
const ALONE_TO_PRAISE = 20;

export function tallyOf(tries: readonly Try[]): Tally {
  const alone = tries.filter(isAlone).length;
  const missed = tries.filter(isMissed).length;
  return {
    cards: tries.length,
    alone,
    guided: tries.length - alone - missed,
    missed,
    wrongPresses: tries.flatMap(wrongPresses).length,
  };
}

function verdictOf({ known, run }: Mastery, recent: readonly Try[]): Verdict {
  if (known) return 'known';
  if (recent.length === 0) return 'unmet';
  const { missed, alone } = tallyOf(recent);
  // Recent misses are made up for by a longer run of cards found alone.
  if (missed > 0 && run.length <= missed) return 'practise';
  return alone > 0 ? 'learning' : 'guided';
}

/** Often wrong, and about more than one pair of ranks. */
function isGuesswork(tries: readonly Try[]): boolean {
  const missed = tries.filter(isMissed);
  return missed.length > 0.4 * tries.length && new Set(missed.map(({ rank }) => rank)).size > 2;
}

/** Two ranks that are each sent to the other's hour, in most of their misses. `recent` has each rank's latest tries. */
function findMixUp(weak: readonly number[], recent: readonly (readonly Try[])[]): Advice | undefined {
  const missesOf = (rank: number) => at(recent, rank - 1).filter(isMissed);
  function goesTo(rank: number, hour: number): boolean {
    const sent = missesOf(rank).filter((attempt) => wrongPresses(attempt)[0] === hour);
    return sent.length > missesOf(rank).length / 2;
  }
  for (const rank of weak) {
    const other = weak.find((hour) => goesTo(rank, hour) && goesTo(hour, rank));
    if (other) return { kind: 'mixes', rank, other };
  }
  return undefined;
}

function advise(
  lessons: readonly Lesson[],
  report: Omit<Report, 'advice'>,
  recent: readonly (readonly Try[])[],
): Advice {
  const { ranks, total, hours } = report;
  if (lessons.length === 0) return { kind: 'begin' };
  if (total.cards < CARDS_TO_JUDGE) return { kind: 'early' };

  const latest = lessons.flatMap(({ tries }) => tries).slice(-RECENT_CARDS);
  // A child who guesses until the way is lit, and then follows it, is wrong only when asked.
  const asked = latest.filter(({ shown }) => !shown);
  if (isGuesswork(latest) || (asked.length >= CARDS_TO_JUDGE && isGuesswork(asked))) return { kind: 'guesses', hours };

  const weak = ranks
    .filter(({ rank, verdict }) => verdict === 'practise' && tallyOf(at(recent, rank - 1)).missed >= 2)
    .map(({ rank }) => rank);
  const lately = tallyOf(latest);
  const follows = lately.guided > lately.cards / 2 && lately.guided > 2 * lately.missed;
  if (follows) return { kind: 'follows', hours };
  if (weak.length > 0) return findMixUp(weak, recent) ?? { kind: 'practise', ranks: weak };

  const goodLately = lately.alone >= 0.75 * lately.cards;
  if (goodLately && ranks.every(({ verdict }) => verdict === 'known')) return { kind: 'done' };
  const lessonsTried = lessons.filter(({ tries }) => tries.length > 0).length;
  if (lessonsTried < 2 || (goodLately && total.alone < ALONE_TO_PRAISE)) return { kind: 'early' };
  const goodOverall = 3 * total.alone > 2 * total.cards;
  const stuck = ranks.some(({ verdict, cards }) => verdict === 'guided' && cards > 2);
  if (goodLately && goodOverall && !stuck) return { kind: 'well', hours };
  return { kind: 'continue', alone: lately.alone, cards: lately.cards };
}

export function reportOf(lessons: readonly Lesson[]): Report {
  const { ranks: masteries, hours } = progressOf(lessons);
  const tries = lessons.flatMap((lesson) => lesson.tries);
  const byRank = masteries.map(({ rank }) => tries.filter((attempt) => attempt.rank === rank));
  const recent = byRank.map((ofRank) => ofRank.slice(-RECENT_OF_RANK));
  const ranks = masteries.map((mastery, i) => ({
    rank: mastery.rank,
    verdict: verdictOf(mastery, at(recent, i)),
    ...tallyOf(at(byRank, i)),
  }));
  const report = { ranks, total: tallyOf(tries), hours };
  return { ...report, advice: advise(lessons, report, recent) };
}
