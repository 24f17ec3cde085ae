// The run of games that the first two steps show. It carries on while the player moves between steps.
import { effect, type Signal, signal } from '@preact/signals';
import { type Experiment, NO_GAMES, type Totals } from '../../../simulation/experiment.ts';
import { type Host, type Run, runOnThreads } from '../../../simulation/threads.ts';
import { timeLeft } from '../../../simulation/time-left.ts';
import { link } from '../../page/address.ts';

export interface Trial {
  readonly experiment: Experiment;
  readonly status: 'running' | 'finished' | 'stopped' | 'failed';
  readonly totals: Totals;
  /** Stops on the way, evenly spread on a logarithmic scale. The last is the present. */
  readonly path: readonly Pick<Totals, 'games' | 'wins'>[];
  readonly secondsLeft: number | undefined;
}

export const trial: Signal<Trial | undefined> = signal();

const PATH_STEP = 1.035;
const REDRAW_MS = 100;
const MOST_THREADS = 8;
/** Up to this, games are played out whether or not their lengths are wanted yet. */
const QUICKLY_PLAYED = 1e6;

let current: Run | undefined;

const startThread: Host['startThread'] = (answer, fail) => {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  worker.onmessage = ({ data }) => answer(data);
  worker.onerror = fail;
  return { send: (shard) => worker.postMessage(shard), stop: () => worker.terminate() };
};

export function stopTrial(): void {
  current?.cancel();
}

/** Whether the games on show are the ones wanted, with all that is wanted of them. */
function isShown({ from, games, winsOnly }: Experiment): boolean {
  const shown = trial.peek();
  if (!shown || shown.status === 'failed') return false;
  const length = shown.status === 'stopped' ? shown.totals.games : shown.experiment.games;
  return from === shown.experiment.from && games === length && (winsOnly || !shown.experiment.winsOnly);
}

export function startTrial(wanted: Experiment): void {
  if (isShown(wanted)) return;
  const experiment = { ...wanted, winsOnly: wanted.winsOnly && wanted.games > QUICKLY_PLAYED };
  stopTrial();
  const started = performance.now();
  const secondsLeft = timeLeft(experiment.games);
  const stops: Totals[] = [];
  let totals = NO_GAMES;
  let drawn = started;

  function show(status: Trial['status']): void {
    if (current !== run) return;
    drawn = performance.now();
    const path = totals.games > (stops.at(-1)?.games ?? 0) ? [...stops, totals] : [...stops];
    trial.value = {
      experiment,
      status,
      totals,
      path,
      secondsLeft: secondsLeft(totals.games, (drawn - started) / 1000),
    };
  }

  const run = runOnThreads(experiment, {
    threads: Math.min(MOST_THREADS, navigator.hardwareConcurrency || 2),
    startThread,
    progress(latest) {
      totals = latest;
      if (totals.games >= (stops.at(-1)?.games ?? 0) * PATH_STEP) stops.push(totals);
      if (performance.now() - drawn > REDRAW_MS) show('running');
    },
  });
  current = run;
  show('running');
  run.totals.then(
    ({ games }) => show(games < experiment.games ? 'stopped' : 'finished'),
    () => show('failed'),
  );
}

effect(() => {
  if (link.value.screen !== 'odds') stopTrial();
});
