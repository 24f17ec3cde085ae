import type { Messages } from '../messages.ts';
import { number } from './grammar.ts';

const NEWER = 'Esto se guardó con una versión más reciente de Clock Solitaire. Actualiza y vuelve a intentarlo.';

export const saves: Messages['saves'] = {
  problem(problem) {
    switch (problem.kind) {
      case 'not-a-save':
        return 'Esto no es una partida guardada.';
      case 'newer':
        return NEWER;
      case 'damaged':
        return `La partida guardada está dañada: «${problem.field}» falta o es incorrecto.`;
      case 'illegal-saved-move':
        return `La partida guardada está dañada: la jugada ${problem.place}, «${problem.move}», no es válida.`;
    }
  },
  backupProblem(problem) {
    switch (problem.kind) {
      case 'not-a-backup':
        return 'Esto no es una copia de seguridad de Clock Solitaire. Elige el archivo .json que exportaste.';
      case 'cut-short':
        return 'Esta copia está incompleta o dañada. No se importó nada.';
      case 'too-large':
        return 'Este archivo pasa de 64 MB, así que no es una de nuestras copias.';
      case 'newer':
        return NEWER;
      case 'damaged-backup':
        return `En esta copia, «${problem.field}» falta o es incorrecto. No se importó nada.`;
      case 'damaged-game':
        return `La partida ${number(problem.place)} de esta copia está dañada. No se importó nada.`;
    }
  },
};
