import { at, type Deck, KING, rankOf } from '../cards/card.ts';
import type { Move } from '../games/game.ts';
import { makePeekMove, peek } from '../games/peek.ts';
import type { Table } from '../games/table.ts';
import { arrowsOf, type Loop, loopsOf } from './loops.ts';

/** The loops that Peek's table shows. Once the clock has started it shows none. */
export function loopsOnTable({ piles }: Table): readonly Loop[] {
  const bottomCards = piles.flatMap((pile) => pile.waiting[0]?.face ?? []);
  return bottomCards.length === piles.length ? loopsOf(arrowsOf(bottomCards)) : [];
}

/**
 * An exchange that removes a loop, if one is left. Any King will do: should it come from the bottom of
 * another hour, that hour now leads through the opened loop to the centre.
 */
export function bestPeekMove(table: Table): Move | undefined {
  const [loop] = loopsOnTable(table);
  if (!loop) return undefined;
  const kings = table.piles.flatMap((pile) =>
    pile.waiting.flatMap(({ face }, depth) => (face && rankOf(face) === KING ? [{ face, depth }] : [])),
  );
  // A King from higher up changes only one arrow, which is easier to follow.
  const king = kings.find(({ depth }) => depth > 0) ?? at(kings, 0);
  return makePeekMove(king.face, at(loop, 0));
}

/** The fewest exchanges after which the clock comes out. */
export function solvePeek(deck: Deck): Move[] {
  const moves: Move[] = [];
  for (let state = peek.start(deck, {}); ; ) {
    const move = bestPeekMove(peek.table(state));
    if (!move) return moves;
    moves.push(move);
    state = peek.play(state, move);
  }
}
