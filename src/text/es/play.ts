import { at, rankOf } from '../../cards/card.ts';
import { CENTRE } from '../../games/table.ts';
import { capital, longDate } from '../grammar.ts';
import type { Messages } from '../messages.ts';
import { chain, count, finished, list, name, of, place, the, theRank, to, word } from './grammar.ts';

const ORDINALS = ['primer', 'segundo', 'tercer', 'cuarto'];
const goesTo = (rank: number) => `${capital(theRank(rank))} va ${to(rank)}`;
const lastKing = (suits: number) => (suits === 1 ? 'rey' : `${at(ORDINALS, suits - 1)} rey`);
const kingsOf = (kings: number, suits: number) => `${kings} de ${count(suits, 'rey', 'reyes')}`;

export const play: Messages['play'] = {
  deal: (deal) => `Reparto ${deal}`,
  level: (level) => `Nivel ${level}`,
  grade: (grade) => `Grado ${grade}`,
  day: (date) => longDate('es', date),
  ownDeck: 'Tu baraja',
  ready: 'El reloj está listo',
  aim: (suits) => `Completa todas las horas antes del ${lastKing(suits)}.`,
  goesTo,
  turned: (card) => `${capital(the(card))} va ${to(rankOf(card))}.`,
  wrongHour: (rank) => `Ahí no. ${goesTo(rank)}.`,
  notThere: 'Ahí no. Busca el brillo.',
  lastKingToCome: 'Un rey más y se acaba.',
  startInCentre: 'Empieza por el montón central.',
  progress: (turned, all) => `${turned} de ${all} cartas`,
  kings: kingsOf,
  standing: (turned, all, kings, suits) =>
    `${turned} de ${all} cartas volteadas y ${kingsOf(kings, suits)} en el centro.`,
  kingTurned: (kings, suits) => `El ${at(ORDINALS, kings - 1)} rey.${kings === suits - 1 ? ' Solo falta uno.' : ''}`,
  hourFinished: finished,
  pile: (hour, placed, faceDown) =>
    `${hour === CENTRE ? 'Centro' : capital(place(hour))}: ${placed > 1 ? `${word(placed)} colocadas` : `${placed ? 'una' : 'ninguna'} colocada`}, ${faceDown > 1 ? word(faceDown) : faceDown ? 'una' : 'ninguna'} boca abajo`,
  pileShowing: (pile, faceUp, inPlay) =>
    pile +
    (faceUp.length ? `, a la vista ${list(faceUp.map(name))}` : '') +
    (inPlay ? `, ${name(inPlay)} en juego` : ''),
  headed: (title, detail) => `${title}${/[.!?]$/.test(title) ? '' : '.'} ${detail}`,
  running: 'El reloj está en marcha',
  helped: 'Con ayuda.',
  gaveUp: 'Te has rendido',
  putDown: 'Carta devuelta.',
  undone: 'Jugada deshecha.',
  inSoMany: (wins, of) => `${wins} de ${of}`,
  chance: (odds) => `Probabilidad de ganar: ${odds}`,
  struck: (hours) =>
    hours === 12 ? '¡El reloj dio las doce!' : hours ? `El reloj dio ${place(hours)}` : 'El reloj no sonó',
  loopOf: (nth, loops) => `Ciclo ${nth} de ${loops}`,
  whyWon: 'Toda hora lleva a un rey',
  whyWonDetail: (first) =>
    `Había un rey bajo ${list(first.map(place))}. Una hora se dora cuando su carta de abajo va a otra dorada.`,
  won: '¡Suena el reloj!',
  wonDetail: (all) => `Ganaste: las ${all} cartas están en su sitio. Pasa una de cada 13 veces.`,
  lost: ({ waiting, suits }) =>
    waiting === 1 ? '¡Por una carta!' : waiting <= suits + 1 ? '¡Por poco!' : 'El reloj se paró',
  lostDetail: ({ waiting, suits }) => `Salió el ${lastKing(suits)} con ${count(waiting, 'carta')} boca abajo.`,
  why: (loops) => (loops === 1 ? 'Por culpa de un ciclo' : `Por culpa de ${loops} ciclos`),
  whyDetail: (loops) =>
    loops.flat().length === 1
      ? `La carta de abajo ${of(at(loops.flat(), 0))} va ahí mismo. Solo ella podía hacerse voltear.`
      : `Estas cartas de abajo se esperan y nunca llevan a un rey: ${loops.map(chain).join(', ')}.`,
};
