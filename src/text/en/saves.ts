import type { SaveProblem } from '../../session/save-problem.ts';

export const saves = {
  problem(problem: SaveProblem): string {
    switch (problem.kind) {
      case 'damaged':
        return 'This saved game is damaged.';
    }
  },
};
