// Which puzzle comes next.
import { gradeOfDay, gradeOfLevel, LAST_GRADE } from '../../../analysis/kingmaker/puzzles.ts';
import type { Deal } from '../../../cards/deal.ts';
import { kingmaker } from '../../../catalogue/kingmaker.ts';
import type { DealWithOptions } from '../../../catalogue/series.ts';
import { nextLevel, puzzleAfter } from '../../../session/levels.ts';
import type { Setup } from '../../../session/round.ts';
import { randomDeal } from '../../platform/random.ts';
import type { Drawing, Search } from '../../table/presentation.ts';
import { findSetup } from '../../table/series.ts';

/** Only the last grade is rare enough to need a worker. The others are found sooner than one could be fetched. */
export async function searcher(search: Search): Promise<DealWithOptions | undefined> {
  const { series, number } = search;
  const grade = series === 'level' ? gradeOfLevel(number) : series === 'day' ? gradeOfDay(number) : number;
  if (grade !== LAST_GRADE) return undefined;
  return import('./search.ts').then(({ askWorker }) => askWorker(search)).catch(() => undefined);
}

export function findPuzzle(series: 'level' | 'grade', number: number): Promise<Setup> {
  return findSetup({ game: kingmaker, searcher }, { series, number, from: Number(randomDeal().name) });
}

/** What is neither a level nor of a grade leads back to where she is on the map. */
export async function nextPuzzle(anyDeal: () => Deal, { last, named, history }: Drawing): Promise<Setup> {
  const after = last && puzzleAfter(last.session.options);
  if (after) return findPuzzle(...after);
  while (named.forks) {
    const deal = anyDeal();
    if (kingmaker.accepts?.(deal.deck, named)) return { deal, origin: 'random', options: named };
  }
  const played = await history();
  const next = nextLevel(played);
  if (next) return findPuzzle('level', next);
  return findPuzzle('grade', played.findLast(({ score }) => score.grade)?.score.grade ?? LAST_GRADE);
}
