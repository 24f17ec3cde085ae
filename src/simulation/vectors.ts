// The way into the WebAssembly kernel, whose source is in assembly/.
import { addTotals, type Experiment, NO_GAMES, PACK_SIZE, type Totals } from './experiment.ts';
import { KERNEL } from './kernel.generated.ts';

/** Each takes the first deal's number in two halves, and a number of games that stays below the next 2³². */
type Counter = (high: number, low: number, games: number, riders: number) => number;

interface Kernel {
  readonly memory: { readonly buffer: ArrayBuffer };
  /** These give the wins. */
  readonly clockWins: Counter;
  readonly ferrisWins: Counter;
  readonly watchWins: Counter;
  /** These give the address of 53 counts, by score. */
  readonly clockTurned: Counter;
  readonly peekPar: Counter;
}

// Every host has these, though the language itself does not.
declare function atob(base64: string): string;
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object) => { exports: Kernel };
};

/** Deals a call. It divides 2³², and is short enough for the engine to swap in optimised code soon. */
const BATCH = 2 ** 16;

const KERNEL_GAMES: readonly Experiment['game'][] = ['clock', 'peek', 'ferris', 'watch'];

let loaded: Kernel | false | undefined;

function load(): Kernel | false {
  try {
    const bytes = Uint8Array.from(atob(KERNEL), (character) => character.charCodeAt(0));
    return new WebAssembly.Instance(new WebAssembly.Module(bytes)).exports;
  } catch {
    // No WebAssembly, no vector instructions, or a security policy that forbids them.
    return false;
  }
}

function playBatch(kernel: Kernel, { game, from, games, riders, winsOnly }: Experiment): Totals {
  const occupied = riders.reduce((bits, hour) => bits | (1 << hour), 0);
  const count = (counter: Counter) => counter(Math.floor(from / 2 ** 32), from % 2 ** 32, games, occupied);
  const histogram = (counter: Counter) => [...new Uint32Array(kernel.memory.buffer, count(counter), PACK_SIZE + 1)];
  if (game === 'ferris') return { games, wins: count(kernel.ferrisWins), scores: [] };
  if (game === 'watch') return { games, wins: count(kernel.watchWins), scores: [] };
  if (game === 'peek') return { games, wins: games, scores: histogram(kernel.peekPar) };
  if (winsOnly) return { games, wins: count(kernel.clockWins), scores: [] };
  const scores = histogram(kernel.clockTurned);
  return { games, wins: scores[PACK_SIZE] ?? 0, scores };
}

/** Gives nothing where the kernel cannot run, or for a game that it does not play. */
export function playInVectors(shard: Experiment): Totals | undefined {
  loaded ??= load();
  if (!loaded || !KERNEL_GAMES.includes(shard.game)) return undefined;
  let totals = NO_GAMES;
  while (totals.games < shard.games) {
    const from = shard.from + totals.games;
    const games = Math.min(BATCH - (from % BATCH), shard.games - totals.games);
    totals = addTotals(totals, playBatch(loaded, { ...shard, from, games }));
  }
  return totals;
}
