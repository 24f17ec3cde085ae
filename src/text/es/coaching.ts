import type { Hint } from '../../analysis/kingmaker/hint.ts';
import type { Saying } from '../en/kingmaker.ts';
import type { Messages } from '../messages.ts';
import { list, word } from './grammar.ts';

const all = (hours: readonly number[]) => list(hours.map(String));

export const coaching: Messages['coaching'] = {
  hint({ kind, hours, loops, through }, kingsLeft) {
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
