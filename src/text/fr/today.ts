import type { Messages } from '../messages.ts';
import { count } from './grammar.ts';

export const today: Messages['today'] = {
  sameForAll: 'Les mêmes cartes pour tous',
  grade: (grade, grades) => `Une énigme de force ${grade} sur ${grades}`,
  carryOn: 'Continuer',
  underWay: 'En cours',
  played: 'Jouée',
  run: (days) => (days === 1 ? 'Un jour de jeu' : `${count(days, 'jour')} de suite`),
  longestRun: (days) => `Meilleure série : ${count(days, 'jour')}`,
  newEachDay: 'Chaque jour, une horloge et une énigme.',
  share: 'Partager la journée',
  earlier: 'Mois précédent',
  later: 'Mois suivant',

  album: (found, faces) => `Album : ${found} sur ${faces}`,
  albumAbout:
    'L’Horloge a treize fins, toutes aussi probables, et chacune a son cadran. On le gagne à la première partie d’une donne au hasard ou du jour.',
  filled: (games) => `Vous avez rempli l’album en ${count(games, 'partie')}. Il en faut 41 en moyenne.`,
  notFound: 'Pas encore trouvé',
  faces: 'Lune,Soleil,Réveil,Gare,Gousset,Fleur,Gouvernail,Pendule,Théière,Beffroi,Hibou,Étoile,Coucou'.split(','),
  newFace: (name) => `Nouveau : ${name}`,
  addsNothing: (replay) => (replay ? 'Pas de cadran en rejouant' : 'Donne choisie : pas de cadran'),
  toPuzzle: 'L’énigme du jour',
};
