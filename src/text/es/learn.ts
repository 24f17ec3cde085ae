import { KING } from '../../cards/card.ts';
import type { Advice } from '../../session/learning/report.ts';
import { capital } from '../grammar.ts';
import type { Messages } from '../messages.ts';
import { theRank, word } from './grammar.ts';

const spoken = (hour: number) => (hour === 1 ? 'la una' : `las ${word(hour)}`);
const way = (rank: number) => `${capital(theRank(rank))} va ${rank === KING ? 'al centro' : `a ${spoken(rank)}`}.`;

function advice(next: Advice): string {
  switch (next.kind) {
    case 'begin':
      return 'Empieza una lección, o saca cartas de verdad del as al cuatro y cuenta sus símbolos con tu peque.';
    case 'follows':
      return `Por ahora tu peque sigue la luz: enséñale cartas de verdad desde el as hasta ${theRank(next.upTo)} y pregunta dónde va cada una en un reloj.`;
    case 'guesses':
      return `Parece que tu peque responde al azar: cuenta a su lado los símbolos de cartas de verdad, desde el as hasta ${theRank(Math.min(10, next.upTo))}.`;
    case 'mixes':
      return `Tu peque confunde ${theRank(next.rank)} y ${theRank(next.other)}: pon juntas las dos cartas de verdad y pregunta en qué se diferencian.`;
    case 'practise':
      return `Conviene repasar ${theRank(next.rank)}: pídele que busque sus cuatro cartas en una baraja de verdad y las ponga en su sitio en un reloj.`;
    case 'onward':
      return `Va bien: que juegue otra vez mañana y coloque cartas de verdad, desde el as hasta ${theRank(next.upTo)}, alrededor de un plato como en un reloj.`;
    case 'done':
      return 'Tu peque conoce todas las cartas: reparte una baraja de verdad y juega al Reloj a su lado.';
  }
}

export const learn: Messages['learn'] = {
  about: 'Para niños que aún no saben leer. Pulsa Empezar y déjales jugar.',
  start: 'Empezar',
  resume: 'Acabar la última partida',
  help: 'Mostrar el camino',
  helps: { fading: 'Cada vez menos', always: 'Siempre', later: 'Si duda o falla', never: 'Sin ayuda' },
  suits: 'Palos',
  comesOut: 'Una partida que sale',
  arranged: 'Partida preparada',
  noVoice: 'Este dispositivo no tiene voz en este idioma, así que guían los dibujos y las campanadas.',
  grownUps: 'Para adultos',
  gate: 'Pulsa estos números en orden:',
  handOver: 'Pantalla infantil',
  choices: 'Opciones',
  soundOn: 'Activar el sonido',
  who: '¿Quién juega?',
  addChild: 'Añadir un niño',
  removeChild: 'Quitar a este niño',
  picture: 'Dibujo',
  lessons: 'Lecciones',
  course: 'Cartas que coloca',
  aboutPath: 'Tu peque empieza del as al cuatro, y el búho coloca las demás. Cuando las aprende, llegan otras.',
  voice: 'Voz',
  listen: 'Escuchar',
  silent: 'Sin voz',
  doubtfulVoice:
    'Este dispositivo muestra voces que quizá no estén instaladas. Elige una y escucha: si suena a inglés, instala el idioma en los ajustes de síntesis de voz.',
  silentMode: 'En un iPhone, el modo Silencio apaga las campanadas.',
  progress: 'Progreso',
  next: 'Qué hacer ahora',
  alwaysShown: 'El camino se muestra siempre, así que ningún intento contará hasta que lo cambies.',
  faces: {
    fox: 'Zorro',
    panda: 'Panda',
    frog: 'Rana',
    rabbit: 'Conejo',
    lion: 'León',
    monkey: 'Mono',
    koala: 'Koala',
    unicorn: 'Unicornio',
  },
  courses: { path: 'Poco a poco', all: 'Todas' },
  verdicts: {
    known: 'La sabe',
    learning: 'Va aprendiendo',
    practise: 'Hay que repasar',
    guided: 'Solo con guía',
    unmet: 'Sin probar',
  },
  advice,
  standing: (lessons, upTo) =>
    `Lecciones hasta ahora: ${lessons}. El recorrido llega desde el as hasta ${theRank(upTo)}.`,
  alone: (right, tries) => `Aciertos sin ayuda: ${right} de ${tries}`,
  guided: (tries) => `Con guía: ${tries}`,
  judged: (run) =>
    `Un intento solo cuenta si la respuesta no estaba a la vista. «La sabe» exige ${word(run)} aciertos seguidos, en más de una lección y sin llevar otra carta a esa hora.`,
  unjudged: (lessons) => `Las lecciones sin intentos guardados no cuentan aquí: ${lessons}.`,
  stickers: (won) => `Reloj de pegatinas: ${won} de 13`,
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
  mine: 'Me toca. ¡Mírame!',
  sticker: (rank) => `¡Una pegatina para ${rank === KING ? 'el rey' : spoken(rank)}!`,
  wellDone: '¡Muy bien!',
  finished(hours) {
    if (hours === 0) return 'El rey ya está en casa.';
    if (hours === 12) return '¡Completaste todo el reloj!';
    return `¡Completaste ${hours === 1 ? 'una hora' : `${word(hours)} horas`}!`;
  },
  again: 'Otra vez',
};
