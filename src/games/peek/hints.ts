import { at, type Deck, KING, rankOf } from '../../cards/card.ts';
import type { Move } from '../../engine/rules.ts';
import { CENTRE, type Table } from '../../engine/table.ts';
import { goldHours } from '../clock/gold.ts';
import { arrowsOf, type Loop, loopsOf } from '../clock/loops.ts';
import { makePeekMove, peek } from './rules.ts';

/** The fewest exchanges that win. */
export function parOf(deck: Deck): number {
  return loopsOf(arrowsOf(deck)).length;
}

/** Where each hour's bottom card belongs, before the clock has started. */
export function arrowsOn({ piles }: Table): readonly number[] {
  return arrowsOf(piles.flatMap((pile) => pile.waiting[0]?.face ?? []));
}

/** The hours that lead to a King. The nearest come first. */
export function goldOn(table: Table): number[] {
  const arrows = arrowsOn(table);
  const steps = (hour: number): number => (hour === CENTRE ? 0 : 1 + steps(at(arrows, hour - 1)));
  const waits = arrows.map((pile) => [pile]);
  return goldHours(waits, []).sort((a, b) => steps(a) - steps(b));
}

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
