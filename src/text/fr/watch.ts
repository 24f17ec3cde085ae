import { at } from '../../cards/card.ts';
import { capital } from '../grammar.ts';
import type { Messages } from '../messages.ts';
import { cards } from './cards.ts';
import { hidden, ORDINALS, percent, to } from './grammar.ts';

export const watch: Messages['watch'] = {
  title: 'Seconde chance',
  choose: 'Le quatrième roi sort trop tôt. Échangez-le : choisissez un tas.',
  pile: (hour, inPile) => `${hidden(inPile)} ${to(hour)}`,
  which: 'Quelle carte ?',
  marks: 'Le roi prendra sa place. La barre dorée montre à quelle hauteur.',
  bottom: 'Dessous',
  top: 'Dessus',
  card: (hour, depth, inPile) =>
    `${depth ? `${capital(at(ORDINALS, depth))} carte en partant` : 'Carte'} du dessous, sur ${inPile}, ${to(hour)}`,
  otherCard: 'Une autre carte gagnait',
  wouldHaveWon: (hour) => `Avec la carte du dessous (${cards.hour(hour)}), le Roi serait venu en dernier.`,
  take: 'Prendre',
  otherPile: 'Un autre tas',
  best: (hour, wins, all) =>
    `Prenez la carte du dessous ${to(hour)}. Elle gagne ${wins} fois sur ${all} (${percent(wins / all)}).`,
  wonDetail: (exchanged) => (exchanged ? 'Gagné : la seconde chance a payé.' : 'Gagné, et sans seconde chance.'),
  lostDetail: (cards) => `Le roi est revenu, et il restait ${hidden(cards)}.`,
  help: {
    clock:
      'Jouez comme à l’Horloge : glissez chaque carte sous le tas de son heure, puis retournez la première carte de ce tas.',
    exchange:
      'Si le quatrième roi sort trop tôt, échangez-le contre n’importe quelle carte cachée et continuez avec elle. Une barre dorée montre la place de chaque carte dans son tas.',
    end: 'La partie s’arrête quand le roi ressort. C’est gagné s’il sort en dernier. Cherchez où il resterait caché le plus longtemps.',
  },
};
