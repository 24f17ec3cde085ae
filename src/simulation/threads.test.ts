// Real threads are tested through the command and the browser. These answer in an order the test chooses.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { experimentOf } from './experiment.ts';
import { playShard } from './shard.ts';
import { runOnThreads } from './threads.ts';

const experiment = experimentOf({ game: 'peek', games: 3_000_001, from: 77 });

function start(count, play = playShard) {
  const threads = [];
  const stops = [];
  const run = runOnThreads(experiment, {
    threads: count,
    progress: (totals) => stops.push(totals),
    startThread(answer, fail) {
      const held = [];
      const thread = { held, fail, stopped: false, work: () => answer(play(held.shift())) };
      threads.push(thread);
      return { send: (shard) => held.push(shard), stop: () => (thread.stopped = true) };
    },
  });
  function step(choice) {
    const busy = threads.filter(({ held }) => held.length > 0);
    busy[choice % busy.length]?.work();
    return busy.length > 0;
  }
  return { run, threads, stops, step };
}

test('totals and progress are the same on any number of threads', async () => {
  const runs = [1, 4].map((threads) => start(threads));
  for (const { run, step, threads } of runs) {
    for (let turn = 0; step(turn * turn); ) turn++;
    expect(await run.totals).toEqual(playShard(experiment));
    expect(threads.every(({ stopped }) => stopped)).toBe(true);
  }
  expect(runs[1].threads).toHaveLength(4);
  expect(runs[1].stops).toEqual(runs[0].stops);
});

test('cancelling keeps an unbroken range from the first deal', async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(fc.nat(), { maxLength: 200, size: 'max' }), async (order) => {
      const { run, step, stops } = start(3);
      order.forEach(step);
      run.cancel();
      step(0);
      const totals = await run.totals;
      expect(totals.games).toBe(stops.at(-1)?.games ?? 0);
      expect(totals).toEqual(playShard({ ...experiment, games: totals.games }));
    }),
  );
});

test('a stalled thread holds the others back, so results do not pile up', () => {
  const { threads } = start(2);
  let answered = 0;
  for (; threads[1].held.length > 0; answered++) threads[1].work();
  expect(answered).toBeLessThan(130);
});

test('a failed thread fails the run and stops the rest', async () => {
  const { run, threads } = start(2);
  threads[0].fail(new Error('out of memory'));
  await expect(run.totals).rejects.toThrow('out of memory');
  expect(threads.map(({ stopped }) => stopped)).toEqual([true, true]);
});
