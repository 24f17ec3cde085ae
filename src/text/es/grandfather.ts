import { isHour, type PileName, pileNumber } from '../../games/table.ts';
import { capital } from '../grammar.ts';
import type { Messages } from '../messages.ts';
import { agree, count, finished, label, name, place, the, to } from './grammar.ts';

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
