import { at } from '../../cards/card.ts';
import { makeDay } from '../../cards/deal.ts';
import { isFlawless, type Play, slipsOf } from '../../session/levels.ts';
import type { Saying } from '../en/kingmaker.ts';
import type { Messages } from '../messages.ts';
import { agree, count, list, word } from './grammar.ts';
import { play } from './play.ts';

const all = (hours: readonly number[]) => list(hours.map(String));
const kings = (number: number) => (number === 1 ? 'un rey' : `${word(number)} reyes`);

function slips(solve: Play): string {
  const { hints, takenBack } = slipsOf(solve);
  const some = [hints && count(hints, 'pista'), takenBack && count(takenBack, 'rey retirado', 'reyes retirados')];
  return list(some.flatMap((slip) => slip || [])) || 'ayuda';
}

export const kingmaker: Messages['kingmaker'] = {
  aim: (given) => ['Dora todas las horas', `Corona ${given > 1 ? `${word(given)} horas` : 'una hora'}.`],
  lesson: (level, hours) =>
    at<Saying>(
      [
        [
          'Dora todas las horas',
          `Cada hora espera a la de su carta. El ${hours} se espera a sí mismo: tócalo para coronarlo.`,
        ],
        ['Un ciclo necesita un rey', `Las horas ${all(hours)} se esperan. Corona una cualquiera.`],
        ['Dos cartas, dos esperas', `El ${hours} muestra dos cartas. Solo se dora cuando esas dos horas son de oro.`],
        ['Un rey, dos ciclos', 'Busca la hora que está en los dos.'],
      ],
      level - 1,
    ),
  progress: (gold, kingsLeft) => [
    `${gold} de 12 ${agree(gold, 'es', 'son')} de oro`,
    `${agree(kingsLeft, 'Queda', 'Quedan')} ${kings(kingsLeft)}.`,
  ],
  stuck: ['Este ciclo no tiene rey', 'Toca una hora coronada para retirar su rey.'],
  noKing: 'No quedan reyes. Retira uno primero.',
  allGold: 'Las doce son de oro',
  solved: (solve) =>
    isFlawless(solve) ? ['¡Impecable!', 'Sin pistas y sin retirar reyes.'] : ['¡Resuelto!', `Con ${slips(solve)}.`],

  toolsName: 'Qué hace un toque',
  tools: { crown: 'Coronar', look: 'Mirar', pencil: 'Tachar' },
  using: { look: 'Toca una hora para ver sus flechas.', pencil: 'Toca una hora para tacharla o borrar la marca.' },
  waits: (hour, waits) =>
    `El ${hour} espera ${list(waits.map((other) => (other === hour ? 'a su propia hora' : `al ${other}`)))}`,
  awaited: (by) =>
    by.length ? `Lo ${agree(by.length, 'espera', 'esperan')}: ${all(by)}.` : 'Ninguna hora oscura lo espera.',
  state: (hour, state) => `El ${hour} ${state === 'gold' ? 'es de oro' : 'está coronado'}`,
  ruledOut: (hour) => `${hour}, tachado`,
  loop: (loop) => `Ciclo: ${[...loop, loop[0]].join(' a ')}.`,
  crowned: (hour, spread) => `El ${hour}, coronado.${spread.length ? ` El oro llega a ${all(spread)}.` : ''}`,
  takenBack: (hour) => `Rey retirado del ${hour}.`,

  nextLevel: 'Siguiente nivel',
  nextPuzzle: 'Siguiente reto',
  share: 'Compartir',
  pickGrade: 'Sigue en el grado que quieras',
  levels: 'Niveles',
  lessons: 'Lecciones',
  today: 'Reto de hoy',
  endless: 'Otro',
  anotherOf: (grade) => `Otro reto de grado ${grade}`,
  marks: { solved: 'Resuelto', flawless: 'Impecable' },
  tally: (solved, of, flawless) => `${solved} de ${of} resueltos · ${count(flawless, 'impecable')}`,

  result: (entry) =>
    entry.outcome !== 'won' ? 'Sin resolver' : isFlawless(entry) ? 'Impecable' : `Resuelto con ${slips(entry)}`,
  shared(entry) {
    const { day, level, grade, kings: given = 0 } = entry.score;
    const name = day ? play.day(makeDay(day)) : level ? play.level(level) : grade && play.grade(grade);
    const how = `${'👑'.repeat(given)} ${kingmaker.result(entry)}${entry.origin === 'replay' ? ', al repetirlo' : ''}`;
    return [name, entry.outcome === 'won' ? how : '¿Puedes dorar todas las horas?'].filter(Boolean).join(' · ');
  },

  keys: {
    hour: 'Coronar esa hora o retirar su rey',
    look: 'Mirar, o volver a coronar',
    pencil: 'Tachar, o volver a coronar',
  },
};
