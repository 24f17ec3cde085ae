import type { Hint } from '../../analysis/kingmaker/hint.ts';
import { at } from '../../cards/card.ts';
import { makeDay } from '../../cards/deal.ts';
import { isFlawless, type Play, slipsOf } from '../../session/levels.ts';
import type { Saying } from '../en/kingmaker.ts';
import { capital } from '../grammar.ts';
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

function hint({ kind, hours, loops, through }: Hint, kingsLeft: number): Saying {
  const [crown, ruleOut] = [`Corona el ${hours}`, `Tacha el ${hours}`];
  const unbroken = loops.length > 1 ? 'demasiados ciclos para los reyes que quedan' : 'este ciclo sin rey';
  const asMuch = `un rey en el ${through} hace lo mismo.`;
  const sayings: Record<Hint['kind'], Saying> = {
    loop: ['Estas horas se esperan', `Una de las horas ${all(hours)} necesita un rey.`],
    'two-loops': ['Dos ciclos, un rey', 'El último rey debe romper los dos.'],
    try: [`Prueba ${all(hours)} de cabeza`, 'Una necesita un rey. ¿Qué ciclos dejaría cada una?'],
    'dead-end': ['Hay un rey mal puesto', loops.length ? `Eso deja ${unbroken}.` : 'Desde aquí no hay solución.'],
    misplaced: [`Retira el rey del ${hours}`, 'Hace falta en otro sitio.'],
    'wrong-marks': [
      'Hay una marca equivocada',
      loops.length ? 'Este ciclo necesita un rey, pero está todo tachado.' : 'Una hora tachada necesita un rey.',
    ],
    'wrong-mark': [`Vuelve a pensar en el ${hours}`, 'No debía estar tachado, y su marca se ha borrado.'],
    'waits-for-itself': [crown, 'Se espera a sí mismo: nada más puede dorarlo.'],
    'last-on-loop': [crown, 'El resto de su ciclo está tachado.'],
    'lone-loop': [crown, 'Este ciclo no toca ningún otro: sirve cualquiera de sus horas.'],
    crossing: [crown, 'No queda otra hora que esté en los dos ciclos.'],
    answer: [crown, 'No hay una razón breve, pero lleva a la solución.'],
    'separate-loops': [
      'Tacha las demás',
      kingsLeft > 1
        ? `Estos ${word(kingsLeft)} ciclos necesitan un rey cada uno, y no sobra ninguno.`
        : 'El último rey debe ir en este ciclo.',
    ],
    'leads-only-to': [ruleOut, `Todo ciclo que pasa por el ${hours} sigue al ${through}: ${asMuch}`],
    'reached-only-from': [ruleOut, `Todo ciclo que pasa por el ${hours} viene del ${through}: ${asMuch}`],
    'leaves-too-many': [ruleOut, `Un rey ahí dejaría ${unbroken}.`],
  };
  return sayings[kind];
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
  hint,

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
  pickGrade: 'Sigue en el grado que quieras',
  levels: 'Niveles',
  lessons: 'Lecciones',
  today: 'Reto de hoy',
  endless: 'Otro',
  anotherOf: (grade) => `Otro reto de grado ${grade}`,
  marks: { solved: 'Resuelto', flawless: 'Impecable' },
  tally: (solved, of, flawless) => `${solved} de ${of} resueltos · ${count(flawless, 'impecable')}`,
  needs: (given) => capital(kings(given)),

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
  help: {
    wait: 'Cada hora espera a las horas de sus cartas, y se dora cuando todas ellas son de oro. Dora las doce.',
    crown:
      'Toca una hora para coronarla: se dora al instante y el oro se extiende. Tócala otra vez para retirar el rey.',
    loop: 'Las horas que se esperan forman un ciclo, y cada ciclo necesita un rey. Tienes los justos: busca dónde se cruzan los ciclos.',
    tools:
      '«Mirar» muestra las flechas de una hora y «Tachar» la marca. Con el ratón, señala para mirar y haz clic derecho para tachar.',
    flawless:
      'Una solución es impecable sin pistas y sin retirar reyes. Mirar y tachar no cuestan nada, y no hay cronómetro.',
    why: 'Una corona es un rey al fondo de ese montón. Con todas las horas de oro, el Reloj sale estén como estén las cartas mostradas.',
  },
};
