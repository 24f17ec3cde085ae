import type { Messages } from '../messages.ts';
import { count, list, number } from './grammar.ts';

export const lesson: Messages['lesson'] = {
  title: 'Lección para la clase',
  steps: { guess: 'Estimar', play: 'Jugar', tally: 'Contar', reveal: 'Solución', why: 'Por qué', shuffle: 'Barajar' },
  headings: {
    game: 'Una partida del reloj',
    guess: '¿Cada cuánto crees que se gana?',
    deal: 'Cómo se reparte y se juega',
    play: 'Te toca: juega tres partidas',
    tally: '¿Cuántas horas completaste?',
    reveal: '¿Quién acertó?',
    toy: 'Un reloj de juguete',
    line: 'Las cartas en fila',
    arrows: 'Las flechas',
    verdict: '¿Barajamos lo suficiente?',
    mixing: '¿Cuánto hace falta?',
  },
  notes: {
    game: 'Imprime antes las dos hojas. Avanza con → o con un mando; N oculta estas notas. Que la clase diga adónde va cada carta. Pregunta: ¿hemos decidido algo?',
    guess:
      'Cada cual anota su estimación en la hoja. Pide que levanten la mano y toca la columna más cercana una vez por estudiante.',
    deal: 'Entrega las barajas, sin comodines, y haz un reparto con la clase. El error típico es parar en el primer rey: solo el cuarto acaba la partida.',
    play: 'Tres partidas por persona, o más en parejas. Una partida deja la baraja ordenada, así que exige barajar a fondo cada vez.',
    tally:
      'Dicen sus resultados en voz alta. Toca una columna por partida, o pulsa de 0 a 9, T para 10, J para 11 y Q para 12. Retroceso deshace.',
    reveal:
      'Antes de cada paso, pregunta qué harán las barras. Cien partidas también son irregulares para el ordenador. Luego, a contar las barras.',
    toy: 'Juega en voz alta los dos repartos más pequeños. Pide una predicción antes de cada reloj. Más horas cambian la probabilidad; más palos, no.',
    line: 'Esta es la demostración, con la partida del principio. Pregunta: ¿qué carta debe salir la última, y cuántas de las 52 sirven?',
    arrows:
      'Otra mirada, si hay tiempo. La carta de abajo de una hora sale la última, así que el montón al que apunta tiene que esperarla.',
    verdict:
      'Barajando bien, una de cada 20 clases obtiene un resultado raro. Uno habitual no prueba que se barajó bien: solo no lo desmiente.',
    mixing:
      'Pregunta cómo barajó cada cual y compara las dos mezclas. Termina con las dos últimas preguntas de la hoja.',
  },
  span: (from, to) => `${from}–${to} min`,
  next: 'Siguiente',
  back: 'Atrás',
  leave: 'Salir de la lección',
  showNotes: 'Notas del docente',
  fullScreen: 'Pantalla completa',
  undo: 'Deshacer',
  oneIn: (games) => `1 de ${games}`,
  noGames: 'Anota las partidas para ver dónde caen.',

  game: {
    aim: 'Cada carta va a su hora. Una hora se completa con sus cuatro cartas. Completa las doce antes del cuarto rey y ganas.',
    over: (hours) => `¡El cuarto rey! Completamos ${count(hours, 'hora')} y perdimos.`,
  },
  guess: { axis: 'Una partida de cada…', total: (guesses) => count(guesses, 'estimación', 'estimaciones') },
  rules: {
    deal: 'Reparte boca abajo: una vuelta al reloj y una carta al centro. Hazlo cuatro veces.',
    turn: 'Voltea una carta del centro. Métela boca arriba bajo su hora. Voltea la de arriba de ese montón y sigue.',
    courts: 'El as vale 1, la jota (J) 11 y la reina (Q) 12. Los reyes van al centro.',
    kings: 'Con los tres primeros reyes no pasa nada. El cuarto acaba la partida.',
  },
  routine: {
    swirl: 'Antes de cada partida, extiende las cartas boca abajo y remuévelas un minuto entero.',
    riffle: 'O haz al menos siete mezclas americanas. Unos cortes rápidos no bastan.',
    score: 'Al final, cuenta las horas con sus cuatro cartas boca arriba y anótalo. Con doce, ganas.',
  },
  tally: {
    axis: 'Horas completas. Con doce se gana.',
    empty: 'Aún no hay partidas',
    hours: (hours) => count(hours, 'hora'),
    unplaced: (games) => `Horas completas. Fuera del gráfico: ${count(games, 'derrota')} sin horas.`,
  },
  paste: {
    open: 'Pegar',
    title: 'Añadir muchas partidas',
    kind: 'Qué datos tienes',
    kinds: { games: 'Cada partida', totals: 'Totales por horas', wins: 'Solo victorias y partidas' },
    hints: {
      games: 'Pega o escribe las horas de cada partida, de 0 a 12. Puede haber nombres y títulos.',
      totals: 'Pega o escribe cuántas partidas completaron 0 horas, 1 hora, y así hasta 12.',
    },
    add: 'Añadir al recuento',
    skipped: (cells) => `Se omiten como títulos o nombres: ${list(cells)}`,
    more: (cells) => `Y ${number(cells)} más.`,
    tooMany: (most) => `Es demasiado de una vez. El máximo es ${count(most, 'partida')}.`,
    badCell: {
      'bad-hours': (line, cell) => `Línea ${line}: «${cell}» no es un número de horas de 0 a 12.`,
      'bad-count': (line, cell) => `Línea ${line}: «${cell}» no es un número de partidas.`,
    },
    refused: {
      'no-numbers': 'Aquí no hay partidas. Pon cada número en su propia celda o línea.',
      'not-totals': 'Da un total para cada número de 0 a 12, o dos columnas: las horas y sus partidas.',
      'like-totals': 'Parecen totales. Elige «Totales por horas».',
    },
  },
  classes: {
    title: 'Clases',
    numbered: (place) => `Clase ${place}`,
    present: 'Esta clase',
    others: 'Cambia a otra clase, o suma sus partidas a las de esta.',
    pool: 'Sumar',
    add: 'Nueva clase',
    remove: (name) => `Borrar ${name}`,
    removeForGood: 'Borrar para siempre',
    keep: 'Conservar',
    unsaved: 'Este dispositivo no guarda el recuento. No cierres la página, y descarga el CSV en Clases.',
    unreadable: 'No se pudo leer una clase guardada. Se ha dejado como estaba.',
  },
  reveal: {
    ours: (games) => `La clase, ${count(games, 'partida')}`,
    computer: (games) => `${number(games)} por ordenador`,
    noWins: 'sin victorias',
    guesses: 'Estimaciones: una partida de cada…',
    prompts: [
      '¿De verdad hay resultados más probables que otros?',
      'Las cien primeras partidas del ordenador son irregulares.',
      'Con mil se igualan un poco. ¿Y con un millón?',
      'Las barras están igualadas. ¿Cuántas hay?',
    ],
    answer: 'Trece finales igual de probables. Ganar es solo uno de ellos: 1 de 13.',
  },
  toy: {
    intro: 'Encojamos el reloj hasta ver todos los repartos. Los dorados ganan.',
    rows: 'En cada uno, primero las horas y al final el centro.',
    dots: 'Cada punto es un reparto.',
    hours: { amount: (hours) => count(hours, 'hora'), fewer: 'Menos horas', more: 'Más horas' },
    suits: { amount: (suits) => count(suits, 'palo'), fewer: 'Menos palos', more: 'Más palos' },
    every: (wins, deals) => `Están todos: ${count(wins, 'victoria')} de ${deals}.`,
    some: (wins, deals) => `No caben todos. En ${deals} al azar, ${count(wins, 'victoria')}.`,
    piles: (piles) => `${piles} montones, con el centro:`,
  },

  sheets: {
    title: 'Hoja de trabajo',
    print: 'Imprimir',
    readers: { pupils: 'Para la clase', teacher: 'Para el docente' },
    heading: '¿Cada cuánto se gana al reloj?',
    name: 'Nombre',
    results: 'Resultados',
    myGame: 'Mi partida',
    struck: 'Horas completas',
    questionsTitle: 'Preguntas',
    questions: [
      [
        'Antes de jugar: creo que se gana una partida de cada…',
        'Vale cualquier estimación. Las cifras publicadas van de 1 de 10 a 1 de 100.',
      ],
      [
        '¿Cuántas partidas jugó la clase y cuántas ganó? Eso es una partida de cada…',
        'Partidas entre victorias. En 90 partidas son habituales de 2 a 12 victorias, así que una sola clase no distingue 1 de 10 de 1 de 20.',
      ],
      [
        '¿Qué les pasa a las barras cuando el ordenador juega más? ¿Cuál es la probabilidad de ganar?',
        'Se igualan. Los 13 resultados de 0 a 12 son igual de probables y uno es la victoria: 1/13, cerca del 7,7 %.',
      ],
      [
        'Pon las cartas en fila según salen. ¿Cuál debe ser la última para ganar? ¿Qué probabilidad tiene?',
        'Un rey. Cualquier carta no vista tiene la misma probabilidad de salir, así que la fila es una baraja mezclada. Acaba en rey 4 de cada 52 veces: 1/13.',
      ],
      [
        'Álex ha perdido veinte partidas seguidas. ¿Es ahora más probable que gane? ¿Por qué?',
        'No. Una baraja mezclada no tiene memoria: sigue siendo 1/13. Una de cada cinco personas pierde veinte seguidas: (12/13)²⁰ ≈ 0,20.',
      ],
      [
        'Otra clase baraja muy poco y obtiene un resultado muy distinto. ¿A qué puede deberse?',
        'Una partida deja la baraja ordenada por valores, y 1/13 supone que todos los órdenes son igual de probables. Una baraja ordenada gana cerca del 0,1 % tras dos mezclas americanas, y del 22 % tras tres por arrastre.',
      ],
    ],
    forTeacher: 'Para el docente: plan y respuestas',
    needs:
      'En 45 minutos la clase conjetura una probabilidad, la estima con un experimento y la demuestra. Hacen falta un proyector y, por estudiante o pareja, una baraja de 52 cartas y una hoja. La pantalla no da la respuesta hasta el paso 4.',
    keys: 'Teclas: → y ← o un mando recorren la lección, N muestra u oculta las notas y F llena la pantalla. Los datos se quedan en este dispositivo. Para el siguiente grupo, pulsa el nombre de la clase y luego Nueva clase.',
    plan: 'Plan',
    answers: 'Respuestas',
  },
};
