// A run is an exposed card with those beneath it that rise one rank at a time.
import { at, type Card, type Deck } from '../../../cards/card.ts';
import type { Move } from '../../../engine/rules.ts';
import { isHour, type Pile, type PileName, pileAt, pileNumber, type Table } from '../../../engine/table.ts';
import { cardNeeded, makeGrandfatherMove } from '../rules.ts';
import { columnsOf, fits } from './columns.ts';
import { shift } from './shift.ts';

/** The card and those on top of it, if they make a run. */
export function runFrom(table: Table, card: Card): Deck | undefined {
  const column = columnsOf(table).find((cards) => cards.includes(card));
  const run = column?.slice(column.indexOf(card));
  return run?.every((above, i) => i === 0 || fits(above, run[i - 1])) ? run : undefined;
}

/** The card that an hour is waiting for. */
export function neededAt(table: Table, hour: PileName): Card | undefined {
  const top = pileAt(table, hour).placed.at(-1)?.face;
  return top && cardNeeded(pileNumber(hour), top);
}

/** The fewest single moves that take a card, with the run on top of it, to a pile; nothing if none can. */
export function runMoves(table: Table, card: Card, to: PileName): readonly Move[] | undefined {
  const run = runFrom(table, card);
  if (!run) return undefined;
  if (isHour(to)) return run.length === 1 && neededAt(table, to) === card ? [makeGrandfatherMove(card, to)] : undefined;
  const columns = columnsOf(table);
  const target = pileNumber(to) - 1;
  return fits(card, at(columns, target).at(-1)) ? shift(columns, run, target) : undefined;
}

/** Every pile that a card, with the run on top of it, can be moved to: its hour first. */
export function targetsOf(table: Table, card: Card): readonly PileName[] {
  const run = runFrom(table, card);
  if (!run) return [];
  const empty = table.piles.filter(({ name, waiting }) => !isHour(name) && waiting.length === 0);
  const takes = ({ name, waiting }: Pile) => {
    // Each spare column doubles what can be moved, which saves the search just where it would be long.
    const roomy = !isHour(name) && run.length <= 2 ** (empty.length - (waiting.length > 0 ? 0 : 1));
    return roomy ? fits(card, waiting.at(-1)?.face) : runMoves(table, card, name) !== undefined;
  };
  const anyEmptyTakes = empty.slice(0, 1).some(takes);
  return table.piles.filter((pile) => (empty.includes(pile) ? anyEmptyTakes : takes(pile))).map((pile) => pile.name);
}
