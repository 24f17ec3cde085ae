import type { Messages } from '../messages.ts';
import { count } from './grammar.ts';

export const sharing: Messages['sharing'] = {
  share: 'Partager',
  title: 'Partager la donne',
  message: 'Message et lien',
  code: 'Code QR du lien',
  copy: 'Copier',
  copied: 'Copié.',
  copyByHand: 'Le message est sélectionné, prêt à être copié.',
  localOnly: 'Ce lien ne s’ouvre que sur cet ordinateur.',
  tellEnding: 'Dévoiler la fin',
  invitation: 'Allez-vous la réussir ?',
  scored: (exchanges, par) => `Je l’ai résolue en ${count(exchanges, 'échange')}. Le par est de ${par}.`,
};
