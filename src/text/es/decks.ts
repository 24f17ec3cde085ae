import { causesOf, type DeckProblem } from '../../cards/deck-problem.ts';
import { capital } from '../grammar.ts';
import type { Messages } from '../messages.ts';
import { agree, count, list, word } from './grammar.ts';

const MOST_NAMED = 6;
function cause(problem: DeckProblem): string {
  switch (problem.kind) {
    case 'no-deck':
      return 'Aquí no hay ninguna baraja.';
    case 'not-text':
      return 'No es un archivo de texto. Guárdalo como texto sin formato o CSV.';
    case 'long-paste':
      return 'Es demasiado largo: el límite es 1 MB.';
    case 'long-line':
      return 'Esta línea es demasiado larga: el límite es 1 MB.';
    case 'long-json':
      return 'Este JSON es demasiado largo: el límite es 64 MB y un millón de elementos por lista.';
    case 'bad-json':
      return 'Este JSON está dañado o no tiene «deck» ni «cards».';
    case 'needs-suits':
      return 'Este juego necesita palos, y la baraja solo tiene valores.';
    case 'uneven-pile':
      return 'Cada montón debe tener cuatro cartas.';
    case 'stray-mark':
      return 'Un # suelto cierra un archivo UVa, que empieza por la carta de abajo. Elige el orden y vuelve a intentarlo.';
    case 'unknown-card':
      return `«${problem.word}» no es una carta. Escribe AS, 10H o QC (S picas, H corazones, D diamantes, C tréboles).`;
    case 'joker':
      return `«${problem.word}» es un comodín. Quita los comodines.`;
    case 'knight':
      return `«${problem.word}» es un caballo, y esta baraja no los tiene.`;
    case 'numbering':
      return `«${problem.word}» sugiere una numeración como 0–12 o 1–52. Numera los valores del 1 (as) al 13 (rey).`;
    case 'no-suit':
      return `«${problem.word}» no tiene palo, pero otras cartas sí.`;
    case 'misnumbered':
      return `«${problem.word}» no es una carta ni el número siguiente. Las filas y columnas numeradas deben ir en orden.`;
    case 'left-over':
      return `«${problem.word}» sobra junto a una baraja completa.`;
    case 'wrong-cards': {
      const { cards, repeated, missing } = problem;
      const size = cards === 52 ? '' : `Esta baraja tiene ${count(cards, 'carta')}, no 52. `;
      const faults = repeated.slice(0, MOST_NAMED / 2).map(({ card, times }) => `${card} aparece ${word(times)} veces`);
      if (missing.length > 0 && missing.length <= MOST_NAMED)
        faults.push(`${agree(missing.length, 'falta', 'faltan')} ${list(missing)}`);
      return `${size}${faults.length ? `${capital(list(faults))}.` : ''}`.trim();
    }
  }
}

export const decks: Messages['decks'] = {
  label: 'Escribe o pega 52 cartas',
  openFile: 'Abrir archivo',
  order: 'Orden',
  orders: {
    'top-first': 'Primero la de arriba',
    'bottom-first': 'Primero la de abajo',
    piles: 'Por montones, desde la 1',
  },
  understood: 'Cartas leídas',
  repeated: (card) => `${card}, carta repetida`,
  notACard: (word) => `${word}, no es una carta`,
  noSuit: (rank) => `${rank}, sin palo`,
  tap: 'Toca tus cartas en orden',
  suits: { C: 'Tréboles', D: 'Diamantes', H: 'Corazones', S: 'Picas' },
  takeBack: 'Quitar la última',
  clear: 'Empezar de nuevo',
  missing: 'Faltan',
  soFar: (cards) => `${cards} de 52 cartas.`,
  whole: 'Están las 52 cartas.',
  several: (decks) => `Esta es la primera de ${count(decks, 'baraja')}.`,
  ranksOnly: 'Los palos serán inventados. El Reloj del abuelo necesita que los indiques tú.',
  noPuzzle: 'Hacedor de reyes no se puede ganar con esta baraja: harían falta al menos cinco reyes.',
  problem: (problem) => ('line' in problem ? `línea ${problem.line}: ` : '') + causesOf(problem).map(cause).join(' '),
  notice(notice) {
    switch (notice.kind) {
      case 'uva':
        return 'El # final indica un archivo UVa, así que se leyó desde la carta de abajo.';
      case 'maybe-uva':
        return 'Podría ser un archivo UVa, que empieza por la carta de abajo. Se leyó desde la carta de arriba.';
      case 'maybe-piles':
        return 'Trece filas de cuatro podrían ser montones. Se leyeron como baraja, no como montones.';
      case 'commented':
        return `La línea ${notice.line} tiene cartas, pero se omitió: # inicia un comentario.`;
      case 'after-end':
        return `El # de la línea ${notice.line} cierra la entrada, así que no se leyeron las cartas que lo siguen.`;
      case 'reordered':
        return `Puede que «${notice.word}» indique otro orden. Las filas se leyeron tal como están.`;
      case 'rival':
        return `Las cartas se leyeron de «${notice.read}», no de «${notice.other}», que dice otra cosa.`;
      case 'skipped':
        return `Se omitió la línea ${notice.line}: no son cartas.`;
    }
  },
};
