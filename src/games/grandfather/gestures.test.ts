import { expect, test } from 'vitest';
import { browser, settle } from '../../../tests/tables.ts';
import { en as messages } from '../../locales/english.ts';
import { drop, press } from './gestures.ts';
import { describeTable, narrateGrandfatherMove, pileLabel } from './narration.ts';
import { parseGrandfatherMove } from './rules.ts';
import { columnsOf } from './solver/columns.ts';
import { hintFrom, planOf } from './solver/plan.ts';
import { solveGrandfather } from './solver/solve.ts';

const say = messages.grandfather;
/** Its columns end 3C AH 5S 7S KH 7D 5H 6D. */
const TRAP = 'pysol:49';
/** Column 2 ends 7C 6H, column 1 ends 8S, and column 6 ends 7D. */
const RUN = 'pysol:4';

/** `tap` takes a pile, and how many cards lie on the one that is pressed. It gives what is then announced. */
async function deal(name) {
  const controller = await browser().open(`grandfather/${name}`);
  const snapshot = () => controller.view.snapshot;
  let gesture = {};
  function tap(pile, above = 0) {
    const card = pile.startsWith('c') ? columnsOf(snapshot().table)[pile.slice(1) - 1].at(-1 - above) : undefined;
    gesture = press(snapshot(), gesture, pile, card, say) ?? {};
    if (!gesture.moves) return gesture.words;
    controller.play(...gesture.moves);
    return narrateGrandfatherMove(snapshot().before, snapshot().table, messages);
  }
  return { controller, snapshot, tap, label: (pile) => pileLabel(snapshot().table, pile, messages) };
}

test('a card says where it can go, and an hour where its card lies', async () => {
  const { tap } = await deal(TRAP);
  expect(tap('c1')).toBe('The Three of Clubs cannot move.');
  expect(tap('c8')).toBe("Six of Diamonds can go to 8 o'clock, column 4 and column 6.");
  tap('c4');
  tap('c8');
  expect(tap('c8')).toContain("Three of Spades to 5 o'clock.");
  expect(tap('h5')).toBe("5 o'clock needs the Four of Spades. It is in column 3, under 2 cards.");
});

test('an Ace follows a King on the dial, and in the columns suits are free but a King never goes on an Ace', async () => {
  const { snapshot, label } = await deal(TRAP);
  expect(label('h4')).toBe("4 o'clock needs the Ace of Diamonds.");
  expect(drop(snapshot(), 'KH', 'c2', say)).toEqual({ words: 'The King of Hearts cannot go to column 2.' });
  expect(drop(snapshot(), '6D', 'c4', say)).toEqual({ moves: ['6D>c4'] });
});

test('whichever card of a run is pressed, the destination chooses how much of it moves', async () => {
  const { tap, label } = await deal(RUN);
  expect(tap('c2')).toBe('Six of Hearts can go to column 6. Seven of Clubs can go to column 1.');
  tap('c1');
  expect(label('c1')).toContain(': Six of Hearts, on Seven of Clubs, on Eight of Spades');
  tap('c1', 1);
  tap('c6');
  expect(label('c6')).toContain(': Six of Hearts, on Seven of Diamonds');
  expect(label('c1')).toContain(': Seven of Clubs');
});

test('nothing moves in a game that has been given up', async () => {
  const { controller, snapshot, tap } = await deal('pysol:424');
  tap('c1');
  tap('c2');
  controller.giveUp();
  await settle();
  expect(snapshot().outcome).toBe('lost');
  for (let column = 1; column <= 8; column++) expect(tap(`c${column}`)).toMatch(/cannot move\.$/);
});

test('a blind player wins with the column keys, from the hints and the table as they are read out', async () => {
  const { snapshot, tap } = await deal(TRAP);
  const plan = planOf(snapshot().table, solveGrandfather(snapshot().table).moves);
  const heard = new Set();
  while (!snapshot().finishing) {
    const table = describeTable(snapshot().table, messages).join(' ');
    expect(heard.has(table), 'hints must not circle').toBe(false);
    heard.add(table);
    const hint = parseGrandfatherMove(hintFrom(plan, snapshot().table));
    const [, card, column] = /Move the (.*) to (?:column (\d))?/.exec(say.hint(hint.card, hint.to));
    const [, from] = new RegExp(`Column (\\d): ${card}`).exec(table);
    expect(tap(`c${from}`)).toContain(`${card} can go to`);
    expect(tap(`c${column ?? from}`)).toMatch(new RegExp(`^${card} to`));
  }
  expect(heard.size).toBeGreaterThan(3);
  expect([...heard][0]).toMatch(/Column 8: Six of Diamonds, on Three of Spades.*12 o'clock needs the Ten/);
});
