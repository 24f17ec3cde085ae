import Fraction from 'fraction.js';
import { describe, expect, test } from 'vitest';
import {
  clockWin,
  gamesUntilSure,
  hoursLaw,
  loopsLaw,
  meanOf,
  raceWin,
  turnedLaw,
  watchWin,
  winWithin,
} from './laws.ts';

/** Every order of the ranks of a pack. Suits play no part, so these are equally likely. */
function ordersOf(left, dealt = []) {
  if (left.every((cards) => cards === 0)) return [dealt];
  return left.flatMap((cards, rank) => (cards ? ordersOf(left.with(rank, cards - 1), [...dealt, rank]) : []));
}

/** Takes cards off the piles until one is found empty, and gives the ranks turned. */
function playFrom(start, piles) {
  const turned = [];
  for (let pile = start; piles[pile].length > 0; turned.push(pile)) pile = piles[pile].pop();
  return turned;
}

const spell = (law) => Object.fromEntries([...law].map(([value, chance]) => [value, chance.toFraction()]));

describe.each([
  { ranks: 2, suits: 4 },
  { ranks: 3, suits: 4 },
  { ranks: 3, suits: 3 },
  { ranks: 4, suits: 2 },
  { ranks: 5, suits: 2 },
  { ranks: 7, suits: 1 },
])('every order of $ranks ranks in $suits suits', (pack) => {
  const { ranks, suits } = pack;
  const king = ranks - 1;
  const orders = ordersOf(Array(ranks).fill(suits));
  const deal = (order) => Array.from({ length: ranks }, (_, pile) => order.filter((_, k) => k % ranks === pile));

  function lawOf(measure) {
    const counts = new Map();
    for (const value of orders.map((order) => measure(deal(order)))) counts.set(value, (counts.get(value) ?? 0) + 1);
    return spell([...counts].map(([value, count]) => [value, new Fraction(count, orders.length)]));
  }

  test('Clock', () => {
    const turned = lawOf((piles) => playFrom(king, piles).length);
    expect(spell(turnedLaw(pack))).toEqual(turned);
    expect(clockWin(pack).toFraction()).toBe(turned[ranks * suits]);
    const struck = lawOf((piles) => {
      const home = playFrom(king, piles);
      return piles.filter((_, rank) => rank < king && home.filter((other) => other === rank).length === suits).length;
    });
    expect(spell(hoursLaw(pack))).toEqual(struck);
  });

  test.each([1, king])('Ferris Wheel with %d riders', (riders) => {
    const saved = lawOf((piles) => {
      const turned = playFrom(king, piles);
      return !turned.some((rank) => rank < riders && turned.filter((other) => other === rank).length === suits);
    });
    expect(raceWin(riders).toFraction()).toBe(saved.true);
  });

  test('Watch, by the best of all choices for what the player can see', () => {
    const winsByView = new Map();
    let wins = 0;
    for (const piles of orders.map(deal)) {
      playFrom(king, piles);
      if (piles.flat().length === 0) wins++;
      const view = piles.map((pile) => pile.length).join();
      const choices = piles.flatMap((pile, hour) =>
        pile.map((card, depth) => {
          const after = piles.map((cards) => [...cards]);
          after[hour][depth] = king;
          return Number(playFrom(card, after).length === piles.flat().length);
        }),
      );
      winsByView.set(
        view,
        choices.map((won, i) => won + (winsByView.get(view)?.[i] ?? 0)),
      );
    }
    for (const choices of winsByView.values()) wins += Math.max(0, ...choices);
    expect(watchWin(pack).toFraction()).toBe(new Fraction(wins, orders.length).toFraction());
  });

  test('loops', () => {
    const loops = lawOf((piles) => {
      const isLowestOfLoop = (hour) => {
        let at = piles[hour][0];
        for (let step = 0; step < ranks && at > hour && at !== king; step++) at = piles[at][0];
        return at === hour;
      };
      return [...Array(king).keys()].filter(isLowestOfLoop).length;
    });
    expect(spell(loopsLaw(pack))).toEqual(loops);
  });
});

test('the full pack', () => {
  expect(clockWin().toFraction()).toBe('1/13');
  expect(meanOf(turnedLaw()).toFraction()).toBe('212/5');
  expect(watchWin().toFraction()).toBe('418340488974691403951/1119099404311054366200');
  expect(loopsLaw().get(0).toFraction()).toBe('1/13');
});

test('the wait for a first win', () => {
  expect(winWithin(2, clockWin()).toFraction()).toBe('25/169');
  expect([0.5, 0.9, 0.99].map((sureness) => gamesUntilSure(sureness, clockWin()))).toEqual([9, 29, 58]);
  expect(gamesUntilSure(0.5, raceWin(1))).toBe(1);
});
