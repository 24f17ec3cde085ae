import { describe, expect, test } from 'vitest';
import { browser, settle } from '../../../tests/tables.ts';
import { ALL_MESSAGES } from '../../locales/all.ts';
import { en } from '../../locales/english.ts';
import { joinSentences } from '../../presenter/scene.ts';
import { shownResult } from '../../records/results.ts';
import { solutionsOf } from '../clock/gold.ts';
import { GRADES } from './grades.ts';
import { presentKingmaker } from './presenter.ts';
import { dayPuzzle, levelPuzzle } from './puzzles.ts';
import { sayNextDay, sharePuzzle } from './results.ts';
import { waitsOf } from './rules.ts';

/** A table as a front end keeps it. `said` is the last answer. */
async function open(asked, { page = browser(), text = en } = {}) {
  const { deal, forks } = asked.day ? dayPuzzle(asked.day) : levelPuzzle(asked.level);
  const controller = await page.open(`kingmaker/${deal.name}`, { options: { forks, ...asked } });
  let held = { snapshot: undefined, selection: {} };
  const table = {
    page,
    controller,
    said: '',
    stored: undefined,
    get scene() {
      return presentKingmaker(
        {
          controller,
          view: controller.view,
          text,
          selection: held.snapshot === controller.view.snapshot ? held.selection : {},
          select: (selection) => (held = { snapshot: controller.view.snapshot, selection }),
          say: (...sentences) => (table.said = joinSentences(sentences)),
        },
        table.stored,
      );
    },
    get hint() {
      return held.selection.hint;
    },
    press(tool, ...hours) {
      if (table.scene.tool !== tool) table.scene.use(tool);
      for (const hour of hours) table.scene.press(hour);
    },
    key: (key) => table.scene.keys.find(({ keys }) => keys.includes(key)).press(key),
    async finish() {
      controller.skip();
      await settle();
    },
  };
  return table;
}

// At level 4, 2 waits for 6 and 7, and the loops are 2 7 and 2 6 10.
const LEVEL_4 = { level: 4 };

describe('teaching', () => {
  test.each([
    [1, '6 waits for itself'],
    [2, '2, 5 and 9 wait for each other'],
    [3, 'Now there are two Kings. 4 shows two cards'],
    [4, 'Loop: 2 to 7 to 2. Loop: 2 to 6 to 10 to 2.'],
  ])('lesson %i names its own idea', async (level, words) =>
    expect(joinSentences((await open({ level })).scene.situation())).toContain(words),
  );

  test('the first level of each grade teaches its idea, and the second does not', async () => {
    for (const [i, { firstLevel }] of GRADES.entries()) {
      expect((await open({ level: firstLevel })).scene.focus).toEqual({ ...en.kingmaker.ideas[i], idea: i + 1 });
      expect((await open({ level: firstLevel + 1 })).scene.title).toBe('Turn every hour gold');
    }
  });
});

describe('tracing', () => {
  test('each step says where the path can go, and a path that closes is kept without its tail', async () => {
    const table = await open(LEVEL_4);
    table.press('trace', 2);
    expect(table.said).toMatch(/^2 o'clock waits for [67] and [67]. Follow a card. .*7.* wait for it.$/);
    table.press('trace', 6);
    expect(table.said).toBe("6 o'clock waits for 10. So far: 2 to 6.");
    table.press('trace', 10, 2);
    expect(table.said).toBe('This loop is kept. One of its hours needs a King. Loop: 2 to 6 to 10 to 2.');
    table.press('trace', 10, 2, 7, 2);
    expect(table.said).toContain('It crosses your other loops at 2.');
    expect(table.scene.kept).toEqual([
      [2, 6, 10],
      [2, 7],
    ]);
    expect(table.scene.label(2)).toMatch(/, on 2 kept loops$/);
  });

  test('a press on the end steps back, and one on an hour that the path cannot reach starts afresh', async () => {
    const table = await open(LEVEL_4);
    table.press('trace', 2, 6, 10, 10);
    expect(table.scene.path).toEqual([2, 6]);
    table.press('trace', 7);
    expect(table.scene.path).toEqual([7]);
  });

  test('a loop traced again from another hour is kept once', async () => {
    const table = await open(LEVEL_4);
    table.press('trace', 2, 7, 2, 7, 2, 7);
    expect(table.scene.kept).toEqual([[2, 7]]);
  });

  test('a King breaks a loop, and taking it back brings the loop back', async () => {
    const table = await open(LEVEL_4);
    table.press('trace', 2, 7, 2);
    table.press('crown', 7);
    expect(table.scene.kept).toEqual([]);
    table.press('crown', 7);
    expect(table.scene.kept).toEqual([[2, 7]]);
  });

  test('a loop is chosen and rubbed out by keys, and the others keep their marks', async () => {
    const table = await open(LEVEL_4);
    table.press('trace', 2, 7, 2, 2, 6, 10, 2);
    table.key('o');
    table.key('e');
    expect(table.scene.marks.loops).toEqual([[], [2, 6, 10]]);
  });

  test('loops and crosses are saved with the round, and spoil nothing', async () => {
    const first = await open(LEVEL_4);
    first.press('trace', 2, 7, 2);
    first.press('ruleOut', 7);
    await settle();
    const table = await open(LEVEL_4, { page: first.page.tab() });
    expect(table.scene.marks).toEqual({ loops: [[2, 7]], ruledOut: [7] });
    table.press('crown', 2);
    await table.finish();
    expect(table.scene.title).toBe('Flawless!');
  });

  test('notes that hold no loop of this puzzle are passed over', async () => {
    const table = await open(LEVEL_4);
    table.controller.amend({ notes: { loops: [2, 6, 0, 99, 0, 7, 2, 0, 3], ruledOut: 'all', story: 5 } });
    expect([table.scene.kept, table.scene.marks.ruledOut]).toEqual([[[2, 7]], []]);
  });
});

describe('coming back', () => {
  test('a puzzle with a kept loop and no King yet is the one in progress', async () => {
    const table = await open(LEVEL_4);
    table.press('trace', 2, 7, 2);
    await settle();
    expect((await table.page.tab().open('kingmaker')).round.id).toBe(table.controller.round.id);
  });

  test('a level in progress resumes with its own cards, whichever deal the level now is', async () => {
    const page = browser();
    const begun = await page.open('kingmaker/37000530', { options: { level: 37 } });
    begun.play('K>1');
    await settle();
    const { controller } = await open({ level: 37 }, { page: page.tab() });
    expect(controller.round.session).toMatchObject({ deal: { name: '37000530' }, moves: ['K>1'] });
  });

  test("a level's result is its best, also among rounds with other cards", async () => {
    const table = await open(LEVEL_4);
    table.press('crown', 7, 7, 2);
    await table.finish();
    const [first] = table.page.history();
    const better = { ...first, id: 'better', deal: '7', origin: 'replay', score: { ...first.score, takenBack: 0 } };
    expect(shownResult([first, better], first)).toBe(better);
  });
});

describe('hints', () => {
  test.each(Object.entries(ALL_MESSAGES))('in %s, they lead to the end of a Sunday', async (_, text) => {
    const table = await open({ level: 51 }, { text });
    for (let asked = 0; table.scene.hint && asked < 40; asked++) {
      table.scene.hint();
      expect(table.said).not.toMatch(/undefined|NaN/);
      if (table.hint.advice === 'crown') table.press('crown', ...table.hint.hours);
    }
    expect(table.scene.puzzle.dark).toEqual([]);
  });

  test('hearing again which King to place costs nothing, and takes up the crown', async () => {
    const table = await open(LEVEL_4);
    table.scene.use('trace');
    table.scene.hint();
    table.scene.hint();
    expect([table.scene.title, table.scene.tool, table.controller.view.notes.hints]).toEqual(['Crown 2', 'crown', 1]);
  });
});

describe("a day's ending", () => {
  const DAY = { day: 20270104 };
  const [[RIGHT]] = solutionsOf(waitsOf(dayPuzzle(DAY.day).deal.deck, GRADES[0].forks));
  const WRONG = (RIGHT % 12) + 1;
  const shared = ({ page }) =>
    sharePuzzle(
      page.history().findLast(({ outcome }) => outcome === 'won'),
      en,
    );

  test('it gives the Kings placed, the hints and the time, and the shared row tells them in order', async () => {
    const table = await open(DAY);
    table.press('crown', WRONG);
    table.controller.undo();
    table.scene.hint();
    await table.page.timers.pass(187_000);
    table.press('crown', RIGHT);
    await table.finish();
    expect(table.scene.figures).toEqual([
      ['Kings placed', '2 for 1'],
      ['Hints', '1'],
      ['Time', '3:07'],
    ]);
    expect(shared(table)).toBe('No. 369 · Solved with 1 hint and 1 King taken back · 3:07\n👑❌💡👑');
  });

  test('hints, wrong Kings and time all go on through Replay', async () => {
    const table = await open(DAY);
    table.scene.hint();
    table.press('crown', WRONG, WRONG, WRONG);
    await table.page.timers.pass(60_000);
    table.controller.replay();
    expect(table.scene.kept).toEqual([]);
    await table.page.timers.pass(5000);
    table.press('crown', RIGHT);
    await table.finish();
    expect(table.scene.detail).toBe('With 1 hint and 2 Kings taken back.');
    expect(shared(table)).toBe('No. 369 · Solved with 1 hint and 2 Kings taken back · 1:05\n💡👑❌👑❌👑');
  });

  test('a replay ends on the first result, and says so', async () => {
    const table = await open(DAY);
    table.scene.hint();
    table.press('crown', RIGHT);
    await table.finish();
    table.controller.replay();
    table.press('crown', RIGHT);
    await table.finish();
    const history = table.page.history();
    table.stored = shownResult(history, history.at(-1));
    expect(table.scene).toMatchObject({ title: 'Solved!', detail: `With 1 hint. ${en.kingmaker.firstResult}` });
  });

  test("the next puzzle comes at the player's midnight", () =>
    expect(
      [new Date(2027, 0, 9, 16, 47, 30), new Date(2027, 0, 10, 23, 59, 59)].map((now) => sayNextDay(now, en)),
    ).toEqual(['The next is in 7 h 13 min, at grade 7.', 'The next is in 1 min, at grade 1.']));
});
