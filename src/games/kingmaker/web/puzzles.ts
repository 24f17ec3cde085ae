// Which puzzle comes next.

import type { Deal } from '../../../cards/deal.ts';
import type { Setup } from '../../../engine/round.ts';
import type { DealWithOptions } from '../../../engine/series.ts';
import { randomDeal } from '../../../web/platform/random.ts';
import type { Drawing, Search } from '../../../web/table/presentation.ts';
import { findSetup } from '../../../web/table/series.ts';
import { kingmaker } from '../index.ts';
import { nextLevel, puzzleAfter } from '../levels.ts';
import { LAST_GRADE, searchDeals, startOfDay, startOfLevel } from '../puzzles.ts';

/** A Sunday's puzzle is one deal in 8,000, so the search stops for the page after every few milliseconds. */
const DEALS_AT_A_TIME = 200;

/** A timer would be held back for a second in a hidden tab. */
function letPageRun(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(undefined);
  return new Promise((resolve) => (port1.onmessage = resolve)).finally(() => port1.close());
}

/** A lesson needs no search. */
export async function searcher({ series, number, from }: Search): Promise<DealWithOptions | undefined> {
  const start =
    series === 'level' ? startOfLevel(number) : series === 'day' ? startOfDay(number) : { grade: number, from };
  if (start.grade === 0) return undefined;
  for (let next = start.from; ; next += DEALS_AT_A_TIME) {
    const found = searchDeals({ ...start, from: next }, DEALS_AT_A_TIME);
    if (found) return { deal: found.deal, options: { forks: found.forks } };
    await letPageRun();
  }
}

export function findPuzzle(series: 'level' | 'grade', number: number): Promise<Setup> {
  return findSetup({ game: kingmaker, searcher }, { series, number, from: Number(randomDeal().name) });
}

/** What is neither a level nor of a grade leads back to the player's place on the map. */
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
