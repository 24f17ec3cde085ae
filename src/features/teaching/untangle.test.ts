import { expect, test } from 'vitest';
import { numberedDeck } from '../../cards/shuffle.ts';
import { arrowsOf, loopsOf } from '../../games/clock/loops.ts';
import { playClock } from '../../games/clock/playout.ts';
import { untangle } from './untangle.ts';

test('every pile has room of its own, one column from its target, and a win is one tree', () => {
  for (let deal = 1; deal <= 100; deal++) {
    const arrows = arrowsOf(numberedDeck(deal));
    const places = untangle(arrows, loopsOf(arrows));
    expect(places.size).toBe(13);
    for (const [pile, place] of places) {
      const near = [...places.values()].filter(
        ({ depth, row }) => depth === place.depth && Math.abs(row - place.row) < 0.99,
      );
      expect(near).toEqual([place]);
      if (place.depth > 0) expect(places.get(arrows[pile - 1]).depth).toBe(place.depth - 1);
    }
    expect([...places.values()].every(({ root }) => root === 13)).toBe(playClock(numberedDeck(deal)).won);
  }
});
