import type { Messages } from '../messages.ts';
import { list } from './grammar.ts';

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
