import type { BackupProblem } from '../../session/backup.ts';
import type { SaveProblem } from '../../session/save-problem.ts';
import { number } from './grammar.ts';

const NEWER = 'This was saved by a newer version of Clock Solitaire. Update, then try again.';

export const saves = {
  problem(problem: SaveProblem): string {
    switch (problem.kind) {
      case 'not-a-save':
        return 'This is not a saved game.';
      case 'newer':
        return NEWER;
      case 'damaged':
        return `The saved game is damaged: "${problem.field}" is missing or wrong.`;
      case 'illegal-saved-move':
        return `The saved game is damaged: move ${problem.place}, "${problem.move}", is not a legal move.`;
    }
  },
  backupProblem(problem: BackupProblem): string {
    switch (problem.kind) {
      case 'not-a-backup':
        return 'This is not a Clock Solitaire backup. Choose the .json file that you exported.';
      case 'cut-short':
        return 'This backup is cut short or damaged. Nothing was imported.';
      case 'too-large':
        return 'This file is over 64 MB, so it is not one of our backups.';
      case 'newer':
        return NEWER;
      case 'damaged-backup':
        return `This backup's "${problem.field}" is missing or wrong. Nothing was imported.`;
      case 'damaged-game':
        return `Game ${number(problem.place)} of this backup is damaged. Nothing was imported.`;
    }
  },
};
