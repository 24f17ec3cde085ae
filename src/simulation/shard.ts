import type { Experiment, Totals } from './experiment.ts';
import { playPlainly } from './plain.ts';
import { playInVectors } from './vectors.ts';

/** What a thread does with each shard it is sent. */
export function playShard(shard: Experiment): Totals {
  return playInVectors(shard) ?? playPlainly(shard);
}
