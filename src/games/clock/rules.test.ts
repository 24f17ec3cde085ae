import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PACK } from '../../cards/card.ts';
import { deckDeal, parseDeal } from '../../cards/deal.ts';
import { spotsOf } from '../../engine/changes.ts';
import { countsOf } from '../../engine/counts.ts';
import { legalMoves, outcomeOf, play, startSession, tableOf, undo } from '../../engine/session.ts';
import { GAMES } from '../index.ts';
import { parseGame } from '../names.ts';
import { arrowsOf, loopsOf } from './loops.ts';

function finish(session) {
  const [move] = legalMoves(session);
  return move ? finish(play(session, move)) : session;
}

const start = (game, name, options) => startSession(GAMES[game], parseDeal(name), options);
const faces = (session) => spotsOf(tableOf(session)).flatMap((spot) => spot.face ?? []);

test('nothing shows until the last card dealt is turned', () => {
  const session = start('clock', 'pysol:1');
  expect(faces(session)).toEqual([]);
  expect(faces(play(session, 'turn'))).toEqual(['6H']);
});

test.each([
  ['pysol:1', 49],
  ['pysol:3', 39],
])('%s is lost at the fourth King, after %i cards', (name, turned) => {
  const end = finish(start('clock', name));
  expect(outcomeOf(end)).toBe('lost');
  expect(countsOf(tableOf(end))).toMatchObject({ turned, kings: 4 });
  expect(end.cursor).toBe(turned);
});

test('with any number of suits, a deal is won exactly when its bottom cards form no loop', () => {
  const decks = fc.integer({ min: 1, max: 4 }).chain((suits) => {
    const cards = PACK.filter((_, i) => i % 4 < suits);
    return fc.noBias(fc.shuffledSubarray(cards, { minLength: cards.length }));
  });
  const outcomes = new Set();
  fc.assert(
    fc.property(decks, (deck) => {
      const outcome = outcomeOf(finish(startSession(GAMES.clock, deckDeal(deck))));
      outcomes.add(outcome);
      expect(outcome).toBe(loopsOf(arrowsOf(deck)).length === 0 ? 'won' : 'lost');
    }),
  );
  expect(outcomes.size).toBe(2);
});

test('loops are listed from their lowest hour, in arrow order', () => {
  expect(loopsOf([13, 9, 3, 2, 1, 6, 2, 4, 4, 13, 12, 11])).toEqual([[2, 9, 4], [3], [6], [11, 12]]);
});

test('Peek shows the bottom cards and the Kings, until the clock starts', () => {
  const session = start('peek', 'pysol:1');
  expect(faces(session).sort()).toEqual('JD 2D 9H JC 5D 7H 7C 5H KD KC 9S 5S AD KH KS'.split(' ').sort());
  expect(tableOf(play(session, 'KS>1')).piles[0].waiting[0].face).toBe('KS');
  expect(faces(play(session, 'turn'))).toEqual(['6H']);
});

test('Watch offers each face-down card for an early fourth King, once', () => {
  let session = start('watch', 'pysol:3');
  while (legalMoves(session).length === 1) session = play(session, legalMoves(session)[0]);
  expect(legalMoves(session)).toHaveLength(52 - 39);
  expect(finish(session).moves.filter((move) => move.includes('.'))).toHaveLength(1);
});

test('Ferris Wheel is lost as an occupied hour finishes, or when time runs out', () => {
  const end = finish(start('ferris', 'pysol:1', { riders: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12] }));
  expect([outcomeOf(end), countsOf(tableOf(end)).finished.length]).toEqual(['lost', 1]);
  expect(outcomeOf(play(undo(end), 'timeout'))).toBe('lost');
});

test.each([[[]], [[0]], [[13]], [[1, 1]], [[1.5]]])('riders %j are refused', (riders) => {
  expect(() => start('ferris', '1', { riders })).toThrow('bad-riders');
});

test.each(['Clock Patience', 'travellers', 'hidden-cards', 'Sundial', 'Four of a Kind'])('%s is Clock', (name) => {
  expect(parseGame(name)).toBe('clock');
});
