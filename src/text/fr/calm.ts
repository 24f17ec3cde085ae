import type { Messages } from '../messages.ts';

export const calm: Messages['calm'] = {
  about: 'L’horloge joue seule. Touchez l’écran ou le clavier pour revoir les boutons.',
  showControls: 'Afficher les boutons',
  goOn: 'Continuer',
  leave: 'Quitter',
  timer: 'Minuterie',
  minutes: (minutes) => (minutes ? `${minutes} min` : 'Non'),
  darkIn: (minutes) => `S’éteint dans ${minutes} min`,
  offer: 'Touchez pour la minuterie',
  goodNight: 'Bonne nuit.',
};
