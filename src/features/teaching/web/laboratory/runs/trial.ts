// The run of games that the first two steps show. It carries on while the player moves between steps.
import { effect, type Signal, signal } from '@preact/signals';
import { type Experiment, NO_GAMES, type Totals } from '../../../../../simulation/experiment.ts';
import { type Run, runOnThreads } from '../../../../../simulation/threads.ts';
import { timeLeft } from '../../../../../simulation/time-left.ts';
import { link } from '../../../../../web/page/address.ts';
import { startThread } from '../../threads.ts';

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
const MOST_KEPT = 4;
const MOST_THREADS = 8;
/** Up to this, games are played out whether or not their lengths are wanted yet. */
const QUICKLY_PLAYED = 1e6;

let current: Run | undefined;
/** The latest runs to end, so that starting or stopping one step's run does not cost the other its result. */
let ended: readonly Trial[] = [];

export function stopTrial(): void {
  current?.cancel();
}

/** Whether a trial's games are the ones wanted, with all that is wanted of them. */
function serves({ experiment, status, totals }: Trial, { from, games, winsOnly }: Experiment): boolean {
  const length = status === 'stopped' ? totals.games : experiment.games;
  return status !== 'failed' && from === experiment.from && games === length && (winsOnly || !experiment.winsOnly);
}

/** Whether the wins in these games are known already. */
export function hasResult(experiment: Experiment): boolean {
  return ended.some((each) => serves(each, { ...experiment, winsOnly: true }));
}

export function startTrial(wanted: Experiment): void {
  const shown = trial.peek();
  const ready = [...ended, shown].find((each) => each && serves(each, wanted));
  if (ready && ready === shown) return;
  stopTrial();
  current = undefined;
  if (ready) trial.value = ready;
  else play(wanted);
}

function play(wanted: Experiment): void {
  const experiment = { ...wanted, winsOnly: wanted.winsOnly && wanted.games > QUICKLY_PLAYED };
  const started = performance.now();
  const secondsLeft = timeLeft(experiment.games);
  const stops: Totals[] = [];
  let totals = NO_GAMES;
  let drawn = started;

  function show(status: Trial['status']): void {
    if (current !== run) return;
    drawn = performance.now();
    const path = totals.games > (stops.at(-1)?.games ?? 0) ? [...stops, totals] : [...stops];
    const latest = {
      experiment,
      status,
      totals,
      path,
      secondsLeft: secondsLeft(totals.games, (drawn - started) / 1000),
    };
    if (status !== 'running') ended = [latest, ...ended].slice(0, MOST_KEPT);
    trial.value = latest;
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
