/** Told the share of a long job that is done, from 0 to 1. */
export type Progress = (share: number) => void;

const SLICE = 50;

/** Runs a job that yields its progress, and lets the page draw every `SLICE` milliseconds. */
export async function inSlices<Value>(job: Generator<number, Value>, onProgress: Progress): Promise<Value> {
  let since = performance.now();
  for (let step = job.next(); ; step = job.next()) {
    if (step.done) return step.value;
    // A hidden page has nothing to draw, and its timers crawl.
    if (document.hidden || performance.now() - since < SLICE) continue;
    onProgress(step.value);
    await new Promise((resolve) => setTimeout(resolve));
    since = performance.now();
  }
}
