import { expect, test } from 'vitest';
import { type Card, PACK } from '../../cards/card.ts';
import { playMove } from '../../engine/rules.ts';
import { en } from '../../locales/english.ts';
import { narrateGrandfatherMove } from './narration.ts';
import { grandfather } from './rules.ts';

const columns: Card[][] = [['KS', '8D', '7S'], ['9C'], ['5S', '4S', '3S'], [], [], [], [], []];
const start = { ...grandfather.start(PACK, {}), columns };
const tableAfter = (moves: string[]) =>
  grandfather.table(moves.reduce((now, move) => playMove(grandfather, now, move), start));

test.each([
  [
    [],
    ['7S>h9'],
    "Seven of Spades to 9 o'clock. 9 o'clock needs the Eight of Spades. Column 1 shows the Eight of Diamonds.",
  ],
  [['3S>h5', '4S>h5'], ['5S>h5'], "Five of Spades to 5 o'clock. 5 o'clock is finished. Column 3 is empty."],
  [[], ['7S>c4', '8D>c2', '7S>c2'], 'Eight of Diamonds and 1 more to column 2. Column 1 shows the King of Spades.'],
])('after %j, %j is narrated', (earlier, moves, said) => {
  expect(narrateGrandfatherMove(tableAfter(earlier), tableAfter([...earlier, ...moves]), en)).toBe(said);
});
