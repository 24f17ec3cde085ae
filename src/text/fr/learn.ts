import { KING } from '../../cards/card.ts';
import { capital } from '../grammar.ts';
import type { Messages } from '../messages.ts';
import { agree, feminine, rankName, theRank, word } from './grammar.ts';

const aRank = (rank: number) => `${rank === 12 ? 'Une' : 'Un'} ${rankName(rank)}`;
const spoken = (hours: number) => `${feminine(hours)} ${agree(hours, 'heure')}`;
const way = (rank: number) => `${capital(theRank(rank))} va ${rank === KING ? 'au milieu' : `à ${spoken(rank)}`}.`;

export const learn: Messages['learn'] = {
  about: 'Pour un enfant qui ne lit pas encore. Appuyez sur Commencer et laissez-le jouer.',
  start: 'Commencer',
  resume: 'Finir la dernière partie',
  help: 'Montrer le chemin',
  helps: { always: 'Toujours', later: 'Si pause ou erreur', never: 'Sans aide' },
  suits: 'Couleurs',
  comesOut: 'Une partie qui réussit',
  arranged: 'Partie arrangée',
  practice: 'Quelles cartes revoir ?',
  noVoice: 'Cet appareil n’a pas de voix dans cette langue : images et carillons montrent le chemin.',
  stop: 'Arrêter la leçon',
  keepPlaying: 'Continuer',
  hello: 'On joue !',
  begin: 'Touche la carte du milieu.',
  where: 'Où va cette carte ?',
  ask: (rank) => `${aRank(rank)}. Où va-t-${rank === 12 ? 'elle' : 'il'} ?`,
  way,
  tell: (rank) => `${aRank(rank)}. ${way(rank)}`,
  count: 'Comptons ensemble.',
  countOn: 'Comptons à partir de dix.',
  number: word,
  crown: 'Cherche la couronne.',
  time: (hour) => (hour === 12 ? 'Douze heures, midi !' : `Il est ${spoken(hour)} !`),
  wellDone: 'Bravo !',
  finished(hours) {
    if (hours === 0) return 'Le roi est rentré chez lui.';
    return `Tu as fini ${hours === 12 ? 'toute l’horloge' : spoken(hours)} !`;
  },
  again: 'Rejouer',
};
