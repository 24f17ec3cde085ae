import type { Messages } from '../messages.ts';
import { count, number } from './grammar.ts';

export const shelf: Messages['shelf'] = {
  clock: {
    about: 'Placez chaque carte à son heure avant le quatrième roi.',
    odds: 'Se gagne 1 fois sur 13',
  },
  kingmaker: {
    about: 'Un casse-tête : couronnez les bonnes heures pour dorer les douze.',
    odds: '60 niveaux, et une nouvelle énigme chaque jour',
  },
  peek: {
    about: 'Voyez les cartes du dessous et déplacez les rois pour réussir.',
    odds: 'Peut toujours se gagner',
  },
  ferris: {
    about: 'Sauvez les passagers avant la fin du chrono.',
    odds: 'Se gagne 1 fois sur 3, en faisant vite',
  },
  watch: {
    about: 'L’Horloge, avec une seconde chance.',
    odds: 'Se gagne 37 % du temps avec le meilleur choix',
  },
  grandfather: {
    about: 'Un jeu de réflexion, toutes cartes visibles. L’Horloge porte souvent ce nom, mais c’est un autre jeu.',
    odds: '98 % des donnes sont gagnables',
  },
  learn: 'Pour les enfants, sans rien à lire',
  calm: 'Une pendule de chevet qui joue seule',

  levels: (solved, levels) => `${count(solved, 'niveau', 'niveaux')} sur ${levels}`,
  wonOf: (won, played) => `${count(won, 'gagnée')} sur ${number(played)}`,
  stickers: (won, all) => `${count(won, 'autocollant')} sur ${all}`,
};
