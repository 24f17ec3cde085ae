// The way into the WebAssembly kernel, whose source is in assembly/.
import { PACK } from '../cards/card.ts';
import { METHODS, SORTED_PACKS } from '../cards/hand-shuffle.ts';
import type { Routine } from '../engine/study.ts';
import { GAMES } from '../games/index.ts';
import { addTotals, type Experiment, NO_GAMES, PACK_SIZE, type Totals } from './experiment.ts';
import { KERNEL } from './kernel.generated.ts';

/** Takes the first deal's number in two halves, and a number of games that stays below the next 2³². Gives the wins. */
type Counter = (high: number, low: number, games: number, hours: number) => number;

interface Kernel extends Readonly<Record<Routine['name'], Counter>> {
  readonly memory: { readonly buffer: ArrayBuffer };
  /** Addresses in that memory. */
  readonly COUNTS: { readonly value: number };
  readonly SORTED: { readonly value: number };
  prepare(method: number, times: number): void;
}

// Every host has these, though the language itself does not.
declare function atob(base64: string): string;
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object) => { exports: Kernel };
};

/** Deals a call. It divides 2³², and is short enough for the engine to swap in optimised code soon. */
const BATCH = 2 ** 16;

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

function playBatch(kernel: Kernel, { name, hours = [] }: Routine, { from, games, byHand }: Experiment): Totals {
  const { buffer } = kernel.memory;
  if (byHand)
    new Uint8Array(buffer).set(
      SORTED_PACKS[byHand.pack].map((card) => PACK.indexOf(card)),
      kernel.SORTED.value,
    );
  kernel.prepare(byHand ? METHODS.indexOf(byHand.method) : -1, byHand?.times ?? 0);
  const bits = hours.reduce((all, hour) => all | (1 << hour), 0);
  const wins = kernel[name](Math.floor(from / 2 ** 32), from % 2 ** 32, games, bits);
  const counts = [...new Uint32Array(buffer, kernel.COUNTS.value, 2 * (PACK_SIZE + 1))];
  return { games, wins, scores: counts.slice(0, PACK_SIZE + 1), secondScores: counts.slice(PACK_SIZE + 1) };
}

/** Gives nothing where the kernel cannot run, or for a game that it does not play. */
export function playInVectors(shard: Experiment): Totals | undefined {
  loaded ??= load();
  const routine = GAMES[shard.game].routine?.(shard.options, shard.winsOnly);
  if (!loaded || !routine) return undefined;
  let totals = NO_GAMES;
  while (totals.games < shard.games) {
    const from = shard.from + totals.games;
    const games = Math.min(BATCH - (from % BATCH), shard.games - totals.games);
    totals = addTotals(totals, playBatch(loaded, routine, { ...shard, from, games }));
  }
  return totals;
}
