import { rankOf } from '../../cards/card.ts';
import { capital } from '../grammar.ts';
import type { Messages } from '../messages.ts';
import { agree, count, list, number, percent, the, theRank, word } from './grammar.ts';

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
  fatal: (rank) => `¡${capital(theRank(rank))}, por cuarta vez!`,
  holdOn: '¡Agárrate fuerte!',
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
