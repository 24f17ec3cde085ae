// A run is an exposed card with those beneath it that rise one rank at a time.
import { at, type Card, type Deck } from '../../cards/card.ts';
import type { Move } from '../../games/game.ts';
import { cardNeeded, makeGrandfatherMove } from '../../games/grandfather.ts';
import { isHour, type PileName, pileAt, pileNumber, type Table } from '../../games/table.ts';
import { type Columns, columnName, columnsAfter, columnsOf, fits } from './columns.ts';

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

/** Breadth first, moving only the run's own cards. They may rest on the way in empty columns and on other cards. */
function shift(start: Columns, run: Deck, target: number): Move[] | undefined {
  const isSpare = (column: number) => column !== target && at(start, column).length === 0;
  const keyOf = (columns: Columns) => {
    const spares = columns.filter((_, column) => isSpare(column)).map(String);
    return [...columns.filter((_, column) => !isSpare(column)), ...spares.sort()].join('/');
  };
  const height = at(start, target).length + run.length;
  const seen = new Set([keyOf(start)]);
  const queue = [{ columns: start, moves: [] as Move[] }];
  for (const { columns, moves } of queue) {
    if (at(columns, target).length === height) return moves;
    for (const card of run.filter((member) => columns.some((cards) => cards.at(-1) === member))) {
      for (const [column, cards] of columns.entries()) {
        if (!fits(card, cards.at(-1))) continue;
        const next = columnsAfter(columns, card, columnName(column));
        const key = keyOf(next);
        if (seen.has(key)) continue;
        seen.add(key);
        queue.push({ columns: next, moves: [...moves, makeGrandfatherMove(card, columnName(column))] });
      }
    }
  }
  return undefined;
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
