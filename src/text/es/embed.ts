import type { Messages } from '../messages.ts';

export const embed: Messages['embed'] = {
  tooOld:
    'Este navegador es demasiado antiguo para Clock Solitaire. Hace falta Safari 15.4, Chrome 100, Firefox 115 o posterior.',
  badAttribute: (name, value, choices) => `${name}="${value}" no sirve aquí. Elige entre: ${choices}.`,
  clash: (name, other) => `${name} y ${other} no pueden ir juntos.`,
  copyCode: 'Copiar código para insertar',
};
