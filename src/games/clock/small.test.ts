import fc from 'fast-check';
import { expect, it } from 'vitest';
import { KING, PACK, rankOf, SUITS, suitOf } from '../../cards/card.ts';
import { deckDeal, parseDeal } from '../../cards/deal.ts';
import { countsOf } from '../../engine/counts.ts';
import { GAME_IDS } from '../../engine/game-ids.ts';
import { playOut } from '../../engine/play-out.ts';
import { GameError } from '../../engine/rules.ts';
import { getDeal, solve, startGame } from '../../index.ts';
import { GAMES } from '../index.ts';
import { hoursStruck, loopsIn, playClock } from './playout.ts';
import { clock } from './rules.ts';

const packOf = (hours, suits) =>
  PACK.filter((card) => (rankOf(card) <= hours || rankOf(card) === KING) && SUITS.indexOf(suitOf(card)) < suits);

const smallDecks = fc.tuple(fc.integer({ min: 2, max: 11 }), fc.integer({ min: 1, max: 4 })).chain((size) => {
  const pack = packOf(...size);
  return fc.shuffledSubarray(pack, { minLength: pack.length });
});

const orders = (cards) =>
  cards.length === 0 ? [[]] : cards.flatMap((card, i) => orders(cards.toSpliced(i, 1)).map((rest) => [card, ...rest]));

it('a small clock is dealt to its own hours and the centre', () => {
  const table = clock.table(clock.start(packOf(4, 2), {}));
  const piles = table.piles.map(({ waiting }) => waiting.map(({ id }) => id).join());
  expect(piles).toEqual(['0,5', '1,6', '2,7', '3,8', ...Array(8).fill(''), '4,9']);
  expect(countsOf(table)).toMatchObject({ hours: 4, suits: 2, cards: 10, finished: [] });
});

it.each([
  [4, 1],
  [2, 2],
])('with %i hours and %i suits, it is won one time in as many as it has piles', (hours, suits) => {
  const all = orders(packOf(hours, suits));
  expect(all.filter((deck) => playClock(deck).won).length * (hours + 1)).toBe(all.length);
});

it('it has a name, and ends the same by the rules, the playout and the loops', () => {
  fc.assert(
    fc.property(smallDecks, (deck) => {
      let state = clock.start(parseDeal(deckDeal(deck).name).deck, {});
      while (clock.outcome(state) === 'playing') state = clock.play(state, clock.moves(state)[0]);
      const { turned, finished } = countsOf(clock.table(state));
      const playout = playClock(deck);
      expect(playout).toMatchObject({ turned, won: clock.outcome(state) === 'won' });
      expect([loopsIn(deck).length === 0, hoursStruck(deck, playout)]).toEqual([playout.won, finished.length]);
    }),
  );
});

it.each([
  ['a gap in its hours', packOf(4, 2).filter((card) => rankOf(card) !== 2)],
  ['no Kings', packOf(4, 2).filter((card) => rankOf(card) !== KING)],
  ['a card missing', packOf(4, 2).slice(1)],
  ['one hour', packOf(1, 4)],
  ['only Kings', packOf(0, 4)],
])('a deck with %s is refused', (_, deck) => {
  expect(() => getDeal(deckDeal(deck).name)).toThrow(/does not spell a whole deck/);
});

it('only Clock is played on one', () => {
  const deal = deckDeal(packOf(4, 4));
  expect(startGame('clock', deal).table.hours).toBe(4);
  for (const game of GAME_IDS.slice(1)) expect(() => startGame(game, deal)).toThrow(/small clock|all 52 cards/);
  expect(() => playOut(GAMES.watch, deal.deck, {})).toThrow(GameError);
  expect(() => solve('peek', deal)).toThrow(/small clock/);
});
