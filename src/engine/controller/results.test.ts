import { describe, expect, it } from 'vitest';
import { browser, cursorOf, idOf, settle, turn } from '../../../tests/tables.ts';
import { en } from '../../locales/english.ts';
import { albumOf } from '../../records/album.ts';
import { sayResult } from '../../records/result-words.ts';
import { resultOf } from '../../records/results.ts';
import { statisticsOf } from '../../records/statistics.ts';

describe('an ending', () => {
  it('is shown only once it is stored', async () => {
    const { open, history } = browser();
    const table = await open('clock/pysol:6');
    const stored = [];
    table.subscribe(({ snapshot }) => snapshot.over && stored.push(history().length));
    await turn(table);
    expect(stored).toEqual([1]);
  });

  it('counts once, however often it is undone and played again', async () => {
    const { open, history } = browser();
    const table = await open('clock/pysol:12');
    await turn(table);
    table.undo();
    await turn(table);
    expect([table.view.snapshot.over, history().length]).toEqual([true, 1]);
  });

  it('stays out of the headline figures when it is a replay', async () => {
    const { open, history, timers } = browser();
    const table = await open('clock/pysol:150');
    await turn(table);
    await timers.pass(1);
    table.replay();
    await turn(table);
    expect(statisticsOf(history())).toMatchObject({ played: 1, won: 1, byOrigin: { length: 2 } });
  });

  it('is the result, and earns its face, after a Replay of an unfinished round', async () => {
    const { open, history } = browser();
    const table = await open('clock/daily:2027-03-04');
    await turn(table, 1);
    table.replay();
    await turn(table);
    expect(statisticsOf(history())).toMatchObject({ played: 1, won: 1 });
    expect(albumOf(history(), '2027-03-04').found).toBe(1);
  });

  it('stays the result when the clock is set back before a replay', async () => {
    const { open, history, timers } = browser();
    const table = await open('clock/pysol:6');
    await turn(table);
    const first = idOf(table);
    timers.setClock(-300_000);
    table.replay();
    await turn(table);
    expect([statisticsOf(history()).played, resultOf(history()).id]).toEqual([1, first]);
  });

  it('is a replay if another round of the deal ended first, and the table says so', async () => {
    const { open, history } = browser();
    const table = await open('clock/pysol:6');
    await turn(table, 12);
    const earlier = idOf(table);
    table.replay();
    await turn(table);
    const resumed = await open('clock/pysol:6', { id: earlier });
    await turn(resumed);
    expect([resultOf(history()).id, resumed.view.snapshot.round.origin]).toEqual([idOf(table), 'replay']);
  });

  it('stands when the game is then played differently, which is a replay with help', async () => {
    const { open, history, timers } = browser();
    const table = await open('watch/49');
    while (table.moves.length === 1) await turn(table, 1);
    const choice = cursorOf(table);
    table.play(table.moves.find((move) => move.endsWith('>2.2')));
    await turn(table);
    await timers.pass(1);
    table.seek(choice);
    await turn(table);
    expect(history()).toMatchObject([
      { outcome: 'lost', origin: 'chosen', helped: false },
      { outcome: 'won', origin: 'replay', helped: true, id: idOf(table) },
    ]);
  });
});

describe('a dead end', () => {
  async function lostPeek() {
    const page = browser();
    const table = await page.open('peek/7');
    table.play('turn');
    await page.timers.pass(3000);
    return { ...page, table };
  }

  it('is no result, comes back, and a win after going back is a win with help', async () => {
    const { open, timers, history } = await lostPeek();
    const table = await open('peek');
    expect([table.view.snapshot.deadEnd, history()]).toEqual([true, []]);
    table.undo();
    await turn(table);
    await timers.pass(3000);
    expect(history()).toMatchObject([{ outcome: 'won', helped: true, score: { exchanges: 2, par: 2 } }]);
  });

  it('is a loss when the player gives up', async () => {
    const { table, history } = await lostPeek();
    table.giveUp();
    await settle();
    expect([table.view.snapshot.over, history()]).toMatchObject([true, [{ outcome: 'lost' }]]);
  });

  it.each([
    ['grandfather/pysol:424', '2C>c2'],
    ['peek/7', 'turn'],
  ])('is still there after a move in another deal: %s', async (link, move) => {
    const { open, timers, history } = browser();
    const table = await open(link);
    table.play(move);
    await timers.pass(3000);
    table.newDeal();
    table.play(table.moves[0]);
    await timers.pass(3000);
    expect(history()[0]).toMatchObject({ status: 'abandoned', outcome: 'playing' });
    table.back();
    await table.settled();
    expect([table.view.snapshot, table.canUndo]).toMatchObject([{ deadEnd: true, over: false }, true]);
  });

  it.each(['368', 'pysol:2893'])('as dealt is nobody’s loss: %s', async (deal) => {
    const { open, history } = browser();
    const table = await open(`grandfather/${deal}`);
    expect(table.view.snapshot).toMatchObject({ deadEnd: true, outcome: 'playing' });
    table.giveUp();
    table.newDeal();
    await turn(table, 1);
    expect(history()).toEqual([]);
  });
});

describe('help', () => {
  it('is undoing a choice that showed a hidden card, and not undoing a plain move', async () => {
    const table = await browser().open('watch/10');
    while (table.moves.length === 1) await turn(table, 1);
    table.undo();
    table.redo();
    expect(table.view.helped).toBe(false);
    table.play(table.moves[0]);
    table.undo();
    expect(table.view.helped).toBe(true);
  });

  it('goes with the result across Replay, and a later replay does not change that', async () => {
    const { open, timers, history } = browser();
    const table = await open('peek/7');
    table.hint();
    table.play('turn');
    await timers.pass(3000);
    for (const helped of [true, false]) {
      table.replay();
      await turn(table);
      await timers.pass(3000);
      expect(table.view).toMatchObject({ helped, snapshot: { outcome: 'won' } });
      expect(resultOf(history())).toMatchObject({ helped: true, notes: { hints: 1, takenBack: 1 } });
    }
  });

  it('goes with the result when it was taken in a later round of the deal', async () => {
    const { open, timers, history } = browser();
    const table = await open('peek/7');
    await turn(table, 1);
    const earlier = idOf(table);
    table.replay();
    table.hint();
    const resumed = await open('peek/7', { id: earlier });
    await turn(resumed);
    await timers.pass(3000);
    expect([resumed.view.helped, resultOf(history()).helped]).toEqual([true, true]);
  });

  it('is a hint, whose steps start again with each move', async () => {
    const { open } = browser();
    const table = await open('peek/7');
    table.hint();
    table.hint();
    expect(table.view.hints).toBe(2);
    await turn(table, 1);
    expect([table.view.hints, (await open('peek')).view.helped]).toEqual([0, true]);
  });
});

it.each([
  [[1], 90_000, 'Time ran out'],
  [[2], 0, 'Gondola 2 blew up'],
  [[1], 0, 'Won'],
])('a ride with riders %j after %i ms is recorded as "%s"', async (riders, wait, words) => {
  const { open, timers, history } = browser();
  const table = await open('ferris/7', { options: { riders, seconds: 90 } });
  await turn(table, 1);
  await timers.pass(wait);
  await turn(table);
  expect(history().map((entry) => sayResult(entry, en))).toEqual([words]);
  expect(statisticsOf(history()).nearestMiss).toBeUndefined();
});

it('notes outlast a reload', async () => {
  const { open, tab } = browser();
  const table = await open('clock/pysol:12');
  await turn(table);
  table.amend({ notes: { riddle: 'caught' } });
  await settle();
  expect((await tab().open('clock/pysol:12')).view.notes).toEqual({ riddle: 'caught' });
});
