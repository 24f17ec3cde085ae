import type { DealWithOptions } from '../../../catalogue/series.ts';
import type { Search } from '../../table/presentation.ts';

export function askWorker(search: Search): Promise<DealWithOptions | undefined> {
  const worker = new Worker(new URL('./search.worker.ts', import.meta.url), { type: 'module' });
  return new Promise<DealWithOptions | undefined>((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = reject;
    worker.postMessage(search);
  }).finally(() => worker.terminate());
}
