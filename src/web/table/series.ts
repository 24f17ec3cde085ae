// Deals that are asked for by a level, a day or the like, and have to be searched for.
import type { Setup } from '../../engine/round.ts';
import type { Presentation, Search } from './presentation.ts';

export type Searcher = Pick<Presentation, 'game' | 'searcher'>;

/** Rejects with an `InputError` if the series has no such number. */
export async function findSetup(rules: Searcher, search: Search): Promise<Setup> {
  const { series, number, from } = search;
  const found = (await rules.searcher?.(search)) ?? rules.game.series?.[series]?.find(number, from);
  if (!found) throw new TypeError(`No series called ${series}`);
  const options = { ...found.options, [series]: number };
  return { deal: found.deal, options, origin: series === 'day' ? 'daily' : 'chosen' };
}
