// What every other screen and dialog says. It is downloaded with the first of them that is opened.

import { KING, rankOf } from '../../cards/card.ts';
import { causesOf, type DeckProblem } from '../../cards/deck-problem.ts';
import type { Method } from '../../cards/hand-shuffle.ts';
import type { Advice } from '../../features/learn/report.ts';
import { capital } from '../grammar.ts';
import type { Messages } from '../messages.ts';
import { agree, count, label, list, number, percent, place, remain, theRank, to, word } from './grammar.ts';

export const help: Messages['help'] = {
  clock: {
    turn: 'Hay doce montones alrededor del reloj y uno en el centro. Voltea la carta de arriba del centro.',
    slide: 'Métela boca arriba bajo el montón de su hora. Voltea la carta de arriba de ese montón y sigue así.',
    courts: 'El as vale 1, la jota (J) 11 y la reina (Q) 12. Los reyes (K) van al centro.',
    kings: 'Con los tres primeros reyes no pasa nada. El cuarto acaba la partida: ganas si es la última carta.',
    input:
      'Toca la carta o su hora, arrástrala o pulsa Espacio. No hay nada que decidir, y sale uno de cada 13 repartos.',
  },
  real: {
    title: 'Jugar con cartas de verdad',
    previous: 'Anterior',
    next: 'Siguiente',
    again: 'Desde el principio',
    stepOf: (step, steps) => `${step} de ${steps}`,
    steps: {
      shuffle: {
        title: 'Baraja bien',
        words:
          'Toma una baraja de 52 cartas, sin comodines. Extiéndelas boca abajo y remuévelas un minuto entero, o haz al menos siete mezclas americanas.',
      },
      firstRound: {
        title: 'Reparte una vuelta al reloj',
        words:
          'Imagina un reloj en la mesa. Pon una carta boca abajo en cada hora, de la 1 a las 12. Luego pon una en el centro.',
      },
      otherRounds: {
        title: 'Reparte tres vueltas más',
        words: 'Sigue igual hasta acabar la baraja. Ahora tienes 13 montones de cuatro cartas, todas boca abajo.',
      },
      firstCard: {
        title: 'Voltea la carta de arriba del centro',
        words:
          'Su número es su hora: este tres va a las 3. El as vale 1, la jota 11 y la reina 12. El palo no importa.',
      },
      slide: {
        title: 'Mete la carta bajo su hora',
        words:
          'El tres va boca arriba bajo el montón de las 3, con un extremo a la vista. Voltea la carta de arriba de ese montón y sigue así. Esta jota va a las 11.',
      },
      king: {
        title: 'Un rey va al centro',
        words:
          'Mételo bajo el montón del centro y voltea su carta de arriba. Con los tres primeros reyes no pasa nada. Solo el cuarto acaba la partida.',
      },
      lost: {
        title: 'El cuarto rey sale antes de tiempo: pierdes',
        words:
          'Si queda alguna carta boca abajo, la partida está perdida. Tu puntuación son las horas dadas: las que tienen sus cuatro cartas boca arriba.',
      },
      won: {
        title: 'El cuarto rey sale el último: ganas',
        words:
          'Cada carta está boca arriba en su hora, y el reloj da las doce. La baraja ha quedado ordenada: barájala bien antes de volver a jugar.',
      },
    },
  },
  guide: 'Reglas completas, para leer o imprimir',
  keysTitle: 'Teclas',
  space: 'Espacio',
  enter: 'Intro',
  keys: {
    hear: 'Oír otra vez la carta o, al final, repartir de nuevo',
    move: 'Ya en la mesa, pasar de un montón a otro',
    press: 'Pulsar ese montón',
    button: 'Pulsar el botón enfocado',
    reach: 'Ir a los montones, donde Espacio e Intro pulsan un montón',
    list: 'Esta lista',
  },
  credits: 'Figuras de Adrian Kennard. Tus partidas se quedan en este dispositivo.',
  licences: 'Licencias',
};

export const coaching: Messages['coaching'] = {
  help: {
    wait: 'Cada hora espera a las horas de sus cartas, y se dora cuando todas ellas son de oro. Dora las doce.',
    crown:
      'Toca una hora para coronarla: se dora al instante y el oro se extiende. Tócala otra vez para retirar el rey.',
    loop: 'Las horas que se esperan forman un ciclo, y cada ciclo necesita un rey. Tienes los justos: busca dónde se cruzan los ciclos.',
    trace:
      'Elige «Trazar», pulsa una hora y sigue sus cartas, o arrastra de hora en hora. Un camino que se cierra queda guardado como ciclo, y su marca aparece en cada una de sus horas.',
    tools: '«Tachar» descarta una hora que no necesita rey. También sirve un clic derecho o una pulsación larga.',
    flawless:
      'Una solución es impecable sin pistas y sin retirar reyes. Trazar y tachar no cuestan nada, y no hay límite de tiempo.',
    why: 'Una corona es un rey al fondo de ese montón. Con todas las horas de oro, el Reloj sale estén como estén las cartas mostradas.',
  },
};

export const guide: Messages['guide'] = {
  title: (game) => `${game}: cómo se juega`,
  otherGames: 'Reglas de los otros juegos',
  languages: 'Idiomas',
  clock: {
    title: 'Cómo se juega al solitario del reloj (Clock Patience)',
    lead: 'El Reloj es un juego de cartas para una persona, dispuesto como una esfera. Lleva cada carta a su hora antes de que salga el cuarto rey. No hay nada que decidir, y se gana una de cada 13 partidas.',
    need: 'Qué necesitas',
    needs: 'Una baraja francesa corriente y un espacio libre de unos 60 cm de ancho.',
    deal: 'Barajar y repartir',
    play: 'Jugar',
    samePile: 'Si una carta pertenece al montón del que ha salido, métela debajo y voltea la siguiente.',
    end: 'Cómo termina',
    onlyFourth:
      'Algunas reglas dicen que cualquier rey acaba la partida. Es un error: solo la acaba el cuarto. Una carta boca abajo no cuenta, aunque esté en su hora. No hay segundo reparto.',
    odds: 'Las probabilidades',
    oddsAre:
      'Se gana exactamente 1 de cada 13 partidas, cerca del 7,7 %. La mitad de la gente gana en sus nueve primeras partidas.',
    oddsWhy:
      'La carta que volteas puede ser, con igual probabilidad, cualquiera de las que no has visto. Así que jugar es como ir volteando una baraja mezclada hasta el cuarto rey. Ganas si su última carta es un rey, y 4 de las 52 cartas son reyes.',
    tidy: 'Consejos para una mesa ordenada',
    tips: [
      'Marca las 12, las 3, las 6 y las 9 antes de repartir, y el círculo saldrá parejo.',
      'Deja que las cartas boca arriba asomen hacia fuera, para ver qué montón es cada uno.',
      'Imprime esta página y tendrás trece fichas de horas para recortar.',
    ],
    child: 'Jugar con peques',
    withChild:
      'No hace falta leer, y no hay jugadas malas. Deja que cuente los símbolos y busque cada hora. Al final, cuenta a su lado las horas dadas. Para una partida más corta, reparte solo uno o dos palos: la acaba el último rey, y la probabilidad no cambia.',
    childOnScreen: 'Aprender: lecciones en pantalla para peques',
    peek: 'Una regla casera: echar un vistazo',
    peeking:
      'Las cartas de abajo deciden la partida. Míralas antes de empezar y busca los reyes. Cada carta de abajo señala un montón. Síguelas de hora en hora: si todas las horas llevan a un rey, ganarás. Si algunas forman un ciclo, cambia reyes por cartas de abajo hasta que no quede ninguno. Así se puede ganar cualquier reparto.',
    history: 'Nombres e historia',
    historyIs:
      'El solitario del reloj se llama en inglés Clock Patience, y a veces Travellers, Hidden Cards, Sundial o Four of a Kind. Aparece en libros británicos desde el siglo XIX, y enseñaba las cartas a los niños que aún no sabían leer. Travellers se dispone tradicionalmente en filas.',
    grandfather: '¿Es lo mismo que el Reloj del abuelo?',
    grandfatherDiffers:
      'No, aunque al Reloj se le suele llamar así. El Reloj del abuelo es un juego de ingenio con todas las cartas a la vista. Doce cartas forman la esfera, y sobre ellas se sube por palos desde ocho columnas. Se puede ganar cerca del 98 % de sus repartos.',
    markers: 'Fichas de horas para recortar',
    markersHow: 'Colócalas como un reloj, con la corona en el centro, y reparte junto a ellas.',
  },
};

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
  todayWaiting: 'El Reloj y el reto del día',
  todayDone: 'Hecho por hoy',

  levels: (solved, levels) => `${solved} de ${levels} niveles`,
  wonOf: (won, played) => `Ganadas: ${number(won)} de ${number(played)}`,
  stickers: (won, all) => `${won} de ${all} pegatinas`,

  menu: {
    inProgress: 'En curso',
    moreToPlay: 'Más para jugar',
    levels: 'Niveles de Hacedor de reyes',
    rules: 'Reglas',
    numbers: 'Resultados y probabilidades',
    app: 'Esta aplicación',
    moves: (moves) => count(moves, 'jugada'),
    showAll: (games) => `Ver las ${number(games)}`,
  },
};

export const settings: Messages['settings'] = {
  title: 'Ajustes',
  theme: 'Tapete',
  themes: { system: 'Automático', light: 'Claro', dark: 'Oscuro', contrast: 'Alto contraste' },
  back: 'Dorso de las cartas',
  backs: { navy: 'Marino', claret: 'Granate', plum: 'Ciruela', teal: 'Turquesa' },
  layout: 'Disposición',
  layouts: { dial: 'Esfera', rows: 'Viajeros (filas)' },
  sound: 'Sonido',
  chance: 'Mostrar la probabilidad de ganar',
  fourColours: 'Baraja de cuatro colores',
  largeIndices: 'Índices grandes',
  lessMotion: 'Reducir el movimiento',
  letterKeys: 'Teclas de letras y números',
  language: 'Idioma',
};

export const sharing: Messages['sharing'] = {
  share: 'Compartir',
  title: 'Compartir reparto',
  message: 'Mensaje y enlace',
  code: 'Código QR del enlace',
  copy: 'Copiar',
  copied: 'Copiado.',
  copyByHand: 'El mensaje está seleccionado, listo para que lo copies.',
  localOnly: 'Este enlace solo se abre en este equipo.',
  tellEnding: 'Contar cómo acabó',
  invitation: '¿Te saldrá a ti?',
  scored: (exchanges, par) => `Lo resolví con ${count(exchanges, 'cambio')}. El par es ${par}.`,
};

const NEWER = 'Esto se guardó con una versión más reciente de Clock Solitaire. Actualiza y vuelve a intentarlo.';

export const saves: Messages['saves'] = {
  problem(problem) {
    switch (problem.kind) {
      case 'not-a-save':
        return 'Esto no es una partida guardada.';
      case 'newer':
        return NEWER;
      case 'damaged':
        return `La partida guardada está dañada: «${problem.field}» falta o es incorrecto.`;
      case 'illegal-saved-move':
        return `La partida guardada está dañada: la jugada ${problem.place}, «${problem.move}», no es válida.`;
    }
  },
  backupProblem(problem) {
    switch (problem.kind) {
      case 'not-a-backup':
        return 'Esto no es una copia de seguridad de Clock Solitaire. Elige el archivo .json que exportaste.';
      case 'cut-short':
        return 'Esta copia está incompleta o dañada. No se importó nada.';
      case 'too-large':
        return 'Este archivo pasa de 64 MB, así que no es una de nuestras copias.';
      case 'newer':
        return NEWER;
      case 'damaged-backup':
        return `En esta copia, «${problem.field}» falta o es incorrecto. No se importó nada.`;
      case 'damaged-game':
        return `La partida ${number(problem.place)} de esta copia está dañada. No se importó nada.`;
    }
  },
};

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
  firstFace: (name) => `Primera: ${name}`,
  firstFaceAbout: 'Cada final tiene su esfera. Reúne las 13 en el álbum.',
  noFace: {
    replay: 'Repetir no da esfera',
    chosen: 'Un reparto elegido no da esfera',
    early: 'Sin esfera hasta su día',
  },
  noWinYet: (game) => `Partida ${number(game)}, aún sin ganar.`,
  wonByNow(share) {
    if (Math.abs(share - 0.5) < 0.02) return 'La mitad de la gente ya ha ganado.';
    return `${share > 0.99 ? 'Casi toda' : `El ${percent(share)} de`} la gente ya ha ganado.`;
  },
  sinceWin: (games) => `${count(games, 'partida')} sin ganar.`,
  wonSoFar: (won, played) => `${count(won, 'victoria')} en ${count(played, 'partida')}.`,
  yourLuck: 'Mira tu suerte',
  chooseFace: 'Pulsa una esfera para ponerla en tu reloj, y otra vez para quitarla.',
  onClock: 'En tu reloj',
  toPuzzle: 'El reto del día',
};

const ORIGINS = {
  random: 'Reparto al azar',
  daily: 'Reparto del día',
  chosen: 'Reparto elegido',
  replay: 'Repetición',
  arranged: 'Reparto preparado',
};

export const statistics: Messages['statistics'] = {
  unavailable: 'Este navegador no puede abrir tus partidas guardadas.',
  empty: 'Aún no hay partidas.',
  play: 'Jugar',
  played: 'Jugadas',
  won: 'Ganadas',
  unfinished: 'Sin terminar',
  sinceWin: 'Partidas desde la última victoria',
  faces: 'Esferas en el álbum',
  streak: 'Racha actual',
  bestStreak: 'Mejor racha',
  nearestMiss: 'Derrota más ajustada',
  solved: 'Resuelto',
  flawless: 'Impecable',
  atPar: 'En el par',
  leftOut: {
    played:
      'Cada reparto cuenta una vez, por su primer final. No se cuentan las repeticiones ni las partidas en curso.',
    faces: 'Las esferas vienen de los repartos al azar y de los del día.',
    atPar: '«En el par» no cuenta las victorias con ayuda.',
    solved: 'Cada reto cuenta una vez, por su mejor resultado, con las repeticiones.',
  },
  cards: (amount) => count(amount, 'carta'),
  deals: 'Tipo de reparto',
  origin: (origin) => ORIGINS[origin],
  luck: 'Tu suerte',
  luckCounts: 'Solo cuenta como suerte la primera partida de un reparto al azar.',
  luckTotal: (won, played, expected) =>
    `Has ganado ${number(won)} de ${count(played, 'reparto')} al azar. Barajando bien, la media es ${number(expected, 1)}.`,
  firstWin: (games) => `El primero que ganaste fue el número ${number(games)}.`,
  noWin: (games) => `Aún sin victorias en ${count(games, 'reparto')} al azar.`,
  drought: (games) =>
    games
      ? `Llevas ${count(games, 'reparto')} al azar desde el último que ganaste.`
      : 'Ganaste tu último reparto al azar.',
  usualWait: 'La mayoría espera otro tanto.',
  rareWait: (players) => `Uno de cada ${number(players)} jugadores espera tanto.`,
  rarestWait: 'Menos de un jugador entre un millón espera tanto.',
  nextDeal: (games) => `Pase lo que pase antes, el próximo reparto se gana 1 de cada ${games} veces.`,
  yourRate: 'Tu tasa de victorias',
  fairBand: 'El 95 % de los jugadores',
  average: 'Media esperada',
  gamesPlayed: 'Partidas jugadas',
  chart: (rate, low, high) =>
    `Ganas el ${percent(rate, 1)} de las veces. Con las mismas partidas, el 95 % de los jugadores está entre el ${percent(low, 1)} y el ${percent(high, 1)}.`,
  number: (amount) => number(amount),
  history: 'Historial',
  newer: 'Recientes',
  older: 'Anteriores',
  page: (pages) => `Página, de 1 a ${number(pages)}`,
  lostWith: remain,
  score: (exchanges, par) => `Ganada con ${count(exchanges, 'cambio')}, par ${par}`,
  helped: 'Con ayuda',
  move: 'Jugada',
  position: (move, moves) => `Jugada ${move} de ${moves}`,
  toHour: (card, hour) => `${label(card)} ${to(hour)}.`,
  toColumn: (card, column) => `${label(card)} a la columna ${column}.`,
  previous: 'Jugada anterior',
  next: 'Jugada siguiente',
  playDeal: 'Abrir este reparto',
  resumeGame: 'Seguir con esta partida',
  unreadable: 'No se puede leer esta partida.',
  backup: 'Copia de seguridad',
  backupAbout:
    'Tus partidas, clases y niños solo se guardan en este navegador. Una copia los protege. Al importarla en otro dispositivo se suma a lo que ya hay.',
  exportBackup: 'Exportar copia',
  exportCsv: 'Exportar historial en CSV',
  importBackup: 'Importar copia',
  working: 'Comprobando las partidas…',
  exported: (files) => `${count(files, 'archivo exportado', 'archivos exportados')}.`,
  exportedPartly: 'Solo contiene lo hecho desde que se abrió esta página, porque el navegador no abre lo guardado.',
  imported: {
    added: (games) => `Partidas añadidas: ${number(games)}.`,
    advanced: (games) => `Adelantadas: ${number(games)}.`,
    kept: (games) => `Sin cambios: ${number(games)}.`,
  },
  importedDocuments: (amount) => `Clases y niños actualizados: ${number(amount)}.`,
  otherSettings: 'La copia tiene otros ajustes.',
  takeSettings: 'Usar sus ajustes',
  settingsTaken: 'Ahora se usan los ajustes de la copia.',
  timedOut: 'Se acabó el tiempo',
  blewUp: (gondola) => `La cabina ${gondola} estalló`,
  failed: 'No funcionó: puede que el almacenamiento esté lleno o bloqueado.',
  erase: 'Borrar todo',
  eraseWarning:
    'Se borrará todo lo de este navegador: las partidas y sus resultados, el álbum, los días y los niveles, las clases y sus recuentos, los niños con sus lecciones y pegatinas, una baraja a medio introducir y los ajustes. No se puede deshacer.',
  keep: 'Conservarlo todo',
  erased: 'Se ha borrado todo.',
};

export const calm: Messages['calm'] = {
  about: 'El reloj juega solo. Toca o pulsa una tecla para ver los controles.',
  showControls: 'Mostrar los controles',
  goOn: 'Seguir',
  leave: 'Salir',
  timer: 'Temporizador',
  minutes: (minutes) => (minutes ? `${minutes} min` : 'No'),
  darkIn: (minutes) => `Se apaga en ${minutes} min`,
  keepLit: 'Toca para que la pantalla no se apague',
  offer: 'Toca para el temporizador',
  goodNight: 'Buenas noches.',
};

const MOST_NAMED = 6;
function cause(problem: DeckProblem): string {
  switch (problem.kind) {
    case 'no-deck':
      return 'Aquí no hay ninguna baraja.';
    case 'not-text':
      return 'No es un archivo de texto, o es UTF-16 sin marca de orden de bytes. Guárdalo como texto sin formato o CSV, en UTF-8.';
    case 'long-paste':
      return 'Es demasiado largo: el límite es 1 MB.';
    case 'long-line':
      return 'Esta línea es demasiado larga: el límite es 1 MB.';
    case 'long-json':
      return 'Este JSON es demasiado grande: el límite es 64 MB, y menos si tiene millones de elementos pequeños. Escribe una baraja por línea.';
    case 'deep-json':
      return 'Este JSON está demasiado anidado: el límite es 64 niveles.';
    case 'bad-json':
      return 'Este JSON está dañado o incompleto.';
    case 'no-cards-in-json':
      return 'Este JSON no tiene «deck» ni «cards».';
    case 'open-quote':
      return 'Unas comillas abren aquí una celda y no se cierran donde termina. Ciérralas o quítalas.';
    case 'unsorted':
      return `«${problem.heading}» numera las filas, pero «${problem.word}» no es el número siguiente. Ordena las filas por ese dato, o quítalo.`;
    case 'needs-suits':
      return 'Este juego necesita palos, y la baraja solo tiene valores.';
    case 'uneven-pile':
      return 'Cada montón debe tener cuatro cartas.';
    case 'stray-mark':
      return 'Un # suelto cierra un archivo UVa, que empieza por la carta de abajo. Elige el orden y vuelve a intentarlo.';
    case 'unknown-card':
      return `«${problem.word}» no es una carta. Escribe AS, 10H o QC (S picas, H corazones, D diamantes, C tréboles).`;
    case 'joker':
      return `«${problem.word}» es un comodín. Quita los comodines.`;
    case 'knight':
      return `«${problem.word}» es un caballo, y esta baraja no los tiene.`;
    case 'numbering':
      return `«${problem.word}» sugiere una numeración como 0–12 o 1–52. Numera los valores del 1 (as) al 13 (rey).`;
    case 'no-suit':
      return `«${problem.word}» no tiene palo, pero otras cartas sí.`;
    case 'misnumbered':
      return `«${problem.word}» no es una carta ni el número siguiente. Las filas y columnas numeradas deben ir en orden.`;
    case 'left-over':
      return `«${problem.word}» sobra junto a una baraja completa.`;
    case 'wrong-cards': {
      const { cards, repeated, missing } = problem;
      const size = cards === 52 ? '' : `Esta baraja tiene ${count(cards, 'carta')}, no 52. `;
      const faults = repeated.slice(0, MOST_NAMED / 2).map(({ card, times }) => `${card} aparece ${word(times)} veces`);
      if (missing.length > 0 && missing.length <= MOST_NAMED)
        faults.push(`${agree(missing.length, 'falta', 'faltan')} ${list(missing)}`);
      return `${size}${faults.length ? `${capital(list(faults))}.` : ''}`.trim();
    }
  }
}

export const decks: Messages['decks'] = {
  label: 'Escribe o pega 52 cartas',
  openFile: 'Abrir archivo',
  order: 'Orden',
  orders: {
    'top-first': 'Primero la de arriba',
    'bottom-first': 'Primero la de abajo',
    piles: 'Por montones, desde la 1',
  },
  understood: 'Cartas leídas',
  repeated: (card) => `${card}, carta repetida`,
  notACard: (word) => `${word}, no es una carta`,
  noSuit: (rank) => `${rank}, sin palo`,
  tap: (place) => `Toca la carta ${place}`,
  place: (place, card) => `Carta ${place}: ${card}`,
  gap: 'vacía',
  earlierPlace: 'Carta anterior',
  laterPlace: 'Carta siguiente',
  remove: 'Quitar',
  insert: 'Añadir antes',
  putIn: (place, card) => `Poner ${card} como carta ${place}`,
  suits: { C: 'Tréboles', D: 'Diamantes', H: 'Corazones', S: 'Picas' },
  takeBack: 'Quitar la última',
  clear: 'Empezar de nuevo',
  missing: 'Faltan',
  soFar: (cards) => `${cards} de 52 cartas.`,
  whole: 'Están las 52 cartas.',
  several: (decks) => `Esta es la primera de ${count(decks, 'baraja')}.`,
  ranksOnly: 'Los palos serán inventados. El Reloj del abuelo necesita que los indiques tú.',
  noPuzzle: 'Hacedor de reyes no se puede ganar con esta baraja: harían falta al menos cinco reyes.',
  problem: (problem) => ('line' in problem ? `línea ${problem.line}: ` : '') + causesOf(problem).map(cause).join(' '),
  notice(notice) {
    switch (notice.kind) {
      case 'uva':
        return 'El # final indica un archivo UVa, así que se leyó desde la carta de abajo.';
      case 'maybe-uva':
        return 'Podría ser un archivo UVa, que empieza por la carta de abajo. Se leyó desde la carta de arriba.';
      case 'maybe-piles':
        return 'Trece filas de cuatro podrían ser montones. Se leyeron como baraja, no como montones.';
      case 'commented':
        return `La línea ${notice.line} tiene cartas, pero se omitió: # inicia un comentario.`;
      case 'after-end':
        return `El # de la línea ${notice.line} cierra la entrada, así que no se leyeron las cartas que lo siguen.`;
      case 'reordered':
        return `Puede que «${notice.word}» indique otro orden. Las filas se leyeron tal como están.`;
      case 'rival':
        return `Las cartas se leyeron de «${notice.read}», no de «${notice.other}», que dice otra cosa.`;
      case 'skipped':
        return `Se omitió la línea ${notice.line}: no son cartas.`;
    }
  },
};

const spoken = (hour: number) => (hour === 1 ? 'la una' : `las ${word(hour)}`);
const way = (rank: number) => `${capital(theRank(rank))} va ${rank === KING ? 'al centro' : `a ${spoken(rank)}`}.`;

function advice(next: Advice): string {
  switch (next.kind) {
    case 'begin':
      return 'Empieza una lección, o saca cartas de verdad del as al cuatro y cuenta sus símbolos con tu peque.';
    case 'follows':
      return `Por ahora tu peque sigue la luz: enséñale cartas de verdad desde el as hasta ${theRank(next.hours)} y pregunta dónde va cada una en un reloj.`;
    case 'guesses':
      return `Parece que tu peque responde al azar: cuenta a su lado los símbolos de cartas de verdad, desde el as hasta ${theRank(Math.min(10, next.hours))}.`;
    case 'mixes':
      return `Tu peque confunde ${theRank(next.rank)} y ${theRank(next.other)}: pon juntas las dos cartas de verdad y pregunta en qué se diferencian.`;
    case 'practise':
      return `Conviene repasar ${list(next.ranks.map(theRank))}: pídele que busque esas cartas en una baraja de verdad y las ponga en su sitio en un reloj.`;
    case 'early':
      return 'Aún es pronto para saberlo: que juegue una o dos lecciones más.';
    case 'continue':
      return `Tu peque colocó sin ayuda ${next.alone} de las últimas ${next.cards} cartas: que siga jugando un poco cada día.`;
    case 'well':
      return `Va bien: que juegue otra vez mañana y coloque cartas de verdad, desde el as hasta ${theRank(next.hours)}, alrededor de un plato como en un reloj.`;
    case 'done':
      return 'Tu peque conoce todas las cartas: reparte una baraja de verdad y juega al Reloj a su lado.';
  }
}

export const learn: Messages['learn'] = {
  about: 'Para niños que aún no saben leer. Pulsa Empezar y déjales jugar.',
  start: 'Empezar',
  resume: 'Seguir',
  help: 'Mostrar el camino',
  helps: { fading: 'Cada vez menos', always: 'Siempre', later: 'Si duda o falla', never: 'Sin ayuda' },
  suits: 'Palos',
  comesOut: 'Una partida que sale',
  arranged: 'Partida preparada',
  noVoice: 'Este dispositivo no tiene voz en este idioma, así que guían los dibujos y las campanadas.',
  grownUps: 'Para adultos',
  gate: 'Pulsa el resultado:',
  handOver: 'Pantalla infantil',
  choices: 'Opciones',
  soundOn: 'Activar el sonido',
  who: 'Le toca a otro niño',
  addChild: 'Añadir un niño',
  removeChild: 'Quitar a este niño',
  picture: 'Dibujo',
  lessons: 'Lecciones',
  voice: 'Voz',
  listen: 'Escuchar',
  silent: 'Sin voz',
  doubtfulVoice:
    'Este dispositivo muestra voces que quizá no estén instaladas. Elige una y escucha: si suena a inglés, instala el idioma en los ajustes de síntesis de voz.',
  silentMode: 'En un iPhone, el modo Silencio apaga las campanadas.',
  progress: 'Progreso',
  next: 'Qué hacer ahora',
  alwaysShown:
    'El camino se muestra siempre, así que ninguna carta contará como acierto sin ayuda hasta que lo cambies.',
  pictures: {
    fox: 'Zorro',
    panda: 'Panda',
    frog: 'Rana',
    rabbit: 'Conejo',
    lion: 'León',
    monkey: 'Mono',
    koala: 'Koala',
    unicorn: 'Unicornio',
  },
  verdicts: {
    known: 'La sabe',
    learning: 'Va aprendiendo',
    practise: 'Hay que repasar',
    guided: 'Sigue la luz',
    unmet: 'Sin probar',
  },
  advice,
  alone: (right, tries) => `Aciertos sin ayuda: ${right} de ${tries}`,
  guided: (cards) => `Con la luz: ${cards}`,
  judged: (run) =>
    `«Sin ayuda» es acertar al primer toque, sin luz. Se cuenta cada toque fallido, con luz o sin ella. «La sabe» exige ${word(run)} aciertos seguidos sin ayuda, en más de una lección y sin llevar otra carta a esa hora.`,
  stickers: (won) => `Reloj de pegatinas: ${won} de 13`,
  clock: 'Reloj',
  clocks: { path: 'Crece poco a poco', all: 'Las doce horas' },
  aboutGrowing: 'Tu peque empieza con un reloj de cuatro horas. Cuando las aprende, llegan dos más cada vez.',
  children: 'Niños',
  choicesFor: (name) => `Opciones de ${name}`,
  playOn: 'Seguir jugando',
  remove: 'Quitar',
  keep: 'Conservar',
  removeChildQuestion: (name) => `¿Quitar a ${name}?`,
  removeChildEffect: (lessons, stickers) =>
    `Se quita a este niño, con ${count(lessons, 'lección', 'lecciones')}, ${count(stickers, 'pegatina')} y todos sus regalos, también en cualquier dispositivo que importe una copia de este. No se puede deshacer.`,
  aboutMakingOne: 'Un niño que ha jugado en dos dispositivos aparece dos veces tras importar. Puedes unir los dos.',
  sameAs: (name) => `Es el mismo que ${name}`,
  makeOne: 'Unirlos',
  keepApart: 'Dejarlos separados',
  makeOneQuestion: (kept, other) => `¿Son ${kept} y ${other} el mismo niño?`,
  makeOneEffect: (kept, other) =>
    `${kept} recibe todas las lecciones, pegatinas y regalos de ${other}, y ${other} deja de aparecer. No se puede deshacer.`,
  removeLesson: (when) => `Quitar la lección del ${when}`,
  removeLessonQuestion: '¿Quitar esta lección?',
  removeLessonEffect:
    'Dejará de contar en el informe, y su regalo se irá con ella. Las pegatinas se quedan. No se puede deshacer.',
  unfinished: (when) => `${when}, sin terminar`,
  allLessons: 'Ver todas las lecciones',
  noTries: 'Sin intentos guardados, así que no cuenta aquí.',
  soFar: (lessons, hours) => `Lecciones hasta ahora: ${lessons}. El reloj tiene ${word(hours)} horas.`,
  wrongPresses: (presses) => `Toques fallidos: ${presses}`,
  tally: ({ alone, cards, wrongPresses }) =>
    `Sin ayuda: ${alone} de ${count(cards, 'carta')}. Toques fallidos: ${wrongPresses}.`,
  prizes: (won) => `Regalos: ${won}`,
  hello: '¡Vamos a jugar!',
  begin: 'Toca la carta del centro.',
  where: '¿Adónde va?',
  ask: (rank) => `${capital(theRank(rank))}. ¿Adónde va?`,
  way,
  name: (rank) => `${capital(theRank(rank))}.`,
  count: 'Vamos a contar.',
  countOn: 'Vamos a contar desde el diez.',
  number: word,
  crown: 'Busca la corona.',
  time: (hour) => `¡${hour === 1 ? 'Es' : 'Son'} ${spoken(hour)}!`,
  sticker: (rank) => `¡Una pegatina para ${rank === KING ? 'el rey' : spoken(rank)}!`,
  wellDone: '¡Muy bien!',
  prize: '¡Un regalo para ti!',
  grown: '¡Mira! ¡Tu reloj ha crecido!',
  sleepy: 'El búho tiene sueño. ¡Ya está por ahora!',
  finishedAll: '¡Completaste todo el reloj!',
  finished(hours) {
    if (hours === 0) return 'El rey ya está en casa.';
    return `¡Completaste ${hours === 1 ? 'una hora' : `${word(hours)} horas`}!`;
  },
  again: 'Otra vez',
};

function duration(seconds: number): string {
  if (seconds < 100) return count(Math.ceil(seconds), 'segundo');
  return seconds < 6000 ? count(Math.round(seconds / 60), 'minuto') : count(Math.round(seconds / 3600), 'hora');
}

const shuffled = (method: Method, times: number) =>
  method === 'riffle'
    ? count(times, 'mezcla americana', 'mezclas americanas')
    : `${count(times, 'mezcla')} por arrastre`;

export const odds: Messages['odds'] = {
  title: 'Probabilidades',
  steps: {
    try: 'Pruébalo',
    length: '¿Por cuánto se pierde?',
    wait: '¿Cuándo ganaré?',
    why: '¿Por qué?',
    class: 'Nuestra clase',
    shuffle: 'Barajar',
  },
  labels: {
    games: 'Partidas',
    wins: 'Victorias',
    from: 'Primer reparto',
    deal: 'Reparto',
    rate: 'Proporción ganada',
    low: 'Franja, desde',
    high: 'Franja, hasta',
    turned: 'Cartas volteadas',
    share: 'Proporción de partidas',
    exact: 'Probabilidad exacta',
    within: 'Probabilidad de ganar',
    order: 'Orden',
    card: 'Carta',
    hour: 'Hora',
    target: 'Apunta a',
    shuffles: 'Mezclas',
  },
  table: 'En una tabla',
  formula: 'Las matemáticas',
  copyLink: 'Copiar enlace',
  copied: 'Enlace copiado.',
  link: 'Enlace a este experimento',
  download: 'Descargar CSV',
  playGames: 'Cuántas partidas nuevas jugar',
  chooseDeals: 'Elegir los repartos',
  run: 'Jugar',
  stop: 'Parar',
  starting: 'Repartiendo…',
  stopped: 'Se paró antes de acabar. Estas partidas también cuentan.',
  failed: 'No se pudieron jugar las partidas. Recarga la página y vuelve a intentarlo.',
  deals: (first, last) => `Repartos del ${number(first)} al ${number(last)}`,
  result: (wins, games) => `${count(wins, 'victoria')} en ${count(games, 'partida')}`,
  agrees: (exact) => `Encaja con 1 de cada 13, que es el ${exact}.`,
  disagrees: (exact) =>
    `Se aleja más de lo normal de 1 de cada 13, que es el ${exact}. Pasa por puro azar en una de cada 20 series, más o menos.`,
  interval: (low, high) => `Solo con estas partidas, la probabilidad se estima entre el ${low} y el ${high}.`,
  oneIn13: '1 de 13',
  band: 'Franja habitual: 19 de cada 20 series',
  magnified: 'El final de la franja, ampliado',
  rateChart: 'Proporción de partidas ganadas a medida que se juegan más',
  tiles: 'Cada casilla es una partida e indica cuántas cartas se voltearon. Elige una para jugarla tú.',
  tile: (deal, turned) =>
    `${turned} cartas volteadas, ${turned === 52 ? 'victoria' : 'derrota'}: reparto ${number(deal)}`,
  tryFormula:
    'La franja contiene los resultados habituales según la prueba binomial exacta. Tras n partidas se acerca a p ± 1,96 × √(p(1 − p)/n), con p = 1/13. Con cien veces más partidas es diez veces más estrecha. La probabilidad se estima con el intervalo de Clopper y Pearson del 95 %.',
  progress: (games, secondsLeft) =>
    `${count(games, 'partida jugada', 'partidas jugadas')}. Tiempo restante aproximado: ${duration(secondsLeft)}.`,
  meanTurned: (games) => `Media de cartas volteadas en ${count(games, 'partida')}`,
  nearMiss: (share, least) =>
    `Perder por poco es normal: en el ${percent(share)} de las partidas se voltean ${least} cartas o más. La media exacta es 42,4.`,
  lengthChart: 'Partidas según el número de cartas volteadas',
  lost: 'Perdidas',
  won: 'Ganadas',
  lengthFormula:
    'Se voltean exactamente k cartas cuando un rey ocupa el lugar k y los otros tres salen antes. La probabilidad es C(k − 1, 3) / C(52, 4).',
  within: (games) => `Probabilidad de ganar alguna vez en ${count(games, 'partida')}`,
  waits: (half, most, nearlyAll) =>
    `La mitad de los jugadores gana en ${half} partidas o menos; 9 de cada 10, en ${most}; y 99 de cada 100, en ${nearlyAll}.`,
  neverDue: 'Nunca «toca» ganar. Por mucho que hayas perdido, la siguiente partida sigue siendo 1 de 13.',
  waitFormula:
    'La probabilidad de perder n partidas seguidas es (12/13)ⁿ, así que la de ganar alguna es 1 − (12/13)ⁿ. La espera media es de 13 partidas.',
  show: 'Mostrar',
  aWin: 'Una victoria',
  aLoss: 'Una derrota',
  openDeal: 'Jugar este reparto',
  line: 'Las cartas en fila',
  lineProof: [
    'Pon las cartas en fila según las volteas. Cada una puede ser cualquiera que no hayas visto, así que la fila es solo una baraja mezclada.',
    'La partida se detiene en el cuarto rey. Solo ganas si ese rey es la última de las 52 cartas.',
    'Una de cada 13 barajas mezcladas acaba en rey.',
  ],
  lineResult: (turned) =>
    `Aquí el cuarto rey es la ${turned === 52 ? 'última carta: se gana' : `carta ${turned}: se pierde`}.`,
  lineFormula:
    'La última carta puede ser cualquiera de las 52 con igual probabilidad, y cuatro son reyes: 4/52 = 1/13.',
  arrows: 'Las flechas',
  arrowsProof: [
    'Traza una flecha desde cada hora hasta el sitio de su carta de abajo.',
    'Las horas de un ciclo se esperan unas a otras para siempre. Ganas si y solo si no hay ningún ciclo.',
    'Uno de cada 13 repartos no tiene ciclos: estas doce cartas deciden la partida antes de empezar.',
  ],
  arrowsResult: (loops) =>
    loops
      ? `Aquí las flechas forman ${count(loops, 'ciclo')}: se pierde.`
      : 'Aquí todas las horas llevan al centro: se gana.',
  arrowsFormula:
    'Se cuenta por inclusión-exclusión sobre los ciclos. Los conjuntos de ciclos que pasan por dos o más horas se cancelan, y solo quedan las horas que apuntan a sí mismas: 1 − 12 × 4/52 = 1/13.',
  classIntro: 'Tras jugar con cartas de verdad, suma las partidas de toda la clase y escribe los totales.',
  savedTallies: 'O comprueba un recuento de la lección:',
  howToWrite: 'Escríbelo con cifras, como 2500 o 3 millones.',
  check: 'Comprobar',
  fair: 'Es normal si se baraja bien',
  tooMany: 'Son más victorias de lo normal',
  tooFew: 'Son menos victorias de lo normal',
  usual: (games, low, high) =>
    `En ${count(games, 'partida')}, barajando bien, suele haber entre ${number(low)} y ${count(high, 'victoria')}.`,
  tail(wins, side, chance) {
    const event = {
      none: 'no ganar ninguna',
      all: 'ganarlas todas',
      more: `${count(wins, 'victoria')} o más`,
      fewer: `${count(wins, 'victoria')} o menos`,
    };
    return `La probabilidad de ${event[side]} es ${chance < 0.001 ? 'inferior al 0,1 %' : `del ${percent(chance, 1)}`}.`;
  },
  unusual: 'Puede ser el azar. O revisa cómo se barajó y si cada partida acabó en el cuarto rey.',
  classChart: 'Probabilidad de cada número de victorias',
  usualWins: 'Habitual',
  rareWins: 'Raro',
  ourWins: 'Tu resultado',
  classFormula:
    'Es la prueba binomial exacta. La probabilidad de k victorias en n partidas es C(n, k) × (1/13)ᵏ × (12/13)ⁿ⁻ᵏ. Un resultado es raro si cae en el 2,5 % más bajo o más alto.',
  notLuck: 'Se aleja demasiado para ser azar. Revisa cómo se barajó, el recuento y las reglas.',
  seeShuffles: 'Mira qué pasa al barajar mal.',

  teach: 'Enséñalo en clase',
  stepper: {
    back: 'Un paso atrás',
    forward: 'Un paso adelante',
    play: 'Seguir hasta el final',
    pause: 'Pausa',
    again: 'Desde el principio',
  },
  bottomCards: 'Estas son las doce cartas de abajo.',
  arrow: (hour, card) => `${label(card)}, en ${place(hour)}: apunta ${to(rankOf(card))}.`,

  shuffles: {
    intro: 'Una partida deja la baraja ordenada. ¿Y si luego se baraja solo un poco?',
    method: 'Forma de barajar',
    methods: { riffle: 'Americana', overhand: 'Por arrastre' },
    pack: 'La baraja al principio',
    packs: { ranks: 'Ases arriba', reversed: 'Reyes arriba', suits: 'Por palos' },
    chart: 'Victorias según el número de mezclas',
    fair: 'Bien barajada: 1 de 13',
    wonAfter: (method, times) => (times ? `Victorias tras ${shuffled(method, times)}` : 'Victorias sin barajar'),
    mixing: (method, times) => `${times ? `Tras ${shuffled(method, times)}` : 'La baraja ordenada'}. Reyes en dorado.`,
    morals: {
      riffle: 'Hacen falta unas siete mezclas americanas para acercarse a 1 de 13.',
      overhand: 'Al mezclar por arrastre, las cartas vecinas siguen juntas. Ni diez veces bastan.',
    },
    notCharted: (asked) => `El enlace pide «${asked}», que no está en este gráfico.`,
    formula: (games) =>
      `Cada barra son ${count(games, 'partida')}. La mezcla americana es la de Gilbert, Shannon y Reeds: se corta según la ley binomial y caen cartas de cada mitad en proporción a su tamaño. La mezcla por arrastre corta cada hueco con probabilidad 1/5 e invierte el orden de los paquetes.`,
  },

  problem(problem) {
    switch (problem.kind) {
      case 'bad-games':
        return `El número de partidas debe ser un entero entre 1 y ${number(problem.most)}.`;
      case 'bad-first-deal':
        return `El primer reparto debe ser un entero entre 1 y ${number(problem.most)}.`;
      case 'past-last-deal':
        return `Con tantas partidas se pasaría del último reparto, que es el ${number(problem.most)}.`;
      case 'bad-wins':
        return 'El número de victorias debe ser un entero, 0 o más.';
      case 'more-wins-than-games':
        return 'No puede haber más victorias que partidas.';
      case 'no-exact-odds':
        return 'No se conoce la probabilidad exacta de este juego. Simúlalo para estimarla.';
    }
  },
};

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
      'Dicen sus resultados en voz alta. Por cada partida, toca su columna o pulsa la tecla que tiene debajo: Q es una victoria. Retroceso deshace.',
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
  redo: 'Rehacer',
  undone: (what) => `Deshecho: ${what}.`,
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
    pooled: (classes) => `Clases sumadas: ${list(classes)}.`,
    withoutHours: (games) => `Incluye ${count(games, 'derrota')} sin horas.`,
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
    example: 'Ana 5, 7, 12\nLuis 3, 0, 9',
    long: (lines) => `${count(lines, 'línea')}: demasiado para editar aquí.`,
    openFile: 'Abrir archivo',
    clear: 'Vaciar',
    add: 'Añadir al recuento',

    grid: 'Tu hoja. Cuentan las celdas de las líneas y columnas marcadas.',
    series: { row: (line) => `Línea ${line}`, column: (letter) => `Columna ${letter}` },
    showMore: (hidden) => `${number(hidden)} más…`,
    hours: 'horas',
    scale: 'Las horas están en',
    inOrder: { column: 'Ninguna columna: de 0 a 12 desde arriba', row: 'Ninguna línea: de 0 a 12 desde la izquierda' },
    reasons: {
      empty: 'vacía',
      heading: 'título',
      words: 'texto',
      unlike: 'otro título',
      sum: 'suma',
      mean: 'media',
      summary: 'resumen',
      counter: 'numeración',
      constant: 'constante',
      large: 'más de 12',
      fraction: 'no entero',
      short: 'muy corta',
    },
    doubts: {
      empty: 'Está vacía, lo que puede significar cero partidas.',
      heading: 'Puede ser un título.',
      words: 'Tiene palabras y números.',
      unlike: 'Su título puede referirse a otra cosa.',
      sum: 'Puede ser una suma.',
      mean: 'Puede ser una media.',
      summary: 'Puede estar calculada a partir de las demás.',
      counter: 'Puede ser una numeración.',
      constant: 'Todos sus números son iguales.',
      large: 'Tiene un número mayor que 12.',
      fraction: 'No todos sus números son enteros.',
      short: 'Es más corta que la línea de las horas: comprueba que cada total esté bajo la suya.',
    },
    question: (series, doubt) => `${series}: ¿debe contar? ${doubt}`,
    count: 'Contarla',
    leaveOut: 'Omitirla',
    whichKind: (games, totals) => `Pueden ser partidas sueltas o totales. Elige «${games}» o «${totals}».`,
    whichScale: '¿Qué números son las horas? Elige su columna o su línea.',
    leftOut: (series) => `Sin contar: ${series}`,
    more: (cells) => `Y ${number(cells)} más.`,
    badCell: {
      hours: (line, cell) => `Línea ${line}: «${cell}» no es un número de horas de 0 a 12.`,
      count: (line, cell) => `Línea ${line}: «${cell}» no es un número de partidas.`,
      unplaced: (line, cell) => `Línea ${line}: a «${cell}» le faltan las horas.`,
    },
    skip: (cells) => (cells === 1 ? 'Omitir esta celda' : `Omitir estas ${number(cells)} celdas`),
    strayQuote: (line) => `La línea ${line} tiene unas comillas fuera de lugar. Quítalas.`,
    notThirteen: (totals) => `Hacen falta trece totales, de 0 a 12 horas. Marcados aquí: ${number(totals)}.`,
    noGames: 'No se cuenta ninguna partida. Cada una necesita su número, en una línea y una columna marcadas.',
    tooMany: (most) => `Es demasiado de una vez. El máximo es ${count(most, 'partida')}.`,
    tooLong: (megabytes) => `Es demasiado de una vez. El máximo es ${number(megabytes)} MB.`,
    notText: 'Ese archivo no se puede leer como texto. Guarda la hoja como CSV, o copia sus celdas y pégalas aquí.',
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
