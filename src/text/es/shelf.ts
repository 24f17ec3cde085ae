import type { Messages } from '../messages.ts';
import { number } from './grammar.ts';

export const shelf: Messages['shelf'] = {
  clock: {
    about: 'Lleva cada carta a su hora antes de que salga el cuarto rey.',
    odds: 'Se gana 1 de cada 13 veces',
  },
  kingmaker: {
    about: 'Un rompecabezas: corona las horas justas para que las doce se vuelvan de oro.',
    odds: '60 niveles y un reto nuevo cada día',
  },
  peek: {
    about: 'Mira las cartas de abajo y mueve los reyes para que salga el solitario.',
    odds: 'Siempre se puede ganar',
  },
  ferris: {
    about: 'Salva a los pasajeros a contrarreloj.',
    odds: 'Se gana 1 de cada 3 veces, si te das prisa',
  },
  watch: {
    about: 'El Reloj, con una segunda oportunidad.',
    odds: 'Se gana el 37 % de las veces con la mejor elección',
  },
  grandfather: {
    about:
      'Un juego de ingenio con todas las cartas a la vista. Al Reloj se le suele llamar así, pero este es otro juego.',
    odds: 'Se puede ganar el 98 % de los repartos',
  },
  learn: 'Para peques, sin nada que leer',
  calm: 'Un reloj de mesilla que juega solo',

  levels: (solved, levels) => `${solved} de ${levels} niveles`,
  wonOf: (won, played) => `Ganadas: ${number(won)} de ${number(played)}`,
  stickers: (won, all) => `${won} de ${all} pegatinas`,
};
