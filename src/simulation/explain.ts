import { explain } from '../locales/explain.ts';
import type { Messages } from '../locales/messages.ts';
import { ShuffleError, SimulationError } from './problem.ts';

/** As `explain`, for callers that also run simulations. */
export function explainAny(error: unknown, text: Messages): string {
  if (error instanceof SimulationError) return text.odds.problem(error.problem);
  if (error instanceof ShuffleError) return text.problems.shuffle(error.problem);
  return explain(error, text);
}
