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
        return `« ${problem.seconds} » ne convient pas pour le compte à rebours. Choisissez 60, 90 ou 180 secondes, ou 0 pour l’enlever.`;
      case 'short-deck':
        return `Ce jeu demande les 52 cartes, et le paquet en a ${problem.cards}.`;
    }
  },
};
