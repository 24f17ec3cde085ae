import { rankOf } from '../../cards/card.ts';
import { capital } from '../grammar.ts';
import type { Messages } from '../messages.ts';
import { agree, count, list, number, percent, the, theRank, word } from './grammar.ts';

const toGondola = (rank: number) => `${capital(theRank(rank))} va en cabine ${rank}`;

export const ferris: Messages['ferris'] = {
  ready: 'Sauvez les passagers !',
  aim: 'Trouvez les quatre rois avant qu’une cabine occupée n’explose.',
  ridersAt: (gondolas) =>
    `${agree(gondolas.length, 'Le passager est dans la cabine', 'Les passagers sont dans les cabines')} ${list(gondolas.map(String))}.`,
  start: 'Commencer',
  startAtHub: 'Commencez par la cabine 13, au milieu.',
  resume: 'Reprendre',
  paused: 'En pause',
  pausedDetail: 'Les cartes et le temps sont figés.',
  goesTo: toGondola,
  turned: (card) => `${capital(the(card))} va en cabine ${rankOf(card)}.`,
  notThere: (rank) => `Pas là. ${toGondola(rank)}.`,
  gondola: (gondola, rider, placed) =>
    `Cabine ${gondola}${rider ? ', avec un passager' : ''} : ${count(placed, 'carte')} sur 4`,
  wreck: (gondola) => `Cabine ${gondola} : détruite`,
  bang: (gondola) => `Boum ! La cabine ${gondola} explose.`,
  shortFuse: (gondola) => `Encore une carte et la cabine ${gondola} explose !`,
  timeLeft: (seconds) => `Il reste ${count(seconds, 'seconde')}.`,
  timeUp: 'Temps écoulé !',
  timeUpDetail: 'Les douze cabines explosent. Tout le monde descend en parachute.',
  lostDetail: 'Son passager descend en parachute. Réessayez !',
  won: 'Tous sains et saufs !',
  wonDetail: 'Le quatrième roi est sorti à temps.',
  question: 'Où se cachait le saboteur ? Choisissez une cabine.',
  tell: 'Réponse',
  caught: 'Attrapé en cabine 13 !',
  missed: 'Il était en cabine 13',
  answer: 'C’était la seule cabine sûre, avec vue sur les cartes.',
  setUp: 'Cabines',
  setUpTitle: 'Passagers et chrono',
  riders: 'Cabines occupées',
  odds: (riders, oneIn) =>
    `Avec ${word(riders)} ${agree(riders, 'passager')} et assez de temps, vous gagnez exactement 1 partie sur ${oneIn} (${percent(1 / oneIn, 1)}).`,
  countdown: 'Compte à rebours',
  seconds: (seconds) => (seconds ? `${number(seconds)} s` : 'Aucun'),
  nextDeal: 'Les changements valent dès la prochaine donne.',
  help: {
    send: 'Envoyez chaque carte dans sa cabine : touchez la cabine, faites glisser la carte ou tapez sa touche. L’as vaut 1, le valet 11, la dame 12 et le roi 13.',
    fuse: 'Chaque carte raccourcit la mèche. La quatrième fait exploser la cabine : si elle est occupée, c’est perdu.',
    kings: 'Retournez d’abord les quatre rois, et tout le monde est sauvé.',
    time: 'Le compte à rebours part à la première carte. À zéro, les douze cabines explosent. Appuyez sur « Cabines » pour le régler ou l’enlever.',
    credit:
      'D’après un jeu du chapitre 45 du manga Yu-Gi-Oh! de Kazuki Takahashi. Les images et les textes sont les nôtres.',
  },
};
