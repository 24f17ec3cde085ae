import type { Messages } from '../messages.ts';
import { number } from './grammar.ts';

const NEWER = 'Cet enregistrement vient d’une version plus récente de Clock Solitaire. Mettez à jour, puis réessayez.';

export const saves: Messages['saves'] = {
  problem(problem) {
    switch (problem.kind) {
      case 'not-a-save':
        return 'Ce n’est pas une partie enregistrée.';
      case 'newer':
        return NEWER;
      case 'damaged':
        return `La partie enregistrée est endommagée : « ${problem.field} » est absent ou incorrect.`;
      case 'illegal-saved-move':
        return `La partie enregistrée est endommagée : le coup ${problem.place}, « ${problem.move} », n’est pas permis.`;
    }
  },
  backupProblem(problem) {
    switch (problem.kind) {
      case 'not-a-backup':
        return 'Ce n’est pas une sauvegarde de Clock Solitaire. Choisissez le fichier .json que vous avez exporté.';
      case 'cut-short':
        return 'Cette sauvegarde est tronquée ou endommagée. Rien n’a été importé.';
      case 'too-large':
        return 'Ce fichier dépasse 64 Mo : ce n’est pas une de nos sauvegardes.';
      case 'newer':
        return NEWER;
      case 'damaged-backup':
        return `Dans cette sauvegarde, « ${problem.field} » est absent ou incorrect. Rien n’a été importé.`;
      case 'damaged-game':
        return `La partie ${number(problem.place)} de cette sauvegarde est endommagée. Rien n’a été importé.`;
    }
  },
};
