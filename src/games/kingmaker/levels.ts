// How far the player has come through the levels, worked out from the history, oldest round first.
import type { Options } from '../../engine/rules.ts';
import { LAST_GRADE, LAST_LEVEL } from './puzzles.ts';
import { isFlawless, type Solve } from './story.ts';

export type LevelResult = 'solved' | 'flawless';

/** The best result at each level. One that is unsolved is absent. */
export function bestResults(history: readonly Solve[]): ReadonlyMap<number, LevelResult> {
  const results = new Map<number, LevelResult>();
  for (const round of history) {
    const { level } = round.score;
    if (level === undefined || round.outcome !== 'won' || results.get(level) === 'flawless') continue;
    results.set(level, isFlawless(round) ? 'flawless' : 'solved');
  }
  return results;
}

/** The first unsolved level after the one solved last, or else the first of all. None once all are solved. */
export function nextLevel(history: readonly Solve[]): number | undefined {
  const results = bestResults(history);
  const last = history.findLast(({ outcome, score }) => outcome === 'won' && score.level)?.score.level ?? 0;
  const unsolved = Array.from({ length: LAST_LEVEL }, (_, i) => i + 1).filter((level) => !results.has(level));
  return unsolved.find((level) => level > last) ?? unsolved[0];
}

/** A level leads to the next, the last level to the top grade, and a grade to more of the same. */
export function puzzleAfter({ level, grade }: Options): [series: 'level' | 'grade', number: number] | undefined {
  if (grade || level === LAST_LEVEL) return ['grade', Number(grade ?? LAST_GRADE)];
  return level ? ['level', Number(level) + 1] : undefined;
}
