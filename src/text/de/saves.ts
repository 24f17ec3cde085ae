import type { Messages } from '../messages.ts';
import { number } from './grammar.ts';

const NEWER = 'Das stammt aus einer neueren Version von Clock Solitaire. Aktualisiere und versuch es noch einmal.';

export const saves: Messages['saves'] = {
  problem(problem) {
    switch (problem.kind) {
      case 'not-a-save':
        return 'Das ist kein Spielstand.';
      case 'newer':
        return NEWER;
      case 'damaged':
        return `Der Spielstand ist beschädigt: „${problem.field}“ fehlt oder ist falsch.`;
      case 'illegal-saved-move':
        return `Der Spielstand ist beschädigt: Zug ${problem.place}, „${problem.move}“, ist nicht erlaubt.`;
    }
  },
  backupProblem(problem) {
    switch (problem.kind) {
      case 'not-a-backup':
        return 'Das ist keine Sicherung von Clock Solitaire. Wähle die .json-Datei, die du exportiert hast.';
      case 'cut-short':
        return 'Diese Sicherung ist unvollständig oder beschädigt. Nichts wurde importiert.';
      case 'too-large':
        return 'Diese Datei ist größer als 64 MB und damit keine unserer Sicherungen.';
      case 'newer':
        return NEWER;
      case 'damaged-backup':
        return `„${problem.field}“ fehlt in dieser Sicherung oder ist falsch. Nichts wurde importiert.`;
      case 'damaged-game':
        return `Spiel ${number(problem.place)} dieser Sicherung ist beschädigt. Nichts wurde importiert.`;
    }
  },
};
