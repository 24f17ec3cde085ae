import { KING, rankOf } from '../../cards/card.ts';
import type { Move } from '../../engine/rules.ts';
import { CENTRE, hourName, pileAt, type Table } from '../../engine/table.ts';
import { makeWatchMove } from './rules.ts';

export interface Exchange {
  readonly move: Move;
  readonly hour: number;
  /** The cards face down in that pile, of all that are face down. Not reduced. */
  readonly chance: { readonly wins: number; readonly of: number };
}

/** At Watch's moment of choice: the bottom card of the fullest pile, and the lowest hour on a tie. */
export function bestExchange(table: Table): Exchange | undefined {
  const king = table.inPlay?.face;
  if (!king || rankOf(king) !== KING || pileAt(table, hourName(CENTRE)).waiting.length > 0) return undefined;
  const sizes = table.piles.map((pile) => pile.waiting.length);
  const wins = Math.max(...sizes);
  const hour = sizes.indexOf(wins) + 1;
  return { move: makeWatchMove(king, hour, 0), hour, chance: { wins, of: sizes.reduce((sum, size) => sum + size) } };
}
