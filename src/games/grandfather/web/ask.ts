import { type Answer, answer, type Question, type Solver } from '../solver/questions.ts';

/** A worker with nothing to do. A busy one belongs to its question alone, so answers cannot be mixed up. */
let idle: Worker | undefined;

/** Asks the solver, off the main thread. Aborting ends its worker at once, and the answer is then `undefined`. */
export function ask(question: Question, signal?: AbortSignal): Promise<Answer | undefined> {
  const worker = idle ?? new Worker(new URL('./solver.worker.ts', import.meta.url), { type: 'module' });
  idle = undefined;
  return new Promise((resolve) => {
    const end = (result: Answer | undefined, reusable: boolean) => {
      signal?.removeEventListener('abort', abort);
      worker.onmessage = worker.onerror = null;
      if (reusable && !idle) idle = worker;
      else worker.terminate();
      resolve(result);
    };
    const abort = () => end(undefined, false);
    signal?.addEventListener('abort', abort);
    worker.onmessage = ({ data }: MessageEvent<Answer>) => end(data, true);
    // Its script could not be fetched, say. Nearly every position takes a few milliseconds, so answer here.
    worker.onerror = () => end(answer(question), false);
    worker.postMessage(question);
  });
}

/** Milliseconds after which a search is worth mentioning. */
const SLOW = 400;

/** A table's own solver, which keeps the page responsive. */
export function workerSolver(): Solver {
  let search: AbortController | undefined;
  const stop = () => search?.abort();
  return {
    stop,
    async ask(question, { answered, slow }) {
      stop();
      search = new AbortController();
      const timer = setTimeout(slow, SLOW);
      const found = await ask(question, search.signal);
      clearTimeout(timer);
      if (found) answered(found);
    },
  };
}
