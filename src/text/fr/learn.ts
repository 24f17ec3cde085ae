import { KING } from '../../cards/card.ts';
import type { Advice } from '../../session/learning/report.ts';
import { capital } from '../grammar.ts';
import type { Messages } from '../messages.ts';
import { agree, feminine, rankName, theRank, word } from './grammar.ts';

const aRank = (rank: number) => `${rank === 12 ? 'Une' : 'Un'} ${rankName(rank)}`;
const spoken = (hours: number) => `${feminine(hours)} ${agree(hours, 'heure')}`;
const way = (rank: number) => `${capital(theRank(rank))} va ${rank === KING ? 'au milieu' : `à ${spoken(rank)}`}.`;

function advice(next: Advice): string {
  switch (next.kind) {
    case 'begin':
      return 'Lancez une leçon, ou sortez de vraies cartes de l’as au quatre et comptez ensemble leurs symboles.';
    case 'follows':
      return `Pour l’instant, votre enfant suit la lumière : montrez-lui de vraies cartes entre l’as et ${theRank(next.upTo)}, et demandez où va chacune sur une horloge.`;
    case 'guesses':
      return `Votre enfant semble répondre au hasard : comptez ensemble les symboles de vraies cartes, entre l’as et ${theRank(Math.min(10, next.upTo))}.`;
    case 'mixes':
      return `Votre enfant confond ${theRank(next.rank)} et ${theRank(next.other)} : posez les deux vraies cartes côte à côte et cherchez ce qui les distingue.`;
    case 'practise':
      return `Revoyez ${theRank(next.rank)} : cherchez les quatre dans un vrai jeu, et posez-les à leur place sur une horloge.`;
    case 'onward':
      return `Tout va bien : rejouez demain, et laissez votre enfant poser de vraies cartes, entre l’as et ${theRank(next.upTo)}, en horloge autour d’une assiette.`;
    case 'done':
      return 'Votre enfant connaît toutes les cartes : distribuez un vrai jeu et jouez ensemble à l’Horloge.';
  }
}

export const learn: Messages['learn'] = {
  about: 'Pour un enfant qui ne lit pas encore. Appuyez sur Commencer et laissez-le jouer.',
  start: 'Commencer',
  resume: 'Finir la dernière partie',
  help: 'Montrer le chemin',
  helps: { fading: 'De moins en moins', always: 'Toujours', later: 'Si pause ou erreur', never: 'Sans aide' },
  suits: 'Couleurs',
  comesOut: 'Une partie qui réussit',
  arranged: 'Partie arrangée',
  noVoice: 'Cet appareil n’a pas de voix dans cette langue : images et carillons montrent le chemin.',
  grownUps: 'Pour les grands',
  gate: 'Appuyez sur ces chiffres dans l’ordre :',
  handOver: 'Écran de l’enfant',
  choices: 'Options',
  soundOn: 'Activer le son',
  who: 'Qui joue ?',
  addChild: 'Ajouter un enfant',
  removeChild: 'Retirer cet enfant',
  picture: 'Image',
  lessons: 'Leçons',
  course: 'Cartes à placer',
  aboutPath:
    'Votre enfant commence de l’as au quatre, et le hibou place le reste. D’autres cartes arrivent quand celles-ci sont acquises.',
  voice: 'Voix',
  listen: 'Écouter',
  silent: 'Aucune voix',
  doubtfulVoice:
    'Cet appareil propose des voix qui ne sont peut-être pas installées. Choisissez-en une et écoutez : si elle a l’accent anglais, installez la langue dans les réglages de synthèse vocale.',
  silentMode: 'Sur un iPhone, le mode Silence coupe les carillons.',
  progress: 'Progrès',
  next: 'Que faire ensuite',
  alwaysShown: 'Le chemin est toujours montré : aucun essai ne comptera tant que ce réglage restera.',
  faces: {
    fox: 'Renard',
    panda: 'Panda',
    frog: 'Grenouille',
    rabbit: 'Lapin',
    lion: 'Lion',
    monkey: 'Singe',
    koala: 'Koala',
    unicorn: 'Licorne',
  },
  courses: { path: 'Petit à petit', all: 'Toutes' },
  verdicts: {
    known: 'Acquis',
    learning: 'En bonne voie',
    practise: 'À revoir',
    guided: 'Guidé seulement',
    unmet: 'Pas encore essayé',
  },
  advice,
  standing: (lessons, upTo) =>
    `Leçons à ce jour : ${lessons}. Le parcours couvre les cartes entre l’as et ${theRank(upTo)}.`,
  alone: (right, tries) => `Réussis sans aide : ${right} sur ${tries}`,
  guided: (tries) => `Guidés : ${tries}`,
  judged: (run) =>
    `Un essai ne compte que si la réponse n’était pas visible. « Acquis » demande ${word(run)} réussites de suite, sur plus d’une leçon, sans envoyer d’autre carte à cette heure.`,
  unjudged: (lessons) => `Les leçons sans essais enregistrés ne comptent pas ici : ${lessons}.`,
  stickers: (won) => `Horloge à autocollants : ${won} sur 13`,
  hello: 'On joue !',
  begin: 'Touche la carte du milieu.',
  where: 'Où va cette carte ?',
  ask: (rank) => `${aRank(rank)}. Où va-t-${rank === 12 ? 'elle' : 'il'} ?`,
  way,
  name: (rank) => `${aRank(rank)}.`,
  count: 'Comptons ensemble.',
  countOn: 'Comptons à partir de dix.',
  number: word,
  crown: 'Cherche la couronne.',
  time: (hour) => (hour === 12 ? 'Douze heures, midi !' : `Il est ${spoken(hour)} !`),
  mine: 'À moi. Regarde !',
  sticker: (rank) => `Un autocollant pour ${rank === KING ? 'le roi' : spoken(rank)} !`,
  wellDone: 'Bravo !',
  finished(hours) {
    if (hours === 0) return 'Le roi est rentré chez lui.';
    return `Tu as fini ${hours === 12 ? 'toute l’horloge' : spoken(hours)} !`;
  },
  again: 'Rejouer',
};
