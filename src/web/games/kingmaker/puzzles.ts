// Which puzzle comes next.
import { LAST_GRADE, LAST_LEVEL } from '../../../analysis/kingmaker/puzzles.ts';
import type { Deal } from '../../../cards/deal.ts';
import { kingmaker } from '../../../catalogue/kingmaker.ts';
import { nextLevel } from '../../../session/levels.ts';
import type { Setup } from '../../../session/round.ts';
import { randomDeal } from '../../platform/random.ts';
import type { Drawing } from '../../table/presentation.ts';
import { findSetup } from '../../table/series.ts';

export function searcher(): Worker {
  return new Worker(new URL('./search.worker.ts', import.meta.url), { type: 'module' });
}

export function findPuzzle(series: 'level' | 'grade', number: number): Promise<Setup> {
  return findSetup({ game: kingmaker, searcher }, { series, number, from: Number(randomDeal().name) });
}

/** A level leads to the next, and a grade to more of the same. Anything else leads back to where she is on the map. */
export async function nextPuzzle(anyDeal: () => Deal, { last, named, history }: Drawing): Promise<Setup> {
  const { level, grade } = last?.session.options ?? {};
  if (grade || level === LAST_LEVEL) return findPuzzle('grade', Number(grade ?? LAST_GRADE));
  if (level) return findPuzzle('level', Number(level) + 1);
  while (named.forks) {
    const deal = anyDeal();
    if (kingmaker.accepts?.(deal.deck, named)) return { deal, origin: 'random', options: named };
  }
  const played = await history();
  const next = nextLevel(played);
  if (next) return findPuzzle('level', next);
  return findPuzzle('grade', played.findLast(({ score }) => score.grade)?.score.grade ?? LAST_GRADE);
}
