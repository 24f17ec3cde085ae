import { availableParallelism } from 'node:os';
import { experimentOf, type SimulationOptions } from '../../simulation/experiment.ts';
import { flatten, summarise } from '../../simulation/summary.ts';
import { runOnThreads } from '../../simulation/threads.ts';
import { asUsage, INTERRUPTED } from '../failure.ts';
import type { Format } from '../options.ts';
import { notice, print } from '../output.ts';
import { formatter } from '../report.ts';
import { simulationReport, stoppedNotice } from '../text/odds.ts';
import { progressOf } from '../threads/progress.ts';
import { startThread } from '../threads/start.ts';

interface Flags extends SimulationOptions {
  readonly threads?: number;
  readonly format: Format;
}

export async function simulate({ threads = availableParallelism(), format, ...options }: Flags): Promise<void> {
  const experiment = asUsage(() => experimentOf(options));
  const started = performance.now();
  const elapsed = () => (performance.now() - started) / 1000;
  const progress = progressOf(experiment.games, elapsed);
  const run = runOnThreads(experiment, { threads, startThread, progress: ({ games }) => progress.show(games) });
  // Not `once`: npm passes Ctrl-C on a second time, which would lose the partial result.
  process.on('SIGINT', run.cancel);
  const totals = await run.totals.finally(progress.end);
  const seconds = elapsed();

  if (totals.games < experiment.games) {
    notice(stoppedNotice(experiment, totals.games));
    process.exitCode = INTERRUPTED;
  }
  if (totals.games === 0) return;
  const timing = { seconds: Number(seconds.toFixed(3)), gamesPerSecond: Math.round(totals.games / seconds) };
  const result = { ...summarise(experiment, totals), ...timing };
  const spell = await formatter<typeof result>(format, {
    text: simulationReport,
    csv: () => flatten(result, timing),
  });
  print(spell(result));
}
