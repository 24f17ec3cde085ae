import { isHour, type PileName, pileNumber } from '../../games/table.ts';
import { capital } from '../grammar.ts';
import type { Messages } from '../messages.ts';
import { count, feminine, finished, label, name, place, the, to } from './grammar.ts';

const toPile = (pile: PileName) => (isHour(pile) ? to(pileNumber(pile)) : `en colonne ${pileNumber(pile)}`);

export const grandfather: Messages['grandfather'] = {
  aim: 'Montez chaque couleur jusqu’à la bonne heure.',
  progress: (home, all) => `${count(home, 'placée')} sur ${all}`,
  moved: (card, size, pile) => `${label(card)}${size > 1 ? ` et ${feminine(size - 1)} de plus` : ''} ${toPile(pile)}.`,
  uncovered: (column, card) => `La colonne ${column} ${card ? `montre ${the(card)}` : 'est vide'}.`,
  needs: (hour, card) => (card ? `À ${place(hour)}, il faut ${the(card)}.` : finished(hour)),
  column: (column, held) =>
    held.length ? `Colonne ${column} : ${held.map(name).join(', sur ')}.` : `La colonne ${column} est vide.`,
  canGo: (card, piles) => `${capital(the(card))} peut aller ${piles.map(toPile).join(' ou ')}.`,
  cannotGo: (card, pile) => `${capital(the(card))} ne peut pas aller ${toPile(pile)}.`,
  cannotMove: (card) => `${capital(the(card))} ne peut pas bouger.`,
  hint: (card, pile) => `Mettez ${the(card)} ${toPile(pile)}.`,
  verdict: {
    winnable: 'On peut encore gagner.',
    unwinnable: 'On ne peut plus gagner.',
    unknown: 'La recherche n’a pas abouti.',
  },
  neverWinnable: 'Cette donne était ingagnable.',
  wentBack: (moves) => `${count(moves, 'coup')} en arrière. On peut encore gagner.`,
  finishing: 'Plus rien à craindre.',
  won: 'L’horloge est à l’heure !',
  wonDetail: (moves) => `Gagné en ${count(moves, 'coup')}.`,
  stuck: 'Plus de coup utile',
  stuckDetail: (left) => `Il reste ${count(left, 'carte')}, et aucune ne peut rejoindre son heure.`,
  run: (card, above, column) => `Colonne ${column} : ${name(card)} et ${feminine(above)} de plus.`,
  lies: (column, above) => `Cette carte est en colonne ${column}, sous ${count(above, 'carte')}.`,
  listen: 'Appuyez sur S pour entendre la table.',
  searching: 'Recherche…',
  stop: 'Arrêter',
  check: 'Vérifier',
  winnableOnly: 'Seulement des donnes gagnables',
  help: {
    hours: 'Montez chaque heure dans sa couleur jusqu’à ce qu’elle affiche son nombre. Terminez les douze pour gagner.',
    needs: 'Une étiquette dorée indique la carte attendue. L’as suit le roi. Une carte ne quitte jamais son heure.',
    columns:
      'Posez la dernière carte d’une colonne sur une carte juste supérieure, de toute couleur. Un roi ne va jamais sur un as.',
    empty:
      'Une colonne vide accepte toute carte. Une suite se déplace d’un bloc si elle pouvait le faire carte par carte.',
    input:
      'Touchez une carte puis sa place, ou faites-la glisser. Touchez-la deux fois pour l’envoyer à son heure, mais réfléchissez : une carte plus basse peut en avoir besoin.',
    solver:
      'Les indices mènent toujours à la victoire. S’il est trop tard, « Revenir » retrouve la dernière position gagnable.',
  },
};
