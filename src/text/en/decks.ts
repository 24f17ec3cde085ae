import type { DeckProblem } from '../../cards/deck-problem.ts';

export const decks = {
  problem(problem: DeckProblem): string {
    switch (problem.kind) {
      case 'no-deck':
        return 'There is no deck here.';
    }
  },
};
