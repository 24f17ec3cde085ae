import { at, type Card, type Deck } from '../cards/card.ts';

/** `h1` to `h12` are the hours and `h13` the centre; `c1` onwards are columns. */
export type PileName = `h${number}` | `c${number}`;

export interface TableCard {
  /** Its place in the dealt deck. It follows one card from table to table, and gives nothing away. */
  readonly id: number;
  /** Absent while the card is face down. */
  readonly face?: Card;
}

export interface Pile {
  readonly name: PileName;
  /** Cards that have yet to go home, bottom card first. */
  readonly waiting: readonly TableCard[];
  /** Cards that have come home here, earliest first. */
  readonly placed: readonly TableCard[];
}

export interface CardInPlay extends TableCard {
  readonly face: Card;
  readonly from: PileName;
}

/** All that a player can see. */
export interface Table {
  readonly piles: readonly Pile[];
  readonly inPlay?: CardInPlay;
  /** Only on a small clock: how many hours it has. The piles of the later hours are empty. */
  readonly hours?: number;
}

export const HOURS: readonly number[] = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];
/** The pile that takes the Kings. */
export const CENTRE = 13;

export function hourName(hour: number): PileName {
  return `h${hour}`;
}

/** The hour of `h7`, or the column of `c3`. */
export function pileNumber(name: PileName): number {
  return Number(name.slice(1));
}

export function isHour(name: PileName): boolean {
  return name.startsWith('h');
}

export function pileAt(table: Table, name: PileName): Pile {
  const pile = table.piles.find((candidate) => candidate.name === name);
  if (!pile) throw new RangeError(`No pile ${name} on this table`);
  return pile;
}

export function faceUp(deck: Deck, id: number): TableCard {
  return { id, face: at(deck, id) };
}

/** The same table with its waiting cards turned up, or only those picked. */
export function reveal(table: Table, deck: Deck, pick: (card: Card, depth: number) => boolean = () => true): Table {
  const show = (card: TableCard, depth: number) => (pick(at(deck, card.id), depth) ? faceUp(deck, card.id) : card);
  return { ...table, piles: table.piles.map((pile) => ({ ...pile, waiting: pile.waiting.map(show) })) };
}
