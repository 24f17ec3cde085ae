import { expect, test } from 'vitest';
import { at } from '../../cards/card.ts';
import { numberedDeck } from '../../cards/shuffle.ts';
import { playMove } from '../../engine/rules.ts';
import { bestExchange } from './hints.ts';
import { parseWatchMove, watch } from './rules.ts';

test('advice comes only at the choice, and wins as often as it says', () => {
  let [wins, promised, variance] = [0, 0, 0];
  for (let deal = 1; deal <= 1000; deal++) {
    let state = watch.start(numberedDeck(deal), {});
    let advised = false;
    while (watch.outcome(state) === 'playing') {
      const first = at(watch.moves(state), 0);
      const table = watch.table(state);
      const best = bestExchange(table);
      if (Boolean(best) !== Boolean(parseWatchMove(first))) expect.fail(`Deal ${deal}, before ${first}`);
      if (best) {
        const sizes = table.piles.map((pile) => pile.waiting.length);
        expect(parseWatchMove(best.move)).toEqual({ hour: best.hour, depth: 0 });
        expect(sizes.findIndex((size) => size >= best.chance.wins)).toBe(best.hour - 1);
        expect(sizes.filter((size) => size > best.chance.wins)).toEqual([]);
        const chance = best.chance.wins / best.chance.of;
        promised += chance;
        variance += chance * (1 - chance);
        advised = true;
      }
      state = playMove(watch, state, best?.move ?? first);
    }
    if (advised && watch.outcome(state) === 'won') wins++;
  }
  expect(Math.abs(wins - promised)).toBeLessThan(3 * Math.sqrt(variance));
});
