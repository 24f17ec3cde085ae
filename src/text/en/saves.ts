import type { SaveProblem } from '../../session/save-problem.ts';

export const saves = {
  problem(problem: SaveProblem): string {
    switch (problem.kind) {
      case 'not-a-save':
        return 'This is not a saved game.';
      case 'newer':
        return 'This was saved by a newer version of Clock Solitaire. Update, then try again.';
      case 'damaged':
        return `The saved game is damaged: "${problem.field}" is missing or wrong.`;
      case 'illegal-saved-move':
        return `The saved game is damaged: move ${problem.place}, "${problem.move}", is not a legal move.`;
    }
  },
  trouble: (kind: 'unsaved' | 'set-aside'): string =>
    kind === 'unsaved'
      ? 'This browser cannot save your games just now. You can still play.'
      : 'A saved game could not be read, and has been set aside. The others are safe.',
};
