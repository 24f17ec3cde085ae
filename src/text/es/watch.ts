import { at } from '../../cards/card.ts';
import type { Messages } from '../messages.ts';
import { cards } from './cards.ts';
import { count, of, percent, place } from './grammar.ts';

const DEPTHS = ['Carta de abajo', 'Segunda carta desde abajo', 'Tercera carta desde abajo', 'Cuarta carta desde abajo'];

export const watch: Messages['watch'] = {
  title: 'Otra oportunidad',
  choose: 'El cuarto rey se adelantó. Cámbialo por otra carta: elige un montón.',
  pile: (hour, inPile) => `${count(inPile, 'carta')} boca abajo en ${place(hour)}`,
  which: '¿Qué carta?',
  marks: 'El rey ocupará su lugar. La barra dorada indica a qué altura.',
  bottom: 'Abajo',
  top: 'Arriba',
  card: (hour, depth, inPile) => `${at(DEPTHS, depth)}, de ${inPile}, en ${place(hour)}`,
  otherCard: 'Otra carta habría ganado',
  wouldHaveWon: (hour) => `Con la carta del fondo (${cards.hour(hour)}), el Rey habría salido el último.`,
  take: 'Tomar esta',
  otherPile: 'Otro montón',
  best: (hour, wins, all) =>
    `Toma la carta de abajo ${of(hour)}. Gana ${wins} de cada ${all} veces (${percent(wins / all)}).`,
  wonDetail: (exchanged) =>
    exchanged ? 'Ganaste con la segunda oportunidad.' : 'Ganaste sin necesitar otra oportunidad.',
  lostDetail: (cards) => `El rey volvió con ${count(cards, 'carta')} aún boca abajo.`,
  help: {
    clock: 'Se juega como el Reloj: mete cada carta bajo el montón de su hora y voltea la de arriba de ese montón.',
    exchange:
      'Si el cuarto rey sale antes de tiempo, cámbialo por cualquier carta boca abajo y sigue con ella. Una barra dorada indica el lugar de cada carta en su montón.',
    end: 'La partida acaba cuando el rey vuelve a salir. Ganas si es la última carta. Piensa dónde tardaría más en salir.',
  },
};
