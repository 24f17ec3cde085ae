import { KING } from '../../cards/card.ts';
import { capital } from '../grammar.ts';
import type { Messages } from '../messages.ts';
import { rankName, theRank, word } from './grammar.ts';

const spoken = (hour: number) => (hour === 1 ? 'la una' : `las ${word(hour)}`);
const way = (rank: number) => `${capital(theRank(rank))} va ${rank === KING ? 'al centro' : `a ${spoken(rank)}`}.`;

export const learn: Messages['learn'] = {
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
};
