import { type Card, KING, rankOf } from '../cards/card.ts';
import type { PileName, Table } from './table.ts';

/** Where a card is, and its face if that can be seen. */
export interface Spot {
  readonly pile: PileName;
  readonly part: 'waiting' | 'placed' | 'inPlay';
  /** From 0, for the bottom waiting card or the earliest placed one. */
  readonly depth: number;
  readonly face: Card | undefined;
}

export interface Change {
  readonly id: number;
  readonly from: Spot;
  readonly to: Spot;
}

/** Each card's spot, by its id. */
export function spotsOf({ piles, inPlay }: Table): readonly Spot[] {
  const spots: Spot[] = [];
  for (const pile of piles) {
    for (const part of ['waiting', 'placed'] as const)
      for (const [depth, { id, face }] of pile[part].entries()) spots[id] = { pile: pile.name, part, depth, face };
    if (inPlay?.from === pile.name)
      spots[inPlay.id] = { pile: pile.name, part: 'inPlay', depth: pile.waiting.length, face: inPlay.face };
  }
  return spots;
}

/** What differs between two tables of one deal. Motion, sound and narration all start from this. */
export function changesBetween(before: Table, after: Table): readonly Change[] {
  const earlier = spotsOf(before);
  return spotsOf(after).flatMap((to, id) => {
    const from = earlier[id];
    const same =
      !from || (from.pile === to.pile && from.part === to.part && from.depth === to.depth && from.face === to.face);
    return same ? [] : [{ id, from, to }];
  });
}

/** Whether a King was turned up between two tables. */
export function turnedKing(before: Table, after: Table): boolean {
  return changesBetween(before, after).some(
    ({ from, to }) => from.part === 'waiting' && to.part !== 'waiting' && to.face && rankOf(to.face) === KING,
  );
}
