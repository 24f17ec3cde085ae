// What the games other than Clock say. It is downloaded with the first of them that is opened.

import { at, rankOf } from '../../cards/card.ts';
import { isHour, type PileName, pileNumber } from '../../engine/table.ts';
import type { Hint } from '../../games/kingmaker/hint.ts';
import type { Slips } from '../../games/kingmaker/story.ts';
import type { Words } from '../../presenter/scene.ts';
import { capital } from '../grammar.ts';
import type { Messages } from '../messages.ts';
import {
  agree,
  chain,
  count,
  finished,
  label,
  list,
  name,
  number,
  of,
  percent,
  place,
  remain,
  the,
  theRank,
  to,
  word,
} from './grammar.ts';
import { cards } from './table.ts';

const all = (hours: readonly number[]) => list(hours.map(String));
const kings = (number: number) => (number === 1 ? 'un rey' : `${word(number)} reyes`);

function slips({ hints, takenBack }: Slips): string {
  const some = [hints && count(hints, 'pista'), takenBack && count(takenBack, 'rey retirado', 'reyes retirados')];
  return list(some.flatMap((slip) => slip || [])) || 'ayuda';
}

function sayHint({ kind, hours, loops, through }: Hint, kingsLeft: number): Words {
  const [crown, ruleOut] = [`Corona el ${hours}`, `Tacha el ${hours}`];
  const these = loops.length > 1 ? `estos ${word(loops.length)} ciclos` : 'este ciclo';
  const tooMany = (left: number) => (left > 0 ? `${these}, demasiados para ${kings(left)}` : `${these} sin rey`);
  const asMuch = `así que todos sus ciclos pasan por el ${through}. Un rey allí hace lo mismo.`;
  const words: Record<Hint['kind'], Words> = {
    loop: { title: 'Aquí hay un ciclo', detail: `Una de las horas ${all(hours)} necesita un rey.` },
    misplaced: {
      title: `Retira el rey del ${hours}`,
      detail: `Tal como están, los reyes dejan ${tooMany(kingsLeft)}.`,
    },
    'wrong-mark': {
      title: `Vuelve a pensar en el ${hours}`,
      detail: `Las horas que quedaban no podían romper ${these}, y su cruz se ha borrado.`,
    },
    'waits-for-itself': { title: crown, detail: 'Se espera a sí mismo: nada más puede dorarlo.' },
    'last-on-loop': { title: crown, detail: 'El resto de su ciclo está tachado.' },
    'lone-loop': { title: crown, detail: 'Este ciclo no toca ningún otro: sirve cualquiera de sus horas.' },
    crossing: { title: crown, detail: 'No queda otra hora que esté en los dos ciclos.' },
    'any-will-do': {
      title: crown,
      detail: 'Este ciclo necesita un rey, y cada hora que le queda lleva a una solución.',
    },
    'separate-loops': {
      title: 'Tacha las demás',
      detail:
        kingsLeft > 1
          ? `Estos ${word(kingsLeft)} ciclos necesitan un rey cada uno, y no sobra ninguno.`
          : 'Tu único rey debe ir en este ciclo.',
    },
    'leads-only-to': { title: ruleOut, detail: `Solo espera al ${through}, ${asMuch}` },
    'reached-only-from': { title: ruleOut, detail: `Solo lo espera el ${through}, ${asMuch}` },
    'leaves-too-many': { title: ruleOut, detail: `Un rey ahí dejaría ${tooMany(kingsLeft - 1)}.` },
  };
  return words[kind];
}

export const kingmaker: Messages['kingmaker'] = {
  aim: (given) => ({
    title: 'Dora todas las horas',
    detail: `Corona ${given > 1 ? `${word(given)} horas` : 'una hora'}.`,
  }),
  lessons: {
    itself: (hour) => ({
      title: 'Dora todas las horas',
      detail: `Cada hora espera a la de su carta. El ${hour} se espera a sí mismo: púlsalo para coronarlo.`,
    }),
    loop: (hours) => ({
      title: 'Un ciclo necesita un rey',
      detail: `Las horas ${all(hours)} se esperan. Corona una cualquiera.`,
    }),
    fork: (hour) => ({
      title: 'Ahora hay dos reyes',
      detail: `El ${hour} muestra dos cartas. Solo se dora cuando esas dos horas son de oro.`,
    }),
    crossing: { title: 'Un rey, dos ciclos', detail: 'Busca la hora que está en los dos.' },
  },
  ideas: [
    {
      title: 'Traza los ciclos',
      detail: 'Tu rey debe estar en todos los ciclos: elige «Trazar» y sigue las cartas hasta volver.',
    },
    {
      title: 'Un rey por ciclo',
      detail: 'Dos ciclos sin horas en común se llevan los dos reyes, así que tacha las demás horas.',
    },
    {
      title: 'Sáltate una hora',
      detail: 'Tacha una hora a la que solo espera otra, pues un rey en esa otra hace lo mismo.',
    },
    {
      title: 'Las cruces separan',
      detail: 'Una hora tachada ya no cuenta: dos ciclos que solo se tocan ahí necesitan un rey cada uno.',
    },
    {
      title: 'Primero los cortos',
      detail: 'Tres ciclos separados se llevan los tres reyes, y los cortos dejan menos horas por probar.',
    },
    { title: 'Supón un rey', detail: 'Si un rey en una hora deja más ciclos separados que reyes, tacha esa hora.' },
    {
      title: 'Tres ciclos, dos reyes',
      detail: 'Tres ciclos que se cruzan de dos en dos, sin una hora común a todos, necesitan dos reyes.',
    },
  ],
  progress: (gold, kingsLeft) => ({
    title: `${gold} de 12 ${agree(gold, 'es', 'son')} de oro`,
    detail: `${agree(kingsLeft, 'Queda', 'Quedan')} ${kings(kingsLeft)}.`,
  }),
  stuck: { title: 'Este ciclo no tiene rey', detail: 'Pulsa una hora coronada para retirar su rey.' },
  noKing: 'No quedan reyes. Retira uno primero.',
  goldHour: 'Esa hora es de oro: no está en ningún ciclo.',
  allGold: 'Las doce son de oro',
  hint: sayHint,

  toolsName: 'Qué pasa al pulsar una hora',
  tools: { crown: 'Coronar', trace: 'Trazar', ruleOut: 'Tachar' },
  rubOut: 'Borrar',
  using: { trace: 'Pulsa una hora y sigue sus cartas.', ruleOut: 'Pulsa una hora para tacharla o recuperarla.' },
  waits: (hour, waits) =>
    `El ${hour} espera ${list(waits.map((other) => (other === hour ? 'a su propia hora' : `al ${other}`)))}`,
  awaited: (by) =>
    by.length ? `Lo ${agree(by.length, 'espera', 'esperan')}: ${all(by)}.` : 'Ninguna hora oscura lo espera.',
  state: (hour, state) => `El ${hour} ${state === 'gold' ? 'es de oro' : 'está coronado'}`,
  marked: (hour, loops, ruledOut) =>
    [hour, loops && `en ${count(loops, 'ciclo guardado', 'ciclos guardados')}`, ruledOut && 'tachado']
      .filter(Boolean)
      .join(', '),
  follow: 'Sigue una carta.',
  path: (path) => `Hasta ahora: ${path.join(' a ')}.`,
  loop: (loop) => `Ciclo: ${[...loop, loop[0]].join(' a ')}.`,
  kept: 'Este ciclo queda guardado',
  needsKing: 'Una de sus horas necesita un rey.',
  crosses: (hours) =>
    hours.length ? `Cruza tus otros ciclos en ${all(hours)}.` : 'No cruza ninguno de tus otros ciclos.',
  keptLoops: 'Ciclos guardados',
  rubbedOut: 'Borrado.',
  goOn: (hour) => `Seguir al ${hour}`,
  crowned: (hour, spread) => `El ${hour}, coronado.${spread.length ? ` El oro llega a ${all(spread)}.` : ''}`,
  takenBack: (hour) => `Rey retirado del ${hour}.`,

  flawless: { title: '¡Impecable!', detail: 'Sin pistas y sin retirar reyes.' },
  solved: (solve) => ({ title: '¡Resuelto!', detail: `Con ${slips(solve)}.` }),
  solvedWith: (solve) => `Resuelto con ${slips(solve)}`,
  unsolved: 'Sin resolver',
  results: { solved: 'Resuelto', flawless: 'Impecable' },
  firstResult: 'Así fue tu primera solución, que es la que cuenta.',
  staysFlawless: 'El nivel sigue impecable.',
  figures: {
    kings: 'Reyes puestos',
    hints: 'Pistas',
    time: 'Tiempo',
    run: 'Días seguidos',
    placed: (placed, needed) => `${placed} para ${needed}`,
  },
  numbered: (day) => `N.º ${day}`,
  nextDay: (hours, minutes, grade) =>
    `El próximo llega en ${hours ? `${hours} h ` : ''}${minutes} min, de grado ${grade}.`,
  onReplay: 'al repetirlo',
  invitation: '¿Puedes dorar todas las horas?',

  nextLevel: 'Siguiente nivel',
  nextPuzzle: 'Siguiente reto',
  share: 'Compartir',
  pickGrade: 'Sigue en el grado que quieras',
  levels: 'Niveles',
  lessonsName: 'Lecciones',
  today: 'Reto de hoy',
  endless: 'Otro',
  anotherOf: (grade) => `Otro reto de grado ${grade}`,
  tally: (solved, of, flawless) => `${solved} de ${of} resueltos · ${count(flawless, 'impecable')}`,
  bestShown: 'Cada nivel muestra tu mejor resultado. Impecable es sin pistas y sin retirar reyes.',

  keys: {
    hour: { crown: 'Coronar o retirar el rey', trace: 'Trazar hasta esa hora', ruleOut: 'Tachar o recuperar esa hora' },
    nextLoop: 'Siguiente ciclo guardado',
  },
};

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

const toGondola = (rank: number) => `${capital(theRank(rank))} va a la cabina ${rank}`;

export const ferris: Messages['ferris'] = {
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
  hub: (kings) => `Cabina 13, con una oveja: ${kings} de 4 reyes`,
  wreck: (gondola) => `Cabina ${gondola}: destruida`,
  bang: (gondola) => `¡Bum! Estalla la cabina ${gondola}.`,
  shortFuse: (gondola) => `¡Una carta más y estalla la cabina ${gondola}!`,
  timeLeft: (seconds) => `${agree(seconds, 'Queda', 'Quedan')} ${count(seconds, 'segundo')}.`,
  timeUp: '¡Se acabó el tiempo!',
  timeUpDetail: 'Estallan las doce cabinas. Todos bajan en paracaídas.',
  lostDetail: 'Su pasajero baja en paracaídas.',
  won: '¡Todos a salvo!',
  wonDetail: 'El cuarto rey llegó a tiempo.',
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
  fatal: (rank) => `¡${capital(theRank(rank))}, por cuarta vez!`,
  holdOn: '¡Agárrate fuerte!',
  keys: { send: 'Enviar la carta a su cabina', hear: 'Oír esa cabina' },
  riddle: {
    find: 'Busca al villano',
    where: '¿Dónde se escondía?',
    choose: 'Elige una cabina.',
    clue: 'Una pista',
    notHim: 'En esa no',
    think: 'Piénsalo bien',
    clues: [
      '¿Se sentaría en una cabina que puede estallar?',
      'Busca una cabina sin mecha, desde la que se vean todas las cartas.',
    ],
  },
  caller: {
    says: 'La voz dice:',
    begin: ['¡A dar vueltas y vueltas!', '¿Vienes a por otro viaje?', 'Qué buena noche para un bum.'],
    king: ['Un rey. Pura suerte.', '¿Dos reyes? ¡Más despacio!', '¡Tres! El último no lo encontrarás.'],
    bang: ['¡Bum! Me encanta ese ruido.', 'Uy. Otra menos.', 'Estaba vacía. Esta vez.'],
    danger: ['¡Qué mecha tan corta!', 'Espero que no tengan vértigo.'],
    hurry: '¡Tictac! ¡Tictac!',
    lost: '¡Gané! ¿Jugamos otra?',
    won: '¡Bah! Pero nunca me encontrarás.',
    caught: '¡Con lo bueno que era el disfraz!',
  },
  story: {
    arranged: 'Historia: reparto preparado',
    again: 'Ver la historia otra vez',
    pickUp: 'Contestar',
    race: '¡Sálvalos!',
    ring: { title: '¡Rin, rin!', detail: 'Tus amigos acaban de subir a la noria, y alguien te llama.' },
    call: { title: 'Una voz desconocida', line: '¿Tienes una baraja? Bien. Vamos a jugar a un jueguecito.' },
    rules: {
      title: 'El juego se llama Reloj',
      line: 'Lleva cada carta a la cabina de su número. ¿Para qué? Ya verás.',
    },
    twos: [
      'No tiene más misterio.',
      'Un dos. Qué bien.',
      '¡Otro dos! Sigue, sigue.',
      'Tres doses. ¿Qué hará el cuarto…?',
    ],
    empty: 'Iba vacía. ¿No te lo dije? Es lo que pasa con cuatro iguales.',
    fuses: {
      title: '¡Las cabinas tienen mecha!',
      detail: 'El conejo Pip va en la 1, el oso Bruno en la 3 y una oveja en la 13.',
    },
    terms: 'Saca antes los cuatro reyes',
    promise: (seconds) =>
      seconds ? `Entonces los dejaré bajar. Tienes ${count(seconds, 'segundo')}.` : 'Entonces los dejaré bajar.',
  },
  help: {
    send: 'Lleva cada carta a su cabina: toca la cabina, arrastra la carta o pulsa su tecla. El as vale 1, la jota 11, la reina 12 y el rey 13.',
    fuse: 'Cada carta acorta la mecha. La cuarta hace estallar la cabina, y pierdes si lleva pasajero.',
    kings: 'Saca antes los cuatro reyes y todos estarán a salvo.',
    time: 'La cuenta atrás empieza con la primera carta. Al llegar a cero, estallan las doce cabinas. Pulsa «Cabinas» para cambiarla o quitarla.',
    credit:
      'Inspirado en un juego del capítulo 45 del manga Yu-Gi-Oh!, de Kazuki Takahashi. Los dibujos y los textos son nuestros.',
  },
};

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
  openPile: 'Elegir ese montón',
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

const toPile = (pile: PileName) => (isHour(pile) ? to(pileNumber(pile)) : `a la columna ${pileNumber(pile)}`);

export const grandfather: Messages['grandfather'] = {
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
  winnableOnly: 'Solo repartos que se pueden ganar',
  keys: {
    column: 'Pulsar esa columna',
    check: 'Preguntar si aún se puede ganar',
    back: 'Volver adonde se podía ganar',
  },
  help: {
    hours: 'Sube cada hora, por palo, hasta que muestre su número. Completa las doce para ganar.',
    needs:
      'Una etiqueta dorada indica qué carta pide cada hora. Tras el rey va el as. Las cartas ya no salen de una hora.',
    columns:
      'Pon la última carta de una columna sobre otra un punto mayor, de cualquier palo. Un rey nunca va sobre un as.',
    empty: 'En una columna vacía cabe cualquier carta. Una escalera se mueve entera si se podría mover carta a carta.',
    input:
      'Toca una carta y luego su sitio, o arrástrala. Con dos toques va a su hora, pero piénsalo: quizá una carta menor necesite apoyarse en ella.',
    solver: 'Las pistas siempre llevan a ganar. Si ya no se puede, «Volver» busca la última posición en que se podía.',
  },
};
