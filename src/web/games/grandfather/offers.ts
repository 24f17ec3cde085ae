import { columnsOf } from '../../../analysis/solver/columns.ts';
import { runFrom, targetsOf } from '../../../analysis/solver/runs.ts';
import type { Card } from '../../../cards/card.ts';
import { isHour, type PileName, type Table } from '../../../games/table.ts';

interface Offer {
  /** The lowest card of the part that would move. */
  readonly card: Card;
  readonly to: readonly PileName[];
}

/**
 * Where a card can go, and then the other columns that a longer or shorter part of its run can go to. In a long
 * column the cards lie too close for a finger to pick one out, so the destination chooses the part.
 */
export function offersFor(table: Table, held: Card): readonly Offer[] {
  const column = columnsOf(table).find((cards) => cards.includes(held)) ?? [];
  const run = column.filter((card) => runFrom(table, card));
  if (!run.includes(held)) return [];
  const offers: Offer[] = [{ card: held, to: targetsOf(table, held) }];
  for (const card of run.filter((other) => other !== held)) {
    const free = (pile: PileName) => !isHour(pile) && !offers.some(({ to }) => to.includes(pile));
    offers.push({ card, to: targetsOf(table, card).filter(free) });
  }
  return offers.filter(({ to }) => to.length > 0);
}
