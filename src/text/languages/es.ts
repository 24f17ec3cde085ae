// Spanish, model-translated from src/text/en.
import { at, type Card, KING, rankOf, suitOf } from '../../cards/card.ts';
import type { DeckProblem } from '../../cards/deck-problem.ts';
import { CENTRE, isHour, type PileName, pileNumber } from '../../games/table.ts';
import { capital, grammarOf } from '../grammar.ts';
import type { Messages } from '../messages.ts';

const { number, percent, list, plural } = grammarOf('es');

const WORDS = 'cero uno dos tres cuatro cinco seis siete ocho nueve diez once doce'.split(' ');
const RANKS = ['as', ...WORDS.slice(2, 11), 'jota', 'reina', 'rey'];
const SUITS = { C: 'tréboles', D: 'diamantes', H: 'corazones', S: 'picas' };
const ORDINALS = ['primer', 'segundo', 'tercer', 'cuarto'];
const DEPTHS = ['Carta de abajo', 'Segunda carta desde abajo', 'Tercera carta desde abajo', 'Cuarta carta desde abajo'];
const ORIGINS = {
  random: 'Reparto al azar',
  daily: 'Reparto del día',
  chosen: 'Reparto elegido',
  replay: 'Repetición',
  arranged: 'Reparto preparado',
};
const NEWER = 'Esto se guardó con una versión más reciente de Clock Solitaire. Actualiza y vuelve a intentarlo.';
const MOST_NAMED = 6;

const agree = (n: number, one: string, other = `${one}s`) => plural(n, { one, other });
/** Whole millions take "de": "1.000.000 de partidas". */
const count = (n: number, one: string, other = `${one}s`) =>
  `${number(n)} ${plural(n, { one, many: `de ${other}`, other })}`;
const word = (n: number) => WORDS[n] ?? number(n);
const rankName = (rank: number) => at(RANKS, rank - 1);
const article = (rank: number) => (rank === 11 || rank === 12 ? 'la' : 'el');
const theRank = (rank: number) => `${article(rank)} ${rankName(rank)}`;
const name = (card: Card) => `${rankName(rankOf(card))} de ${SUITS[suitOf(card)]}`;
const label = (card: Card) => capital(name(card));
const the = (card: Card) => `${article(rankOf(card))} ${name(card)}`;
const place = (hour: number) => (hour === CENTRE ? 'el centro' : hour === 1 ? 'la una' : `las ${hour}`);
const to = (hour: number) => (hour === CENTRE ? 'al centro' : `a ${place(hour)}`);
const of = (hour: number) => (hour === CENTRE ? 'del centro' : `de ${place(hour)}`);
const toPile = (pile: PileName) => (isHour(pile) ? to(pileNumber(pile)) : `a la columna ${pileNumber(pile)}`);
const spoken = (hour: number) => (hour === 1 ? 'la una' : `las ${word(hour)}`);
const goesTo = (rank: number) => `${capital(theRank(rank))} va ${to(rank)}`;
const toGondola = (rank: number) => `${capital(theRank(rank))} va a la cabina ${rank}`;
const way = (rank: number) => `${capital(theRank(rank))} va ${rank === KING ? 'al centro' : `a ${spoken(rank)}`}.`;
const finished = (hour: number) => `Montón ${of(hour)} completo.`;
const lastKing = (suits: number) => (suits === 1 ? 'rey' : `${at(ORDINALS, suits - 1)} rey`);
const kingsOf = (kings: number, suits: number) => `${kings} de ${count(suits, 'rey', 'reyes')}`;
const remain = (cards: number) => `${agree(cards, 'Quedó', 'Quedaron')} ${count(cards, 'carta')}`;
const chain = (loop: readonly number[]) => [...loop, loop[0]].join('→');

function duration(seconds: number): string {
  if (seconds < 100) return count(Math.ceil(seconds), 'segundo');
  return seconds < 6000 ? count(Math.round(seconds / 60), 'minuto') : count(Math.round(seconds / 3600), 'hora');
}

function cause(problem: DeckProblem): string {
  switch (problem.kind) {
    case 'no-deck':
      return 'Aquí no hay ninguna baraja.';
    case 'not-text':
      return 'No es un archivo de texto. Guárdalo como texto sin formato o CSV.';
    case 'long-paste':
      return 'Es demasiado largo: el límite es 1 MB.';
    case 'long-line':
      return 'Esta línea es demasiado larga: el límite es 1 MB.';
    case 'long-json':
      return 'Este JSON es demasiado largo: el límite es 64 MB.';
    case 'bad-json':
      return 'Este JSON está dañado o no tiene «deck» ni «cards».';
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

export const messages: Messages = {
  calm: {
    about: 'El reloj juega solo. Toca o pulsa una tecla para ver los controles.',
    showControls: 'Mostrar los controles',
    goOn: 'Seguir',
    leave: 'Salir',
  },
  cards: { rank: (rank) => capital(rankName(rank)), card: label, hour: place },
  decks: {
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
    missing: 'Faltan',
    soFar: (cards) => `${cards} de 52 cartas.`,
    whole: 'Están las 52 cartas.',
    several: (decks) => `Esta es la primera de ${count(decks, 'baraja')}.`,
    ranksOnly: 'Los palos serán inventados. El Reloj del abuelo necesita que los indiques tú.',
    problem: (problem) => ('line' in problem ? `línea ${problem.line}: ${cause(problem)}` : cause(problem)),
    notice(notice) {
      switch (notice.kind) {
        case 'uva':
          return 'El # final indica un archivo UVa, así que se leyó desde la carta de abajo.';
        case 'maybe-uva':
          return 'Cuatro líneas de trece podrían ser un archivo UVa. Se leyeron desde la carta de arriba.';
        case 'maybe-piles':
          return 'Trece filas de cuatro podrían ser montones. Se leyeron como baraja, no como montones.';
        case 'skipped':
          return `Se omitió la línea ${notice.line}: no son cartas.`;
      }
    },
  },
  ferris: {
    ready: '¡Al rescate!',
    aim: 'Saca los cuatro reyes antes de que estalle una cabina ocupada.',
    ridersAt: (gondolas) =>
      `${agree(gondolas.length, 'El pasajero va en la cabina', 'Los pasajeros van en las cabinas')} ${list(gondolas.map(String))}.`,
    start: 'Empezar',
    startAtHub: 'Empieza por la cabina 13, en el centro.',
    resume: 'Seguir',
    paused: 'En pausa',
    pausedDetail: 'Las cartas y el tiempo esperan.',
    goesTo: toGondola,
    turned: (card) => `${capital(the(card))} va a la cabina ${rankOf(card)}.`,
    notThere: (rank) => `Ahí no. ${toGondola(rank)}.`,
    gondola: (gondola, rider, placed) => `Cabina ${gondola}${rider ? ', con pasajero' : ''}: ${placed} de 4 cartas`,
    wreck: (gondola) => `Cabina ${gondola}: destruida`,
    bang: (gondola) => `¡Bum! Estalla la cabina ${gondola}.`,
    shortFuse: (gondola) => `¡Una carta más y estalla la cabina ${gondola}!`,
    timeLeft: (seconds) => `${agree(seconds, 'Queda', 'Quedan')} ${count(seconds, 'segundo')}.`,
    timeUp: '¡Se acabó el tiempo!',
    timeUpDetail: 'Estallan las doce cabinas. Todos bajan en paracaídas.',
    lostDetail: 'Su pasajero baja en paracaídas. ¡Prueba otra vez!',
    won: '¡Todos a salvo!',
    wonDetail: 'El cuarto rey llegó a tiempo.',
    question: '¿Dónde se escondía el villano? Elige una cabina.',
    tell: 'Solución',
    caught: '¡Atrapado en la 13!',
    missed: 'Se escondía en la 13',
    answer: 'Era la única cabina segura, y desde allí se veían las cartas.',
    setUp: 'Cabinas',
    setUpTitle: 'Pasajeros y tiempo',
    riders: 'Cabinas con pasajero',
    odds: (riders, oneIn) =>
      `Con ${riders === 1 ? 'un pasajero' : `${word(riders)} pasajeros`} y tiempo suficiente, ganas exactamente 1 de cada ${oneIn} partidas (${percent(1 / oneIn, 1)}).`,
    countdown: 'Cuenta atrás',
    seconds: (seconds) => (seconds ? `${number(seconds)} s` : 'No'),
    nextDeal: 'Los cambios valen desde el próximo reparto.',
    help: {
      send: 'Lleva cada carta a su cabina: toca la cabina, arrastra la carta o pulsa su tecla. El as vale 1, la jota 11, la reina 12 y el rey 13.',
      fuse: 'Cada carta acorta la mecha. La cuarta hace estallar la cabina, y pierdes si lleva pasajero.',
      kings: 'Saca antes los cuatro reyes y todos estarán a salvo.',
      time: 'La cuenta atrás empieza con la primera carta. Al llegar a cero, estallan las doce cabinas. Pulsa «Cabinas» para cambiarla o quitarla.',
      credit:
        'Inspirado en un juego del capítulo 45 del manga Yu-Gi-Oh!, de Kazuki Takahashi. Los dibujos y los textos son nuestros.',
    },
  },
  games: {
    clock: {
      name: 'Reloj',
      about: 'Lleva cada carta a su hora antes de que salga el cuarto rey.',
      odds: 'Se gana 1 de cada 13 veces',
    },
    peek: {
      name: 'Vistazo',
      about: 'Mira las cartas de abajo y mueve los reyes para que salga el solitario.',
      odds: 'Siempre se puede ganar',
    },
    ferris: {
      name: 'Noria',
      about: 'Salva a los pasajeros a contrarreloj.',
      odds: 'Se gana 1 de cada 3 veces, si te das prisa',
    },
    watch: {
      name: 'Relojito',
      about: 'El Reloj, con una segunda oportunidad.',
      odds: 'Se gana el 37 % de las veces con la mejor elección',
    },
    grandfather: {
      name: 'Reloj del abuelo',
      about:
        'Un juego de ingenio con todas las cartas a la vista. Al Reloj se le suele llamar así, pero este es otro juego.',
      odds: 'Se puede ganar el 98 % de los repartos',
    },
  },
  grandfather: {
    aim: 'Sube cada hora por palo hasta llegar a su número.',
    progress: (home, all) => `${home} de ${all} colocadas`,
    moved: (card, size, pile) => `${label(card)}${size > 1 ? ` y ${size - 1} más` : ''} ${toPile(pile)}.`,
    uncovered: (column, card) => `La columna ${column} ${card ? `muestra ${the(card)}` : 'está vacía'}.`,
    needs: (hour, card) => (card ? `En ${place(hour)} falta ${the(card)}.` : finished(hour)),
    column: (column, held) =>
      held.length ? `Columna ${column}: ${held.map(name).join(', sobre ')}.` : `La columna ${column} está vacía.`,
    canGo: (card, piles) => `${capital(the(card))} puede ir ${piles.map(toPile).join(' o ')}.`,
    cannotGo: (card, pile) => `${capital(the(card))} no puede ir ${toPile(pile)}.`,
    cannotMove: (card) => `${capital(the(card))} no se puede mover.`,
    hint: (card, pile) => `Lleva ${the(card)} ${toPile(pile)}.`,
    verdict: {
      winnable: 'Aún se puede ganar.',
      unwinnable: 'Ya no se puede ganar.',
      unknown: 'La búsqueda acabó sin respuesta.',
    },
    neverWinnable: 'Este reparto no tenía solución.',
    wentBack: (moves) => `${count(moves, 'jugada')} atrás. Aún se puede ganar.`,
    finishing: 'Ya nada puede fallar.',
    won: '¡El reloj está en hora!',
    wonDetail: (moves) => `Ganaste en ${count(moves, 'jugada')}.`,
    stuck: 'No hay jugadas útiles',
    stuckDetail: (left) => `${agree(left, 'Queda', 'Quedan')} ${count(left, 'carta')} sin poder llegar a su hora.`,
    run: (card, above, column) => `Columna ${column}: ${name(card)} y ${above} más.`,
    lies: (column, above) => `Está en la columna ${column}, bajo ${count(above, 'carta')}.`,
    listen: 'Pulsa S para oír la mesa.',
    searching: 'Buscando…',
    stop: 'Parar',
    check: '¿Sale?',
    goBack: 'Volver',
    winnableOnly: 'Solo repartos que se pueden ganar',
    help: {
      hours: 'Sube cada hora, por palo, hasta que muestre su número. Completa las doce para ganar.',
      needs:
        'Una etiqueta dorada indica qué carta pide cada hora. Tras el rey va el as. Las cartas ya no salen de una hora.',
      columns:
        'Pon la última carta de una columna sobre otra un punto mayor, de cualquier palo. Un rey nunca va sobre un as.',
      empty:
        'En una columna vacía cabe cualquier carta. Una escalera se mueve entera si se podría mover carta a carta.',
      input:
        'Toca una carta y luego su sitio, o arrástrala. Con dos toques va a su hora, pero piénsalo: quizá una carta menor necesite apoyarse en ella.',
      solver:
        'Las pistas siempre llevan a ganar. Si ya no se puede, «Volver» busca la última posición en que se podía.',
    },
  },
  help: {
    clock: {
      turn: 'Hay doce montones alrededor del reloj y uno en el centro. Voltea la carta de arriba del centro.',
      slide: 'Métela boca arriba bajo el montón de su hora. Voltea la carta de arriba de ese montón y sigue así.',
      courts: 'El as vale 1, la jota (J) 11 y la reina (Q) 12. Los reyes (K) van al centro.',
      kings: 'Con los tres primeros reyes no pasa nada. El cuarto acaba la partida: ganas si es la última carta.',
      input:
        'Toca la carta o su hora, arrástrala o pulsa Espacio. No hay nada que decidir, y sale uno de cada 13 repartos.',
      history:
        'El solitario del reloj se llama en inglés Clock Patience, Travellers, Hidden Cards, Sundial o Four of a Kind. Aparece en libros británicos desde el siglo XIX, y enseñaba las cartas a los niños que aún no sabían leer.',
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
      why: 'Tras perder, ver por qué',
      check: 'Preguntar si aún se puede ganar',
      back: 'Volver adonde se podía ganar',
      list: 'Esta lista',
    },
    credits: 'Figuras de Adrian Kennard. Tus partidas se quedan en este dispositivo.',
    licences: 'Licencias',
  },
  learn: {
    about: 'Para niños que aún no saben leer. Pulsa Empezar y déjales jugar.',
    start: 'Empezar',
    resume: 'Acabar la última partida',
    help: 'Mostrar el camino',
    helps: { always: 'Siempre', later: 'Si duda o falla', never: 'Sin ayuda' },
    suits: 'Palos',
    comesOut: 'Una partida que sale',
    arranged: 'Partida preparada',
    practice: '¿Qué cartas hay que repasar?',
    noVoice: 'Este dispositivo no tiene voz en este idioma, así que guían los dibujos y las campanadas.',
    stop: 'Terminar la lección',
    keepPlaying: 'Seguir jugando',
    hello: '¡Vamos a jugar!',
    begin: 'Toca la carta del centro.',
    where: '¿Adónde va?',
    ask: (rank) => `${capital(theRank(rank))}. ¿Adónde va?`,
    way,
    tell: (rank) => `${capital(rankName(rank))}. ${way(rank)}`,
    count: 'Vamos a contar.',
    countOn: 'Vamos a contar desde el diez.',
    number: word,
    crown: 'Busca la corona.',
    time: (hour) => `¡${hour === 1 ? 'Es' : 'Son'} ${spoken(hour)}!`,
    wellDone: '¡Muy bien!',
    finished(hours) {
      if (hours === 0) return 'El rey ya está en casa.';
      if (hours === 12) return '¡Completaste todo el reloj!';
      return `¡Completaste ${hours === 1 ? 'una hora' : `${word(hours)} horas`}!`;
    },
    again: 'Otra vez',
  },
  odds: {
    title: 'Probabilidades',
    steps: {
      try: 'Pruébalo',
      length: '¿Por cuánto se pierde?',
      wait: '¿Cuándo ganaré?',
      why: '¿Por qué 1 de 13?',
      class: 'Nuestra clase',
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
      'Tras n partidas, la franja es p ± 1,96 × √(p(1 − p)/n), con p = 1/13. Con cien veces más partidas es diez veces más estrecha. La probabilidad se estima con el intervalo de Wilson del 95 %.',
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
    check: 'Comprobar',
    fair: 'Es normal si se baraja bien',
    tooMany: 'Son más victorias de lo normal',
    tooFew: 'Son menos victorias de lo normal',
    usual: (games, low, high) =>
      `En ${count(games, 'partida')}, barajando bien, suele haber entre ${number(low)} y ${count(high, 'victoria')}.`,
    tail: (wins, orMore, chance) =>
      `La probabilidad de ${count(wins, 'victoria')} o ${orMore ? 'más' : 'menos'} es ${chance < 0.001 ? 'inferior al 0,1 %' : `del ${percent(chance, 1)}`}.`,
    unusual: 'Puede ser el azar. O revisa cómo se barajó y si cada partida acabó en el cuarto rey.',
    classChart: 'Probabilidad de cada número de victorias',
    usualWins: 'Habitual',
    rareWins: 'Raro',
    ourWins: 'Tu resultado',
    classFormula:
      'Es la prueba binomial exacta. La probabilidad de k victorias en n partidas es C(n, k) × (1/13)ᵏ × (12/13)ⁿ⁻ᵏ. Un resultado es raro si cae en el 2,5 % más bajo o más alto.',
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
  },
  peek: {
    title: '¿Dónde van los reyes?',
    aim: 'Cambia reyes por cartas de abajo hasta que cada hora lleve a un rey.',
    chosen: (king) => `Ahora elige una carta de abajo para ${the(king)}.`,
    chooseKing: 'Elige primero un rey.',
    king: (king, hour) => `${label(king)}, en ${place(hour)}`,
    bottom: (card, hour) => `Carta de abajo ${of(hour)}: ${name(card)}`,
    exchanged: (king, hour, card) => `${label(king)} cambiado por ${the(card)} en ${place(hour)}.`,
    score: (exchanges, par) => `${count(exchanges, 'cambio')} · par ${par}`,
    start: 'Dar cuerda',
    arrowsTitle: 'Sigue las flechas',
    arrows: 'Cada hora apunta al sitio de su carta de abajo.',
    arrowList: (arrows) =>
      `${arrows.map((pile, i) => `${i + 1} ${pile === CENTRE ? to(pile) : `a ${pile}`}`).join(', ')}.`,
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
  },
  play: {
    deal: (deal) => `Reparto ${deal}`,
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
    putDown: 'Carta devuelta.',
    undone: 'Jugada deshecha.',
    won: '¡Suena el reloj!',
    wonDetail: (all) => `Ganaste: las ${all} cartas están en su sitio. Pasa una de cada 13 veces.`,
    lost: ({ waiting, suits }) =>
      waiting === 1 ? '¡Por una carta!' : waiting <= suits + 1 ? '¡Por poco!' : 'El reloj se paró',
    lostDetail: ({ waiting, suits, finished }) =>
      `Salió el ${lastKing(suits)} con ${count(waiting, 'carta')} boca abajo. ${finished.length ? `Completaste ${finished.length} de 12 horas.` : 'Ninguna hora completa.'}`,
    why: (loops) => (loops === 1 ? 'Por culpa de un ciclo' : `Por culpa de ${loops} ciclos`),
    whyDetail: (loops) =>
      loops.flat().length === 1
        ? `La carta de abajo ${of(at(loops.flat(), 0))} va ahí mismo. Solo ella podía hacerse voltear.`
        : `Estas cartas de abajo se esperan y nunca llevan a un rey: ${loops.map(chain).join(', ')}.`,
  },
  problems: {
    deal(problem) {
      switch (problem.kind) {
        case 'unknown-deal':
          return `«${problem.name}» no es un reparto. Prueba con un número como 482113907, con pysol:7 o con daily.`;
        case 'deal-out-of-range':
          return `No existe el reparto «${problem.name}»: estos repartos van del ${problem.first} al ${problem.last}.`;
        case 'no-such-date':
          return `«${problem.name}» no es una fecha válida. Escríbela como daily:2027-01-31.`;
        case 'undated-daily':
          return 'Aquí el reparto del día necesita su fecha, como en daily:2027-01-31.';
        case 'broken-deck-name':
          return `«${problem.name}» no forma una baraja completa. Puede que se haya cortado o cambiado una parte.`;
        case 'no-next-deal':
          return `No hay ningún reparto después de «${problem.name}».`;
      }
    },
    game(problem) {
      switch (problem.kind) {
        case 'illegal-move':
          return `«${problem.move}» no es una jugada válida aquí.`;
        case 'unknown-game':
          return `No hay ningún juego llamado «${problem.name}». Los juegos son ${list(problem.games)}.`;
        case 'bad-riders':
          return `«${problem.riders}» no vale para los pasajeros. Indica una o más cabinas del 1 al 12, sin repetir, como en 1,3.`;
        case 'bad-seconds':
          return `«${problem.seconds}» no vale como cuenta atrás. Elige 60, 90 o 180 segundos, o 0 para quitarla.`;
        case 'short-deck':
          return `Este juego necesita las 52 cartas, y la baraja tiene ${problem.cards}.`;
      }
    },
  },
  saves: {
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
    trouble: (kind) =>
      kind === 'unsaved'
        ? 'Este navegador no puede guardar tus partidas ahora. Puedes jugar igualmente.'
        : 'No se pudo leer una partida guardada y se ha apartado. Las demás están a salvo.',
  },
  settings: {
    title: 'Ajustes',
    theme: 'Tapete',
    themes: { system: 'Automático', light: 'Claro', dark: 'Oscuro', contrast: 'Alto contraste' },
    back: 'Dorso de las cartas',
    backs: { navy: 'Marino', claret: 'Granate', plum: 'Ciruela', teal: 'Turquesa' },
    layout: 'Disposición',
    layouts: { dial: 'Esfera', rows: 'Viajeros (filas)' },
    sound: 'Sonido',
    fourColours: 'Baraja de cuatro colores',
    largeIndices: 'Índices grandes',
    lessMotion: 'Reducir el movimiento',
    letterKeys: 'Teclas de letras y números',
    language: 'Idioma',
  },
  sharing: {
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
    playedIn: (time) => `Lo jugué en ${time}. ¿Te saldrá a ti?`,
    scored: (exchanges, par) => `Lo resolví con ${count(exchanges, 'cambio')}. El par es ${par}.`,
    wonIn: (time) => `¡Gané en ${time}!`,
    lostWith: (cards) => `Perdí por ${count(cards, 'carta')}.`,
    updateReady: 'Hay una versión nueva.',
    update: 'Actualizar',
  },
  shell: {
    pageTitle: (screen) => `${screen} · Clock Solitaire`,
    games: 'Juegos',
    playGame: (game) => `Jugar: ${game}`,
    learn: 'Aprender',
    calm: 'Calma',
    odds: 'Probabilidades',
    statistics: 'Estadísticas',
    howToPlay: 'Cómo se juega',
    mute: 'Silenciar',
    menu: 'Menú',
    close: 'Cerrar',
    table: 'Mesa',
    readTable: 'Leer la mesa',
    faceDown: 'Una carta boca abajo',
    turnCard: 'Voltear',
    placeCard: 'Colocar',
    dealAgain: 'Repartir',
    undo: 'Deshacer',
    redo: 'Rehacer',
    auto: 'Auto',
    pause: 'Pausa',
    replay: 'Repetir',
    why: 'Motivo',
    hint: 'Pista',
    playHint: 'Mover',
    paused: 'En pausa.',
    speed: 'Velocidad automática',
    speeds: ['Muy lenta', 'Lenta', 'Normal', 'Rápida', 'Casi al instante'],
    newDeal: 'Nuevo reparto',
    replayDeal: 'Repetir este reparto',
    daily: 'Reparto del día',
    ownDeck: 'Usar mi baraja',
    goToDeal: 'Ir a un reparto',
    go: 'Ir',
    badLink: 'Este enlace no funciona',
    noSuchScreen: (screen) => `No hay ningún juego ni pantalla con el nombre «${screen}».`,
    loadFailed: 'No se pudo cargar. Revisa tu conexión.',
    tryAgain: 'Reintentar',
  },
  statistics: {
    unavailable: 'Este navegador no puede abrir tus partidas guardadas.',
    empty: 'Aún no hay partidas.',
    play: 'Jugar',
    played: 'Jugadas',
    won: 'Ganadas',
    unfinished: 'Sin terminar',
    streak: 'Racha actual',
    bestStreak: 'Mejor racha',
    nearestMiss: 'Derrota más ajustada',
    atPar: 'En el par',
    cards: (amount) => count(amount, 'carta'),
    deals: 'Tipo de reparto',
    origin: (origin) => ORIGINS[origin],
    luck: 'Tu suerte',
    luckCounts: 'Solo cuenta como suerte la primera partida de un reparto al azar.',
    luckTotal: (won, played, expected) =>
      `Has ganado ${number(won)} de ${count(played, 'partida')}. Barajando bien, la media es ${number(expected, 1)}.`,
    firstWin: (games) => `Tu primera victoria llegó en la partida ${number(games)}.`,
    noWin: (games) => `Aún sin victorias, tras ${count(games, 'partida')}.`,
    drought: (games) =>
      games ? `Llevas ${count(games, 'partida')} desde tu última victoria.` : 'Ganaste tu última partida.',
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
    percent: (share) => percent(share),
    number: (amount) => number(amount),
    ranks: 'Colocadas a la primera',
    practise: (ranks) =>
      ranks.length ? `Conviene repasar: ${list(ranks).toLowerCase()}.` : 'Conoce bien todas las cartas que ha visto.',
    verdicts: { known: 'La sabe', practise: 'Repasar', unmet: 'Sin ver' },
    firstTries: (firstTry, placed) => `${number(firstTry)} de ${number(placed)}`,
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
    unreadable: 'No se puede leer esta partida.',
    backup: 'Copia de seguridad',
    backupAbout:
      'Tus partidas solo se guardan en este navegador. Una copia las protege o las lleva a otro dispositivo.',
    exportBackup: 'Exportar copia',
    exportCsv: 'Exportar historial en CSV',
    importBackup: 'Importar copia',
    working: 'Comprobando las partidas…',
    exported: (files) => `${count(files, 'archivo exportado', 'archivos exportados')}.`,
    imported: (games) =>
      games ? `${count(games, 'partida añadida', 'partidas añadidas')}.` : 'Ya tienes todas estas partidas.',
    failed: 'No funcionó: puede que el almacenamiento esté lleno o bloqueado.',
    erase: 'Borrar todo',
    eraseWarning: 'Se borrarán todas las partidas, lecciones y ajustes de este navegador. No se puede deshacer.',
    keep: 'Conservar mis partidas',
    erased: 'Se ha borrado todo.',
  },
  watch: {
    title: 'Otra oportunidad',
    choose: 'El cuarto rey se adelantó. Cámbialo por una carta boca abajo.',
    card: (hour, depth, inPile) => `${at(DEPTHS, depth)}, de ${inPile}, en ${place(hour)}`,
    take: 'Tomar esta',
    pick: 'Elige una',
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
  },
};
