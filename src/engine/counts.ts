import { FULL_CLOCK, KING, rankOf } from '../cards/card.ts';
import { CENTRE, hourName, isHour, type Pile, pileNumber, type Table } from './table.ts';

/** How far a Clock-like game has come, counted from what is on the table. */
export interface Counts {
  readonly cards: number;
  /** Twelve, or fewer on a small clock. */
  readonly hours: number;
  /** Cards of each rank: four, or fewer in a short game. */
  readonly suits: number;
  /** Placed, or in play. */
  readonly turned: number;
  readonly waiting: number;
  /** Kings in the centre. */
  readonly kings: number;
  /** The hours that hold all their cards. */
  readonly finished: readonly number[];
}

/** A table never changes, and a move is counted by the board, the words and the sound alike. */
const counted = new WeakMap<Table, Counts>();

export function countsOf(table: Table): Counts {
  if (!counted.has(table)) counted.set(table, countUp(table));
  return counted.get(table) as Counts;
}

function countUp({ piles, inPlay, hours = FULL_CLOCK }: Table): Counts {
  const count = (part: (pile: Pile) => readonly unknown[]) => piles.reduce((sum, pile) => sum + part(pile).length, 0);
  const turned = count((pile) => pile.placed) + (inPlay ? 1 : 0);
  const waiting = count((pile) => pile.waiting);
  const suits = (turned + waiting) / (hours + 1);
  const centre = piles.find((pile) => pile.name === hourName(CENTRE));
  const finished = piles.filter((pile) => isHour(pile.name) && pile !== centre && pile.placed.length === suits);
  return {
    cards: turned + waiting,
    hours,
    suits,
    turned,
    waiting,
    kings: centre?.placed.length ?? 0,
    finished: finished.map((pile) => pileNumber(pile.name)),
  };
}

/** Kings that are still face down. */
export function kingsUnseen(table: Table): number {
  const { suits, kings } = countsOf(table);
  return suits - kings - (table.inPlay && rankOf(table.inPlay.face) === KING ? 1 : 0);
}

/** Whether the next King is the last, in a game that has more than one. */
export function isTense(table: Table): boolean {
  return table.inPlay !== undefined && kingsUnseen(table) === 1 && countsOf(table).suits > 1;
}
