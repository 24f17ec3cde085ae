import fc from 'fast-check';
import { expect, test } from 'vitest';
import { at, type Deck, PACK, rankOf, suitOf } from '../../cards/card.ts';
import { numberedDeck } from '../../cards/shuffle.ts';
import { type Move, playMove } from '../../engine/rules.ts';
import { arrowsOf, loopsOf } from '../clock/loops.ts';
import { TURN } from '../clock/rules.ts';
import { bestPeekMove, loopsOnTable, solvePeek } from './hints.ts';
import { peek } from './rules.ts';

const decks = fc.integer({ min: 1 }).map(numberedDeck);
const after = (deck: Deck, moves: readonly Move[]) =>
  moves.reduce((state, move) => playMove(peek, state, move), peek.start(deck, {}));

function outcomeAfter(deck: Deck, exchanges: readonly Move[]) {
  let state = after(deck, [...exchanges, TURN]);
  while (peek.outcome(state) === 'playing') state = peek.play(state, at(peek.moves(state), 0));
  return peek.outcome(state);
}

test('one exchange for each loop wins', () => {
  fc.assert(
    fc.property(decks, (deck) => {
      const moves = solvePeek(deck);
      expect(moves).toHaveLength(loopsOf(arrowsOf(deck)).length);
      expect(outcomeAfter(deck, moves)).toBe('won');
    }),
  );
});

test('no exchange removes two loops, so par cannot be beaten', () => {
  fc.assert(
    fc.property(decks, (deck) => {
      const exchanges = peek.moves(after(deck, [])).filter((move) => move !== TURN);
      const left = exchanges.map((move) => loopsOnTable(peek.table(after(deck, [move]))).length);
      expect(Math.min(...left)).toBe(Math.max(0, solvePeek(deck).length - 1));
    }),
    { numRuns: 20 },
  );
});

test.each([1, 4])('twelve loops are opened with only %i Kings', (suits) => {
  const deck = [...'CDHS'.slice(0, suits)].flatMap((suit) => PACK.filter((card) => suitOf(card) === suit));
  expect(deck.slice(0, 12).map(rankOf)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]);
  expect(solvePeek(deck)).toHaveLength(12);
  expect(outcomeAfter(deck, solvePeek(deck))).toBe('won');
});

test('there is no advice once the clock has started', () => {
  expect(bestPeekMove(peek.table(after(PACK, [])))).toBeDefined();
  expect(bestPeekMove(peek.table(after(PACK, [TURN])))).toBeUndefined();
});
