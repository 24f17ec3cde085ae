import type { Messages } from '../messages.ts';

export const games: Messages['games'] = {
  clock: {
    name: 'Horloge',
    about: 'Placez chaque carte à son heure avant le quatrième roi.',
    odds: 'Se gagne 1 fois sur 13',
  },
  kingmaker: {
    name: 'Faiseur de rois',
    about: 'Un casse-tête : couronnez les bonnes heures pour dorer les douze.',
    odds: '60 niveaux, et une nouvelle énigme chaque jour',
  },
  peek: {
    name: 'Coup d’œil',
    about: 'Voyez les cartes du dessous et déplacez les rois pour réussir.',
    odds: 'Peut toujours se gagner',
  },
  ferris: {
    name: 'Grande roue',
    about: 'Sauvez les passagers avant la fin du chrono.',
    odds: 'Se gagne 1 fois sur 3, en faisant vite',
  },
  watch: {
    name: 'Montre',
    about: 'L’Horloge, avec une seconde chance.',
    odds: 'Se gagne 37 % du temps avec le meilleur choix',
  },
  grandfather: {
    name: 'Horloge de grand-père',
    about: 'Un jeu de réflexion, toutes cartes visibles. L’Horloge porte souvent ce nom, mais c’est un autre jeu.',
    odds: '98 % des donnes sont gagnables',
  },
};
