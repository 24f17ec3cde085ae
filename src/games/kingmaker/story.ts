// How a solve went, event by event. It is kept in the round's notes as one letter an event, and names no hour.
import type { RoundSummary } from '../../engine/game.ts';
import type { Notes } from '../../engine/round.ts';

export const [LOOP, HINT, KING, BACK] = ['l', 'h', 'k', 'b'] as const;
const SYMBOLS: Readonly<Record<string, string>> = { [LOOP]: '⭕', [HINT]: '💡', [KING]: '👑', [BACK]: '❌' };

export type Solve = Pick<RoundSummary, 'outcome' | 'helped' | 'score' | 'notes'>;

export interface Slips {
  readonly hints: number;
  /** By a move, by undo or by starting again. */
  readonly takenBack: number;
}

export function slipsOf({ score, notes }: Pick<Solve, 'score' | 'notes'>): Slips {
  return { hints: Number(notes.hints) || 0, takenBack: (score.takenBack ?? 0) + (Number(notes.takenBack) || 0) };
}

export function isFlawless(solve: Solve): boolean {
  return solve.outcome === 'won' && !solve.helped && slipsOf(solve).takenBack === 0;
}

/** A count in a backup may be any number at all. */
const MOST_MISSING = 999;

/**
 * The story up to now, with so many Kings `standing`. Undo and autoplay write nothing in the notes, so whatever the
 * counts show to be missing is added at the end. That also gives a story to a round that was stored without one.
 */
export function storyOf(notes: Notes, { hints, takenBack }: Slips, standing: number): string {
  let story = [...String(notes.story ?? '')].filter((event) => event in SYMBOLS).join('');
  const count = (event: string) => story.split(event).length - 1;
  const missing = (event: string, total: number) => Math.min(Math.max(0, total - count(event)), MOST_MISSING);
  story += HINT.repeat(missing(HINT, hints));
  for (let left = missing(BACK, takenBack); left > 0; left--) story += count(KING) > count(BACK) ? BACK : KING + BACK;
  return story + KING.repeat(missing(KING, count(BACK) + standing));
}

const LONGEST_RUN = 3;
/** So many runs are shown from each end of a long story. */
const EACH_END = 5;

/** `⭕⭕👑❌💡×4👑`: two loops traced, a King placed and taken back, four hints, and a King. */
export function symbolsOf(solve: Solve): string {
  const story = storyOf(solve.notes, slipsOf(solve), solve.score.kings ?? 0);
  const runs = (story.match(/(.)\1*/g) ?? []).map((run) => {
    const symbol = SYMBOLS[run.charAt(0)] ?? '';
    return run.length > LONGEST_RUN ? `${symbol}×${run.length}` : symbol.repeat(run.length);
  });
  return (runs.length > 2 * EACH_END ? [...runs.slice(0, EACH_END), '…', ...runs.slice(-EACH_END)] : runs).join('');
}

/** The time on this puzzle as `3:07` or `1:03:07`, with that of the tries that were started again. */
export function timeOf({ elapsed, notes }: Pick<RoundSummary, 'elapsed' | 'notes'>): string {
  const seconds = Math.round((elapsed + (Number(notes.earlierTime) || 0)) / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (number: number) => String(number).padStart(2, '0');
  return hours > 0 ? `${hours}:${padded(minutes)}:${padded(seconds % 60)}` : `${minutes}:${padded(seconds % 60)}`;
}
