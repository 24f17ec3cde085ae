// How far the player has come in Kingmaker, worked out from her history, oldest entry first.
import { LAST_GRADE, LAST_LEVEL } from '../analysis/kingmaker/puzzles.ts';
import type { Options } from '../games/game.ts';
import type { Entry } from './entry.ts';
import type { Notes } from './round.ts';

export type Play = Pick<Entry, 'outcome' | 'helped' | 'score' | 'notes'>;
export type Mark = 'solved' | 'flawless';

/** What a solve is judged by. A King is taken back by a move, or by undo. */
export function slipsOf({ score, notes }: Play): { readonly hints: number; readonly takenBack: number } {
  return { hints: Number(notes.hints ?? 0), takenBack: (score.takenBack ?? 0) + Number(notes.takenBack ?? 0) };
}

export function isFlawless(play: Play): boolean {
  return play.outcome === 'won' && !play.helped && slipsOf(play).takenBack === 0;
}

/** The best that she has done at each level, or on each day (YYYYMMDD). One that is unsolved is absent. */
export function marksOf(history: readonly Play[], series: 'level' | 'day'): ReadonlyMap<number, Mark> {
  const marks = new Map<number, Mark>();
  for (const play of history) {
    const number = play.score[series];
    if (number !== undefined && play.outcome === 'won' && marks.get(number) !== 'flawless')
      marks.set(number, isFlawless(play) ? 'flawless' : 'solved');
  }
  return marks;
}

/** The first unsolved level after the one that she solved last, or else the first of all. None once all are solved. */
export function nextLevel(history: readonly Play[]): number | undefined {
  const marks = marksOf(history, 'level');
  const last = history.findLast(({ outcome, score }) => outcome === 'won' && score.level)?.score.level ?? 0;
  const unsolved = Array.from({ length: LAST_LEVEL }, (_, i) => i + 1).filter((level) => !marks.has(level));
  return unsolved.find((level) => level > last) ?? unsolved[0];
}

/** A level leads to the next, the last level to the top grade, and a grade to more of the same. */
export function puzzleAfter({ level, grade }: Options): [series: 'level' | 'grade', number: number] | undefined {
  if (grade || level === LAST_LEVEL) return ['grade', Number(grade ?? LAST_GRADE)];
  return level ? ['level', Number(level) + 1] : undefined;
}

/** The hours that she has pencilled out. */
export function ruledOutIn({ ruledOut }: Notes): readonly number[] {
  return typeof ruledOut === 'object' ? ruledOut : [];
}
