import type { SimulationProblem } from '../../simulation/problem.ts';

export const odds = {
  problem(problem: SimulationProblem): string {
    switch (problem.kind) {
      case 'bad-games':
        return 'That is not a number of games.';
    }
  },
};
