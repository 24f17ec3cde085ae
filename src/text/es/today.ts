import type { Messages } from '../messages.ts';
import { count } from './grammar.ts';

export const today: Messages['today'] = {
  sameForAll: 'Las mismas cartas para todos',
  grade: (grade, grades) => `Un reto de grado ${grade} de ${grades}`,
  carryOn: 'Seguir',
  underWay: 'En curso',
  played: 'Jugado',
  run: (days) => (days === 1 ? 'Un día jugado' : `${count(days, 'día')} seguidos`),
  longestRun: (days) => `Mejor racha: ${count(days, 'día')}`,
  newEachDay: 'Un reloj y un reto nuevos cada día.',
  share: 'Compartir el día',
  earlier: 'Mes anterior',
  later: 'Mes siguiente',

  album: (found, faces) => `Álbum: ${found} de ${faces}`,
  albumAbout:
    'El Reloj tiene trece finales, todos igual de probables, y cada uno tiene su esfera. Se gana con la primera partida de un reparto al azar o del día.',
  filled: (games) => `Llenaste el álbum en ${count(games, 'partida')}. La media es 41.`,
  notFound: 'Aún por encontrar',
  faces: 'Luna,Sol,Despertador,Estación,De bolsillo,Flor,Timón,De mesa,Tetera,Torre,Búho,Estrella,Cuco'.split(','),
  newFace: (name) => `Nueva: ${name}`,
  addsNothing: (replay) => (replay ? 'Repetir no da esfera' : 'Un reparto elegido no da esfera'),
  toPuzzle: 'El reto del día',
};
