import { rankOf } from '../../cards/card.ts';
import type { Method } from '../../cards/hand-shuffle.ts';
import type { Messages } from '../messages.ts';
import { count, label, number, percent, place, to } from './grammar.ts';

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
