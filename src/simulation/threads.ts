// Shares an experiment among threads. The host supplies them: worker threads in Node, web workers in a browser.
import { GAMES } from '../games/index.ts';
import { addTotals, type Experiment, NO_GAMES, type Totals } from './experiment.ts';

/** It answers each shard with `playShard`, in the order sent. */
export interface Thread {
  send(shard: Experiment): void;
  stop(): void;
}

export interface Host {
  readonly threads: number;
  startThread(answer: (totals: Totals) => void, fail: (error: unknown) => void): Thread;
  /** Hears the totals of the first so many deals. The stops are the same on any number of threads. */
  progress(totals: Totals): void;
}

export interface Run {
  /** The totals of every deal, or after `cancel` of an unbroken range from the first. */
  readonly totals: Promise<Totals>;
  cancel(): void;
}

/** For a game that the kernel does not play. */
const LARGEST_PLAIN_SHARD = 200;
/** The hand shuffles that take some tens of milliseconds. */
const SHUFFLES_A_SHARD = 400_000;
/** Shards start at one deal and grow by this share, so that progress traces a curve on a logarithmic scale. */
const GROWTH = 1 / 25;
/** A thread holds several shards, so that it works on while the host is busy drawing. */
const HELD = 6;
/** Shards a thread may run ahead of a slow one. The limit keeps memory constant. */
const LEAD = 64;

function largestShard({ game, options, winsOnly, byHand }: Experiment): number {
  const played = GAMES[game].routine?.(options, winsOnly).shard ?? LARGEST_PLAIN_SHARD;
  return byHand ? Math.min(played, Math.ceil(SHUFFLES_A_SHARD / (byHand.times + 1))) : played;
}

export function runOnThreads(experiment: Experiment, host: Host): Run {
  const { games, from } = experiment;
  const largest = largestShard(experiment);
  /** Shards sent and not yet added up, in the order of their deals. */
  const queue: { totals?: Totals }[] = [];
  const threads: { thread: Thread; held: typeof queue }[] = [];
  let totals = NO_GAMES;
  let sent = 0;
  let over = false;
  let cancel = () => {};

  function handOut(): void {
    while (sent < games && queue.length < LEAD * threads.length) {
      const { thread, held } = threads.reduce((idlest, other) =>
        other.held.length < idlest.held.length ? other : idlest,
      );
      if (held.length === HELD) return;
      const size = Math.min(largest, Math.ceil((sent + 1) * GROWTH), games - sent);
      const slot = {};
      held.push(slot);
      queue.push(slot);
      thread.send({ ...experiment, from: from + sent, games: size });
      sent += size;
    }
  }

  function addUp(): void {
    for (let next = queue[0]?.totals; next && !over; next = queue[0]?.totals) {
      queue.shift();
      totals = addTotals(totals, next);
      host.progress(totals);
    }
  }

  const ended = new Promise<Totals>((resolve, reject) => {
    cancel = () => {
      over = true;
      resolve(totals);
    };
    while (threads.length < Math.min(host.threads, games / largest)) {
      const held: typeof queue = [];
      const thread = host.startThread((answer) => {
        const slot = held.shift();
        if (over || !slot) return;
        slot.totals = answer;
        addUp();
        if (totals.games === games) resolve(totals);
        else handOut();
      }, reject);
      threads.push({ thread, held });
    }
    handOut();
  });

  return {
    totals: ended.finally(() => {
      over = true;
      for (const { thread } of threads) thread.stop();
    }),
    cancel,
  };
}
