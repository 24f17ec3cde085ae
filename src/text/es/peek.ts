import type { Messages } from '../messages.ts';
import { chain, count, label, list, name, of, place, remain, the, word } from './grammar.ts';

export const peek: Messages['peek'] = {
  title: '¿Dónde van los reyes?',
  aim: 'Cambia reyes por cartas de abajo hasta que cada hora sea de oro: así lleva a un rey.',
  chosen: (king) => `Ahora elige una carta de abajo para ${the(king)}.`,
  chooseKing: 'Elige primero un rey.',
  king: (king, hour) => `${label(king)}, en ${place(hour)}`,
  bottom: (card, hour) => `Carta de abajo ${of(hour)}: ${name(card)}`,
  exchanged: (king, hour, card) => `${label(king)} cambiado por ${the(card)} en ${place(hour)}.`,
  score: (exchanges, par) => `${count(exchanges, 'cambio')} · par ${par}`,
  start: 'Dar cuerda',
  asItLies: 'Sale tal como está',
  gold: (hours) => `${hours} de 12 horas ${hours === 1 ? 'lleva' : 'llevan'} a un rey.`,
  loopsTitle: (loops) => (loops ? `Rompe ${loops === 1 ? 'un ciclo' : `${word(loops)} ciclos`}` : 'No quedan ciclos'),
  loops: (loops) => `Un rey bajo cualquier hora rompe su ciclo: ${list(loops.map(chain))}.`,
  solved: 'Cada hora lleva a un rey. ¡Dale cuerda al reloj!',
  bestTitle: 'Una jugada óptima',
  best: (king, hour) => `Pon ${the(king)} bajo ${place(hour)}.`,
  lessonTitle: 'Estas horas se esperan',
  lesson: 'Sus cartas de abajo forman un ciclo. Toca un rey y una carta que brille.',
  won: (exchanges, par) => (exchanges === par ? '¡Resuelto en el par!' : '¡Salió!'),
  wonDetail: (exchanges, par) =>
    exchanges === par
      ? `${count(exchanges, 'cambio')}: no se puede con menos.`
      : `Hiciste ${count(exchanges, 'cambio')}. Se puede con ${par}.`,
  lost: 'Quedaba un ciclo',
  lostDetail: (cards) => `${remain(cards)} boca abajo. Deshaz y prueba otra vez.`,
  difficulty: 'Dificultad (par)',
  help: {
    look: 'Ves las 13 cartas de abajo y los cuatro reyes. Solo las cartas de abajo deciden si el Reloj sale.',
    loop: 'Cada hora apunta al sitio de su carta de abajo. Las horas que forman un ciclo nunca se completan.',
    exchange: 'Toca o arrastra un rey para cambiarlo por una carta de abajo. Esa hora pasa a apuntar al centro.',
    start: 'Cuando no queden ciclos, dale cuerda al reloj. El par es el mínimo de cambios necesarios: uno por ciclo.',
    par: 'Para elegir un par del 1 al 6, pulsa el nombre del reparto.',
  },
};
