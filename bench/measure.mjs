import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** A module of src/ that the library does not use, and that dist/ therefore lacks. */
export async function fromSource(path) {
  const { runnerImport } = await import('vite');
  return (await runnerImport(fileURLToPath(new URL(`../src/${path}`, import.meta.url)))).module;
}

export function percentile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))];
}

export const median = (values) => percentile(values, 0.5);

/** Games a second of baseline.c, compiled for this machine: the yardstick that makes figures comparable. */
export function baselineRate() {
  const folder = mkdtempSync(join(tmpdir(), 'clock-baseline-'));
  const program = join(folder, 'baseline');
  const source = fileURLToPath(new URL('baseline.c', import.meta.url));
  try {
    execFileSync(process.env.CC ?? 'cc', ['-O3', '-march=native', source, '-o', program]);
    return median([1, 2, 3].map(() => JSON.parse(execFileSync(program, ['5000000'])).gamesPerSecond));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Prints one figure beside its target. */
export function report(what, figure, target, met) {
  const verdict = target ? `${met ? 'meets' : 'MISSES'} ${target}` : '';
  console.log(`  ${what.padEnd(48)} ${figure.padEnd(28)} ${verdict}`.trimEnd());
}
