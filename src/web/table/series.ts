// Deals that are asked for by a level, a day or the like, and have to be searched for.
import type { DealWithOptions } from '../../catalogue/series.ts';
import type { Setup } from '../../session/round.ts';
import type { Presentation } from './presentation.ts';

/** One of the deals of a game's series. A series without end starts from the deal number `from`. */
export interface Search {
  readonly series: string;
  readonly number: number;
  readonly from: number;
}

export type Searcher = Pick<Presentation, 'game' | 'searcher'>;

function askWorker({ searcher }: Searcher, search: Search): Promise<DealWithOptions | undefined> {
  let worker: Worker | undefined;
  return new Promise<DealWithOptions | undefined>((resolve, reject) => {
    worker = searcher?.();
    if (!worker) return resolve(undefined);
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = reject;
    worker.postMessage(search);
  })
    .catch(() => undefined)
    .finally(() => worker?.terminate());
}

/** Rejects with an `InputError` if the series has no such number. */
export async function findSetup(rules: Searcher, search: Search): Promise<Setup> {
  const { series, number, from } = search;
  // A page may not start a worker from another site, and an error loses its class on the way back from one.
  const found = (await askWorker(rules, search)) ?? rules.game.series?.[series]?.find(number, from);
  if (!found) throw new TypeError(`No series called ${series}`);
  const options = { ...found.options, [series]: number };
  return { deal: found.deal, options, origin: series === 'day' ? 'daily' : 'chosen' };
}
