import { type Card, type Deck, rankOf } from '../../../cards/card.ts';
import { isHour, type PileName, type Table } from '../../../engine/table.ts';

/** The eight columns, exposed card last. They settle the whole position: every other card is at its hour. */
export type Columns = readonly Deck[];

export function columnsOf({ piles }: Table): Columns {
  return piles.filter((pile) => !isHour(pile.name)).map((pile) => pile.waiting.flatMap((card) => card.face ?? []));
}

/** From 0, for `c1`. */
export function columnName(column: number): PileName {
  return `c${column + 1}`;
}

/** Whether a card may be laid on this one, or on an empty column. */
export function fits(card: Card, exposed: Card | undefined): boolean {
  return !exposed || rankOf(exposed) === rankOf(card) + 1;
}
