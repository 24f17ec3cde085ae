import { DealError } from '../cards/deal.ts';
import { DeckError } from '../cards/deck-problem.ts';
import { GameError } from '../engine/rules.ts';
import { SaveError } from '../engine/save-problem.ts';
import type { Messages } from './messages.ts';

/** The sentence for a refused input. Any other error is a fault, and is thrown on. */
export function explain(error: unknown, text: Messages): string {
  if (error instanceof DealError) return text.problems.deal(error.problem);
  if (error instanceof GameError) return text.problems.game(error.problem);
  if (error instanceof DeckError) return text.decks.problem(error.problem);
  if (error instanceof SaveError) return text.saves.problem(error.problem);
  throw error;
}
