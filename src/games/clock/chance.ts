import { KING, rankOf } from '../../cards/card.ts';
import { countsOf } from '../../engine/counts.ts';
import type { Table } from '../../engine/table.ts';

const divisor = (a: number, b: number): number => (b === 0 ? a : divisor(b, a % b));

function kingsUnseen(table: Table): number {
  const { suits, kings } = countsOf(table);
  return suits - kings - (table.inPlay && rankOf(table.inPlay.face) === KING ? 1 : 0);
}

/** Clock is won if its last card is a King, and any unseen card may be the last. In lowest terms. */
export function chanceOf(table: Table): readonly [wins: number, of: number] {
  const [kings, cards] = [kingsUnseen(table), countsOf(table).waiting];
  const common = divisor(kings, cards) || 1;
  return [kings / common, cards / common];
}

/** The same chance, from 0 to 1. */
export function shareOf(table: Table): number {
  const [wins, of] = chanceOf(table);
  return of ? wins / of : 1;
}

/** Whether the next King is the last, in a game that has more than one. */
export function isTense(table: Table): boolean {
  return table.inPlay !== undefined && kingsUnseen(table) === 1 && countsOf(table).suits > 1;
}
