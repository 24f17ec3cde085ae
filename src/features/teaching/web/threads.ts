import { useEffect, useState } from 'preact/hooks';
import type { Experiment, Totals } from '../../../simulation/experiment.ts';
import type { Host } from '../../../simulation/threads.ts';

export const startThread: Host['startThread'] = (answer, fail) => {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  worker.onmessage = ({ data }) => answer(data);
  worker.onerror = fail;
  return { send: (shard) => worker.postMessage(shard), stop: () => worker.terminate() };
};

export interface Played {
  /** For the first so many experiments. */
  readonly totals: readonly Totals[];
  readonly failed: boolean;
}

const NONE: Played = { totals: [], failed: false };

/** Plays a few short experiments in turn, off the page's thread. A new list starts again. */
export function usePlayed(experiments: readonly Experiment[]): Played {
  const [played, setPlayed] = useState<Played & { of?: readonly Experiment[] }>(NONE);
  useEffect(() => {
    let totals: readonly Totals[] = [];
    const thread = startThread(
      (answer) => {
        totals = [...totals, answer];
        setPlayed({ of: experiments, totals, failed: false });
        if (totals.length === experiments.length) thread.stop();
      },
      () => setPlayed({ of: experiments, totals, failed: true }),
    );
    for (const experiment of experiments) thread.send(experiment);
    return thread.stop;
  }, [experiments]);
  return played.of === experiments ? played : NONE;
}
