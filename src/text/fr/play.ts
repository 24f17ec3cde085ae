import { at, rankOf } from '../../cards/card.ts';
import { CENTRE } from '../../games/table.ts';
import { capital, longDate } from '../grammar.ts';
import type { Messages } from '../messages.ts';
import {
  agree,
  chain,
  count,
  feminine,
  finished,
  hidden,
  list,
  name,
  ORDINALS,
  place,
  the,
  theRank,
  to,
} from './grammar.ts';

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
  gaveUp: 'Vous avez abandonné',
  putDown: 'Carte reposée.',
  undone: 'Coup annulé.',
  inSoMany: (wins, of) => `${wins} sur ${of}`,
  chance: (odds) => `Chance de gagner : ${odds}`,
  struck: (hours) =>
    hours === 12 ? 'Douze coups ont sonné !' : hours ? `L’horloge a sonné ${place(hours)}` : 'L’horloge n’a pas sonné',
  loopOf: (nth, loops) => `Boucle ${nth} sur ${loops}`,
  whyWon: 'Chaque heure mène à un roi',
  whyWonDetail: (first) =>
    `Un roi était sous ${list(first.map(place))}. Une heure se dore quand sa carte du dessous va à une heure dorée.`,
  won: 'L’horloge sonne !',
  wonDetail: (all) => `Gagné : les ${all} cartes sont à leur place. Cela arrive une fois sur 13.`,
  lost: ({ waiting, suits }) =>
    waiting === 1 ? 'À une carte près !' : waiting <= suits + 1 ? 'Presque !' : 'L’horloge s’arrête',
  lostDetail: ({ waiting, suits }) => `Au ${lastKing(suits)}, il restait ${hidden(waiting)}.`,
  why: (loops) => (loops === 1 ? 'La faute à une boucle' : `La faute à ${loops} boucles`),
  whyDetail: (loops) =>
    loops.flat().length === 1
      ? `La carte sous ${place(at(loops.flat(), 0))} est déjà à sa place. Elle seule pouvait se faire retourner.`
      : `Ces cartes du dessous s’attendent sans mener à un roi : ${loops.map(chain).join(', ')}.`,
};
