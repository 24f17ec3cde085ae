import { Worker } from 'node:worker_threads';
import type { Host } from '../../simulation/threads.ts';

export const startThread: Host['startThread'] = (answer, fail) => {
  const worker = new Worker(new URL('worker.js', import.meta.url)).on('message', answer).on('error', fail);
  return { send: (shard) => worker.postMessage(shard), stop: () => void worker.terminate() };
};
