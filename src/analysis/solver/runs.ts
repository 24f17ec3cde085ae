// A run is an exposed card with those beneath it that rise one rank at a time.
import { at, type Card, type Deck } from '../../cards/card.ts';
import type { Move } from '../../games/game.ts';
import { COLUMNS, cardNeeded, makeGrandfatherMove } from '../../games/grandfather.ts';
import { isHour, type PileName, pileAt, pileNumber, type Table } from '../../games/table.ts';
import { type Columns, columnName, columnsOf, fits } from './columns.ts';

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

/** The column of each card of a run, and the move that brought them there. */
interface Stage {
  readonly places: readonly number[];
  readonly last?: { readonly from: Stage; readonly card: number };
}

function movesTo({ places, last }: Stage, run: Deck): Move[] {
  if (!last) return [];
  return [...movesTo(last.from, run), makeGrandfatherMove(at(run, last.card), columnName(at(places, last.card)))];
}

/** Breadth first, moving only the run's own cards. They may rest on the way in empty columns and on other cards. */
function shift(columns: Columns, run: Deck, target: number): Move[] | undefined {
  const source = columns.findIndex((cards) => cards.includes(at(run, 0)));
  const beneath = columns.map((cards) => cards.findLast((card) => !run.includes(card)));
  const takes = run.map((card) => beneath.map((exposed) => fits(card, exposed)));
  // Empty columns other than the target are alike: a key says only which cards share one.
  const isSpare = beneath.map((card, column) => !card && column !== target);
  const keyOf = (places: readonly number[]) =>
    places.reduce(
      (key, place, i) => key * 10 + (isSpare[place] ? COLUMNS + Number(places[i - 1] === place) : place),
      0,
    );

  const first: Stage = { places: run.map(() => source) };
  const seen = new Set([keyOf(first.places)]);
  const queue = [first];
  for (const from of queue) {
    if (from.places.every((place) => place === target)) return movesTo(from, run);
    const tops = columns.map((_, column) => from.places.lastIndexOf(column));
    const spare = tops.findIndex((top, column) => top < 0 && isSpare[column]);
    for (const card of tops.filter((top) => top >= 0)) {
      for (let column = 0; column < COLUMNS; column++) {
        const top = at(tops, column);
        const open = top >= 0 ? top === card - 1 : isSpare[column] ? column === spare : at(takes, card)[column];
        if (!open) continue;
        const places = from.places.with(card, column);
        const key = keyOf(places);
        if (!seen.has(key)) queue.push({ places, last: { from, card } });
        seen.add(key);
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

/** Every pile that a card, with the run on top of it, can be moved to: its hour first. */
export function targetsOf(table: Table, card: Card): readonly PileName[] {
  const run = runFrom(table, card);
  if (!run) return [];
  const empty = columnsOf(table).filter((cards) => cards.length === 0).length;
  const accepting = table.piles.filter(({ name, waiting }) => {
    // Each spare column doubles what can be moved, which saves the search just where it would be long.
    const roomy = !isHour(name) && run.length <= 2 ** (waiting.length > 0 ? empty : empty - 1);
    return roomy ? fits(card, waiting.at(-1)?.face) : runMoves(table, card, name);
  });
  return accepting.map((pile) => pile.name);
}
