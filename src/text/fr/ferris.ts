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
  hub: (kings) => `Cabine 13, avec un mouton : ${count(kings, 'roi')} sur 4`,
  wreck: (gondola) => `Cabine ${gondola} : détruite`,
  bang: (gondola) => `Boum ! La cabine ${gondola} explose.`,
  shortFuse: (gondola) => `Encore une carte et la cabine ${gondola} explose !`,
  timeLeft: (seconds) => `Il reste ${count(seconds, 'seconde')}.`,
  timeUp: 'Temps écoulé !',
  timeUpDetail: 'Les douze cabines explosent. Tout le monde descend en parachute.',
  lostDetail: 'Son passager descend en parachute.',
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
  fatal: (rank) => `${capital(theRank(rank))}, pour la quatrième fois !`,
  holdOn: 'Accrochez-vous !',
  riddle: {
    find: 'Qui est-ce ?',
    where: 'Où se cachait le saboteur ?',
    choose: 'Choisissez une cabine.',
    clue: 'Un indice',
    notHim: 'Pas dans celle-là',
    think: 'Réfléchissez',
    clues: [
      'Serait-il dans une cabine qui peut exploser ?',
      'Cherchez une cabine sans mèche, avec vue sur toutes les cartes.',
    ],
  },
  caller: {
    says: 'La voix dit :',
    begin: ['Et tourne, tourne la roue !', 'Encore un petit tour ?', 'Quelle belle nuit pour un boum.'],
    king: ['Un roi. Simple coup de chance.', 'Deux rois ? Pas si vite !', 'Trois ! Le dernier est bien caché.'],
    bang: ['Boum ! J’adore ce bruit.', 'Oups. Une de moins.', 'Elle était vide. Cette fois.'],
    danger: ['Que cette mèche est courte !', 'J’espère qu’ils n’ont pas le vertige.'],
    hurry: 'Tic-tac ! Tic-tac !',
    lost: 'J’ai gagné ! On rejoue ?',
    won: 'Bah ! Vous ne me trouverez jamais.',
    caught: 'Un si beau déguisement !',
  },
  story: {
    arranged: 'L’histoire : donne arrangée',
    again: 'Revoir l’histoire',
    pickUp: 'Décrocher',
    race: 'Sauvez-les !',
    ring: { title: 'Dring, dring !', detail: 'Vos amis viennent de monter dans la grande roue, et on vous appelle.' },
    call: { title: 'Une voix inconnue', line: 'Vous avez des cartes ? Parfait. Jouons à un petit jeu.' },
    rules: {
      title: 'Ce jeu s’appelle l’Horloge',
      line: 'Chaque carte va dans la cabine de son numéro. Pourquoi ? Vous verrez.',
    },
    twos: [
      'Ce n’est pas plus compliqué.',
      'Un deux. Charmant.',
      'Encore un deux ! Continuez.',
      'Trois deux. Que ferait le quatrième…',
    ],
    empty: 'Elle était vide. Je ne l’avais pas dit ? Quatre pareilles, et voilà.',
    fuses: {
      title: 'Il y a des mèches !',
      detail: 'Pip le lapin est dans la 1, Bruno l’ours dans la 3, un mouton dans la 13.',
    },
    terms: 'Trouvez d’abord les quatre rois',
    promise: (seconds) =>
      seconds
        ? `Alors je les laisserai descendre. Vous avez ${count(seconds, 'seconde')}.`
        : 'Alors je les laisserai descendre.',
  },
  help: {
    send: 'Envoyez chaque carte dans sa cabine : touchez la cabine, faites glisser la carte ou tapez sa touche. L’as vaut 1, le valet 11, la dame 12 et le roi 13.',
    fuse: 'Chaque carte raccourcit la mèche. La quatrième fait exploser la cabine : si elle est occupée, c’est perdu.',
    kings: 'Retournez d’abord les quatre rois, et tout le monde est sauvé.',
    time: 'Le compte à rebours part à la première carte. À zéro, les douze cabines explosent. Appuyez sur « Cabines » pour le régler ou l’enlever.',
    credit:
      'D’après un jeu du chapitre 45 du manga Yu-Gi-Oh! de Kazuki Takahashi. Les images et les textes sont les nôtres.',
  },
};
