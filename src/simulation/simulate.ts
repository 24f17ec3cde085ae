import { experimentOf, type SimulationOptions } from './experiment.ts';
import { playShard } from './shard.ts';
import { type Simulation, summarise } from './summary.ts';

/** Plays the numbered deals `from` … `from + games − 1` on this thread. */
export function simulate(options: SimulationOptions): Simulation {
  const experiment = experimentOf(options);
  return summarise(experiment, playShard(experiment));
}
