// What the first table says. It is downloaded with the page.

import { at, rankOf } from '../../cards/card.ts';
import { CENTRE } from '../../engine/table.ts';
import { capital, longDate, roughPercent } from '../grammar.ts';
import type { Messages } from '../messages.ts';
import { chain, count, finished, label, list, name, of, place, rankName, the, theRank, to, word } from './grammar.ts';

export const cards: Messages['cards'] = { rank: (rank) => capital(rankName(rank)), card: label, hour: place };

export const games: Messages['games'] = {
  clock: { name: 'Reloj' },
  kingmaker: { name: 'Hacedor de reyes' },
  peek: { name: 'Vistazo' },
  ferris: { name: 'Noria' },
  watch: { name: 'Relojito' },
  grandfather: { name: 'Reloj del abuelo' },
};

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
  replayed: 'Repetición: vale el primer resultado.',
  gaveUp: 'Te has rendido',
  putDown: 'Carta devuelta.',
  keys: {
    send: 'Llevar la carta a su montón',
    putDown: 'Devolver la carta',
    autoplay: 'Juego automático o pausa',
    why: 'Al final, ver por qué',
  },
  undone: 'Jugada deshecha.',
  inSoMany: (wins, of) => `${wins} de ${of}`,
  percent: (share) => `${roughPercent(share, ',')}\u00a0%`,
  showFraction: 'Mostrar la probabilidad como fracción',
  chance: (odds) => `Probabilidad de ganar: ${odds}`,
  struck: (hours) =>
    hours === 12 ? '¡El reloj dio las doce!' : hours ? `El reloj dio ${place(hours)}` : 'El reloj no sonó',
  loopOf: (nth, loops) => `Ciclo ${nth} de ${loops}`,
  whyWon: 'Toda hora lleva a un rey',
  whyWonDetail: (first) =>
    `Había un rey bajo ${list(first.map(place))}. Una hora se dora cuando su carta de abajo va a otra dorada.`,
  won: '¡Ganaste!',
  wonDetail: ({ cards: all, hours }) =>
    `El reloj dio ${place(hours)}: las ${all} cartas están en su sitio. Pasa una de cada ${hours + 1} veces.`,
  lost: 'Esta vez no',
  lostDetail: ({ finished: { length: hours }, suits }) =>
    `${play.struck(hours)}: ${hours ? count(hours, 'hora completa', 'horas completas') : 'ninguna hora completa'} antes del ${lastKing(suits)}.`,
  why: (loops) => (loops === 1 ? 'Por culpa de un ciclo' : `Por culpa de ${loops} ciclos`),
  whyDetail: (loops) =>
    loops.flat().length === 1
      ? `La carta de abajo ${of(at(loops.flat(), 0))} va ahí mismo. Solo ella podía hacerse voltear.`
      : `Estas cartas de abajo se esperan y nunca llevan a un rey: ${loops.map(chain).join(', ')}.`,
};

export const problems: Messages['problems'] = {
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
        return `«${problem.seconds}» no vale como cuenta atrás. Indica un número entero de segundos hasta 3600, o 0 para quitarla.`;
      case 'bad-forks':
        return `«${problem.forks}» no vale para las bifurcaciones. Indica horas del 1 al 12, sin repetir, como en 2,4,6.`;
      case 'bad-level':
        return `No existe el nivel «${problem.level}»: los niveles van del 1 al 60.`;
      case 'bad-day':
        return `«${problem.day}» no es una fecha válida. Escríbela como 2027-01-31.`;
      case 'bad-grade':
        return `No existe el grado «${problem.grade}»: los grados van del 1 al 7.`;
      case 'too-few-kings':
        return 'Este reparto no se puede ganar: necesita cinco reyes o más, y la baraja tiene cuatro. Prueba con otro.';
      case 'small-clock':
        return `Esta baraja es un reloj pequeño de ${problem.hours} horas, y en él solo se juega al Reloj.`;
      case 'short-deck':
        return `Este juego necesita las 52 cartas, y la baraja tiene ${problem.cards}.`;
    }
  },
  shuffle(problem) {
    switch (problem.kind) {
      case 'bad-shuffle':
        return `«${problem.shuffle}» no es una forma de barajar. Indica riffle u overhand, y de 0 a ${problem.most} veces, como en riffle:3.`;
      case 'bad-pack':
        return `«${problem.pack}» no es una baraja ordenada. Elige ranks, reversed o suits.`;
      case 'pack-without-shuffle':
        return 'Una baraja ordenada necesita una forma de barajar, como riffle:3.';
    }
  },
};

export const shell: Messages['shell'] = {
  pageTitle: (screen) => `${screen} · Clock Solitaire`,
  games: 'Juegos',
  playGame: (game) => `Jugar: ${game}`,
  backTo: (game) => `Volver al juego: ${game}`,
  today: 'Hoy',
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
  turnCard: 'Voltear',
  placeCard: 'Colocar',
  skip: 'Saltar',
  goBack: 'Retroceder',
  giveUp: 'Rendirse',
  back: 'Volver a mi partida',
  dealAgain: 'Repartir',
  undo: 'Deshacer',
  redo: 'Rehacer',
  auto: 'Auto',
  pause: 'Pausa',
  replay: 'Repetir',
  next: 'Otro',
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
  updateReady: 'Hay una versión nueva.',
  update: 'Actualizar',
  tryAgain: 'Reintentar',
  trouble: {
    unsaved:
      'Este navegador no puede guardar ahora. Puedes jugar igualmente, y una copia desde Estadísticas lo incluye todo.',
    'set-aside': 'No se pudo leer algo guardado y se ha apartado. Lo demás está a salvo.',
    outdated: 'Esta página es más antigua que lo guardado. Recárgala para seguir guardando.',
  },
  mayForget:
    'Safari borra lo guardado aquí tras siete días sin visitas. Para evitarlo, añade este sitio a la pantalla de inicio o al Dock. Una copia desde Estadísticas lleva allí tus datos.',
};

export const embed: Messages['embed'] = {
  tooOld:
    'Este navegador es demasiado antiguo para Clock Solitaire. Hace falta Safari 15.4, Chrome 100, Firefox 115 o posterior.',
  badAttribute: (name, value, choices) => `${name}="${value}" no sirve aquí. Elige entre: ${choices}.`,
  clash: (name, other) => `${name} y ${other} no pueden ir juntos.`,
  copyCode: 'Copiar código para insertar',
};
