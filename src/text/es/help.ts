import type { Messages } from '../messages.ts';

export const help: Messages['help'] = {
  clock: {
    turn: 'Hay doce montones alrededor del reloj y uno en el centro. Voltea la carta de arriba del centro.',
    slide: 'Métela boca arriba bajo el montón de su hora. Voltea la carta de arriba de ese montón y sigue así.',
    courts: 'El as vale 1, la jota (J) 11 y la reina (Q) 12. Los reyes (K) van al centro.',
    kings: 'Con los tres primeros reyes no pasa nada. El cuarto acaba la partida: ganas si es la última carta.',
    input:
      'Toca la carta o su hora, arrástrala o pulsa Espacio. No hay nada que decidir, y sale uno de cada 13 repartos.',
    history:
      'El solitario del reloj se llama en inglés Clock Patience, y a veces Travellers, Hidden Cards, Sundial o Four of a Kind. Aparece en libros británicos desde el siglo XIX, y enseñaba las cartas a los niños que aún no sabían leer.',
  },
  keysTitle: 'Teclas',
  space: 'Espacio',
  enter: 'Intro',
  keys: {
    main: 'Pulsar el botón principal',
    hear: 'Oír otra vez la carta o, al final, repartir de nuevo',
    move: 'Ya en la mesa, pasar de un montón a otro',
    press: 'Pulsar ese montón',
    send: 'Llevar la carta a su montón',
    column: 'Pulsar esa columna',
    putDown: 'Devolver la carta',
    undo: 'Deshacer',
    redo: 'Rehacer',
    pause: 'Juego automático o pausa',
    why: 'Al final, ver por qué',
    check: 'Preguntar si aún se puede ganar',
    back: 'Volver adonde se podía ganar',
    list: 'Esta lista',
  },
  credits: 'Figuras de Adrian Kennard. Tus partidas se quedan en este dispositivo.',
  licences: 'Licencias',
};
