// What the first table says. It is downloaded with the page.

import { at, rankOf } from '../../cards/card.ts';
import { CENTRE } from '../../engine/table.ts';
import { capital, longDate, roughPercent } from '../grammar.ts';
import type { Messages } from '../messages.ts';
import {
  agree,
  chain,
  count,
  feminine,
  finished,
  label,
  list,
  name,
  ORDINALS,
  place,
  rankName,
  the,
  theRank,
  to,
} from './grammar.ts';

export const cards: Messages['cards'] = { rank: (rank) => capital(rankName(rank)), card: label, hour: place };

export const games: Messages['games'] = {
  clock: { name: 'Horloge' },
  kingmaker: { name: 'Faiseur de rois' },
  peek: { name: 'Coup d’œil' },
  ferris: { name: 'Grande roue' },
  watch: { name: 'Montre' },
  grandfather: { name: 'Horloge de grand-père' },
};

const goesTo = (rank: number) => `${capital(theRank(rank))} va ${to(rank)}`;
const lastKing = (suits: number) => (suits === 1 ? 'roi' : `${at(ORDINALS, suits - 1)} roi`);
const kingsOf = (kings: number, suits: number) => `${count(kings, 'roi')} sur ${suits}`;

export const play: Messages['play'] = {
  deal: (deal) => `Donne ${deal}`,
  level: (level) => `Niveau ${level}`,
  grade: (grade) => `Force ${grade}`,
  day: (date) => longDate('fr', date),
  ownDeck: 'Votre paquet',
  ready: 'L’horloge est prête',
  aim: (suits) => `Finissez chaque heure avant le ${lastKing(suits)}.`,
  goesTo,
  turned: (card) => `${capital(the(card))} va ${to(rankOf(card))}.`,
  wrongHour: (rank) => `Pas là. ${goesTo(rank)}.`,
  notThere: 'Pas là. Suivez la lueur.',
  lastKingToCome: 'Encore un roi et c’est fini.',
  startInCentre: 'Commencez par le tas du centre.',
  progress: (turned, all) => `${count(turned, 'carte')} sur ${all}`,
  kings: kingsOf,
  standing: (turned, all, kings, suits) =>
    `${count(turned, 'carte retournée', 'cartes retournées')} sur ${all}, et ${kingsOf(kings, suits)} au centre.`,
  kingTurned: (kings, suits) =>
    `Le ${at(ORDINALS, kings - 1)} roi.${kings === suits - 1 ? ' Il n’en reste qu’un.' : ''}`,
  hourFinished: finished,
  pile: (hour, placed, faceDown) =>
    `${hour === CENTRE ? 'Centre' : place(hour)} : ${feminine(placed)} ${agree(placed, 'placée')}, ${feminine(faceDown)} ${agree(faceDown, 'cachée')}`,
  pileShowing: (pile, faceUp, inPlay) =>
    pile + (faceUp.length ? `, on voit ${list(faceUp.map(the))}` : '') + (inPlay ? `, ${name(inPlay)} en jeu` : ''),
  headed: (title, detail) => `${title}${/[.!?]$/.test(title) ? '' : '.'} ${detail}`,
  running: 'L’horloge tourne',
  helped: 'Avec de l’aide.',
  replayed: 'Donne rejouée : le premier résultat compte.',
  gaveUp: 'Vous avez abandonné',
  putDown: 'Carte reposée.',
  keys: {
    send: 'Envoyer la carte sur son tas',
    putDown: 'Reposer la carte',
    autoplay: 'Jeu automatique ou pause',
    why: 'À la fin, voir pourquoi',
  },
  undone: 'Coup annulé.',
  inSoMany: (wins, of) => `${wins} sur ${of}`,
  percent: (share) => `${roughPercent(share, ',')}\u00a0%`,
  showFraction: 'Afficher la chance en fraction',
  chance: (odds) => `Chance de gagner : ${odds}`,
  struck: (hours) =>
    hours === 12 ? 'Douze coups ont sonné !' : hours ? `L’horloge a sonné ${place(hours)}` : 'L’horloge n’a pas sonné',
  loopOf: (nth, loops) => `Boucle ${nth} sur ${loops}`,
  whyWon: 'Chaque heure mène à un roi',
  whyWonDetail: (first) =>
    `Un roi était sous ${list(first.map(place))}. Une heure se dore quand sa carte du dessous va à une heure dorée.`,
  won: 'Gagné !',
  wonDetail: ({ cards: all, hours }) =>
    `L’horloge a sonné ${place(hours)} : les ${all} cartes sont à leur place. Cela arrive une fois sur ${hours + 1}.`,
  lost: 'Pas cette fois',
  lostDetail: ({ finished: { length: hours }, suits }) =>
    `${play.struck(hours)} : ${hours ? count(hours, 'pile finie', 'piles finies') : 'aucune pile finie'} avant le ${lastKing(suits)}.`,
  why: (loops) => (loops === 1 ? 'La faute à une boucle' : `La faute à ${loops} boucles`),
  whyDetail: (loops) =>
    loops.flat().length === 1
      ? `La carte sous ${place(at(loops.flat(), 0))} est déjà à sa place. Elle seule pouvait se faire retourner.`
      : `Ces cartes du dessous s’attendent sans mener à un roi : ${loops.map(chain).join(', ')}.`,
};

export const problems: Messages['problems'] = {
  deal(problem) {
    switch (problem.kind) {
      case 'unknown-deal':
        return `« ${problem.name} » n’est pas une donne. Essayez un nombre comme 482113907, ou pysol:7, ou daily.`;
      case 'deal-out-of-range':
        return `La donne « ${problem.name} » n’existe pas : ces donnes vont de ${problem.first} à ${problem.last}.`;
      case 'no-such-date':
        return `« ${problem.name} » n’est pas une date valide. Écrivez-la comme daily:2027-01-31.`;
      case 'undated-daily':
        return 'Ici, la donne du jour a besoin de sa date, comme dans daily:2027-01-31.';
      case 'broken-deck-name':
        return `« ${problem.name} » ne forme pas un paquet entier. Une partie a peut-être été coupée ou modifiée.`;
      case 'no-next-deal':
        return `Aucune donne ne suit « ${problem.name} ».`;
    }
  },
  game(problem) {
    switch (problem.kind) {
      case 'illegal-move':
        return `« ${problem.move} » n’est pas un coup permis ici.`;
      case 'unknown-game':
        return `Aucun jeu ne s’appelle « ${problem.name} ». Les jeux sont ${list(problem.games)}.`;
      case 'bad-riders':
        return `« ${problem.riders} » ne convient pas pour les passagers. Indiquez une ou plusieurs cabines de 1 à 12, sans doublon, comme 1,3.`;
      case 'bad-seconds':
        return `« ${problem.seconds} » ne convient pas pour le compte à rebours. Indiquez un nombre entier de secondes jusqu’à 3600, ou 0 pour l’enlever.`;
      case 'bad-forks':
        return `« ${problem.forks} » ne convient pas pour les fourches. Indiquez des heures de 1 à 12, sans doublon, comme 2,4,6.`;
      case 'bad-level':
        return `Le niveau « ${problem.level} » n’existe pas : les niveaux vont de 1 à 60.`;
      case 'bad-day':
        return `« ${problem.day} » n’est pas une date valide. Écrivez-la comme 2027-01-31.`;
      case 'bad-grade':
        return `Le degré « ${problem.grade} » n’existe pas : les degrés vont de 1 à 7.`;
      case 'too-few-kings':
        return 'Cette donne ne peut pas se gagner : il lui faut au moins cinq rois, et un paquet en a quatre. Essayez-en une autre.';
      case 'small-clock':
        return `Ce paquet est une petite horloge de ${problem.hours} heures, où l’on ne joue qu’à l’Horloge.`;
      case 'short-deck':
        return `Ce jeu demande les 52 cartes, et le paquet en a ${problem.cards}.`;
    }
  },
  shuffle(problem) {
    switch (problem.kind) {
      case 'bad-shuffle':
        return `« ${problem.shuffle} » n’est pas un mélange. Indiquez riffle ou overhand, et de 0 à ${problem.most} fois, comme riffle:3.`;
      case 'bad-pack':
        return `« ${problem.pack} » n’est pas un paquet trié. Choisissez ranks, reversed ou suits.`;
      case 'pack-without-shuffle':
        return 'Un paquet trié demande un mélange, comme riffle:3.';
    }
  },
};

export const shell: Messages['shell'] = {
  pageTitle: (screen) => `${screen} · Clock Solitaire`,
  games: 'Jeux',
  playGame: (game) => `Jouer : ${game}`,
  backTo: (game) => `Retour au jeu : ${game}`,
  today: 'Aujourd’hui',
  learn: 'Apprendre',
  calm: 'Détente',
  odds: 'Probabilités',
  statistics: 'Statistiques',
  howToPlay: 'Règles du jeu',
  mute: 'Couper le son',
  menu: 'Menu',
  close: 'Fermer',
  table: 'Table',
  readTable: 'Lire la table',
  turnCard: 'Retourner',
  placeCard: 'Placer',
  skip: 'Passer',
  goBack: 'Revenir',
  giveUp: 'Abandon',
  back: 'Retour à ma partie',
  dealAgain: 'Redistribuer',
  undo: 'Annuler',
  redo: 'Rétablir',
  auto: 'Auto',
  pause: 'Pause',
  replay: 'Rejouer',
  next: 'Suite',
  why: 'Raison',
  hint: 'Indice',
  playHint: 'Déplacer',
  paused: 'En pause.',
  speed: 'Vitesse du jeu auto',
  speeds: ['Très lente', 'Lente', 'Normale', 'Rapide', 'Éclair'],
  newDeal: 'Nouvelle donne',
  replayDeal: 'Rejouer cette donne',
  daily: 'Donne du jour',
  ownDeck: 'Utiliser mon paquet',
  goToDeal: 'Aller à une donne',
  go: 'OK',
  badLink: 'Ce lien ne fonctionne pas',
  noSuchScreen: (screen) => `Aucun jeu ni écran ne s’appelle « ${screen} ».`,
  loadFailed: 'Chargement impossible. Vérifiez votre connexion.',
  updateReady: 'Une nouvelle version est prête.',
  update: 'Mettre à jour',
  tryAgain: 'Réessayer',
  trouble: {
    unsaved:
      'Ce navigateur ne peut pas enregistrer pour l’instant. Vous pouvez quand même jouer, et une sauvegarde depuis les statistiques contient tout.',
    'set-aside': 'Un enregistrement était illisible et a été mis de côté. Le reste est intact.',
    outdated: 'Cette page est plus ancienne que ce qui est enregistré. Rechargez-la pour continuer à enregistrer.',
  },
  mayForget:
    'Safari efface ce qui est enregistré ici après sept jours sans visite. Pour l’éviter, ajoutez ce site à l’écran d’accueil ou au Dock. Une sauvegarde depuis les statistiques y emporte vos données.',
};

export const embed: Messages['embed'] = {
  tooOld:
    'Ce navigateur est trop ancien pour Clock Solitaire. Il faut au moins Safari 15.4, Chrome 100 ou Firefox 115.',
  badAttribute: (name, value, choices) => `${name}="${value}" ne convient pas ici. Valeurs possibles : ${choices}.`,
  clash: (name, other) => `${name} et ${other} ne vont pas ensemble.`,
  copyCode: 'Copier le code d’intégration',
};
