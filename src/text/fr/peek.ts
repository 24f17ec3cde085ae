import { capital } from '../grammar.ts';
import type { Messages } from '../messages.ts';
import { agree, chain, count, feminine, hidden, label, list, name, of, the, to } from './grammar.ts';

export const peek: Messages['peek'] = {
  title: 'Où placer les rois ?',
  aim: 'Échangez rois et cartes du dessous pour tout dorer : une heure dorée mène à un roi.',
  chosen: (king) => `Choisissez une carte du dessous pour ${the(king)}.`,
  chooseKing: 'Choisissez d’abord un roi.',
  king: (king, hour) => `${label(king)}, ${to(hour)}`,
  bottom: (card, hour) => `Carte du dessous ${to(hour)} : ${name(card)}`,
  exchanged: (king, hour, card) => `${label(king)} échangé contre ${the(card)} ${to(hour)}.`,
  score: (exchanges, par) => `${count(exchanges, 'échange')} · par ${par}`,
  start: 'Lancer',
  asItLies: 'Elle réussit telle quelle',
  gold: (hours) => `${count(hours, 'heure')} sur 12 ${agree(hours, 'mène', 'mènent')} à un roi.`,
  loopsTitle: (loops) =>
    loops ? `${capital(feminine(loops))} ${agree(loops, 'boucle')} à briser` : 'Plus aucune boucle',
  loops: (loops) => `Un roi sous une heure brise sa boucle : ${list(loops.map(chain))}.`,
  solved: 'Chaque heure mène à un roi. Lancez l’horloge !',
  bestTitle: 'Un coup idéal',
  best: (king, hour) => `Mettez ${the(king)} sous le tas ${of(hour)}.`,
  lessonTitle: 'Ces heures s’attendent',
  lesson: 'Leurs cartes font une boucle. Touchez un roi, puis une carte qui brille.',
  won: (exchanges, par) => (exchanges === par ? 'Réussi dans le par !' : 'C’est réussi !'),
  wonDetail: (exchanges, par) =>
    exchanges === par
      ? `${count(exchanges, 'échange')} : impossible de faire mieux.`
      : `Vous avez fait ${count(exchanges, 'échange')}. C’est possible en ${par}.`,
  lost: 'Il restait une boucle',
  lostDetail: (cards) => `Il reste ${hidden(cards)}. Annulez et réessayez.`,
  difficulty: 'Difficulté (par)',
  help: {
    look: 'Vous voyez les 13 cartes du dessous et les quatre rois. Seules les cartes du dessous décident si l’Horloge réussit.',
    loop: 'Chaque heure pointe vers la place de sa carte du dessous. Les heures qui forment une boucle ne finiront jamais.',
    exchange:
      'Touchez ou faites glisser un roi pour l’échanger contre une carte du dessous. Cette heure pointe alors vers le centre.',
    start:
      'Quand il n’y a plus de boucle, lancez l’horloge. Le par est le minimum d’échanges nécessaires : un par boucle.',
    par: 'Pour choisir un par de 1 à 6, touchez le nom de la donne.',
  },
};
