// How much longer than bare Node a simple command takes. Runs alternate, so that a busy machine slows both.
import { execFileSync } from 'node:child_process';
import { median, report } from './measure.mjs';

const RUNS = 15;

function milliseconds(args) {
  const start = performance.now();
  execFileSync(process.execPath, args);
  return performance.now() - start;
}

for (const command of ['--version', 'deal 7', 'run --deal 7', 'odds']) {
  const args = ['dist/cli/main.js', ...command.split(' ')];
  const extra = median(Array.from({ length: RUNS }, () => milliseconds(args) - milliseconds(['-e', ''])));
  report(`${command}, beyond bare Node`, `${extra.toFixed(0)} ms`, '100 ms', extra <= 100);
}
