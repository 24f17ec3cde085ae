import type { Messages } from '../messages.ts';

export const embed: Messages['embed'] = {
  tooOld:
    'Ce navigateur est trop ancien pour Clock Solitaire. Il faut au moins Safari 15.4, Chrome 100 ou Firefox 115.',
  badAttribute: (name, value, choices) => `${name}="${value}" ne convient pas ici. Valeurs possibles : ${choices}.`,
  clash: (name, other) => `${name} et ${other} ne vont pas ensemble.`,
  copyCode: 'Copier le code d’intégration',
};
