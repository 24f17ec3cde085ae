import { describe, expect, it } from 'vitest';
import { browser, cursorOf, fakeTimers, PACE, settle, turn } from '../../../tests/tables.ts';
import { Guard } from './guard.ts';

describe('autoplay', () => {
  it('waits while the table cannot be seen, and stops at the end', async () => {
    const { open, timers } = browser();
    const table = await open('clock/pysol:6');
    table.autoplay('forced');
    await timers.pass(3 * PACE.move);
    table.watch(false);
    await timers.pass(60_000);
    expect(cursorOf(table)).toBe(3);
    table.watch(true);
    await timers.pass(60_000);
    expect(table.view).toMatchObject({ autoplay: 'off', snapshot: { outcome: 'lost' } });
    expect(table.round.elapsed).toBe(35 * PACE.move);
  });

  it.each(['undo', 'newDeal', 'replay'])('is stopped by %s', async (intent) => {
    const { open, timers } = browser();
    const table = await open('clock/pysol:6');
    table.autoplay('forced');
    await timers.pass(3 * PACE.move);
    table[intent]();
    const cursor = cursorOf(table);
    await timers.pass(60_000);
    expect([table.view.autoplay, cursorOf(table)]).toEqual(['off', cursor]);
  });

  it('leaves a choice to the player', async () => {
    const { open, timers } = browser();
    const table = await open('watch/7');
    table.autoplay('forced');
    await timers.pass(60_000);
    expect([table.view.autoplay, table.moves.length]).toEqual(['off', 4]);
  });

  it('deals again and again when it is endless, until the table is left', async () => {
    const { open, timers, history } = browser();
    const table = await open('clock', { mode: 'calm' });
    table.autoplay('endless');
    await timers.pass(60_000);
    table.leave();
    const games = history().length;
    await timers.pass(60_000);
    expect(games).toBeGreaterThan(3);
    expect(history().map(({ outcome }) => outcome === 'playing')).toEqual(Array(games).fill(false));
  });
});

describe('the moves that play themselves', () => {
  async function finishing() {
    const page = browser();
    const table = await page.open('grandfather/pysol:911');
    table.play('AD>h4');
    await settle();
    return { ...page, table };
  }

  it('are stored before they are shown, and take three seconds', async () => {
    const { table, timers, history } = await finishing();
    expect([table.view.snapshot.finishing, cursorOf(table), history()]).toMatchObject([true, 1, [{ outcome: 'won' }]]);
    await timers.pass(1500);
    expect(cursorOf(table)).toBeGreaterThan(10);
    await timers.pass(1500);
    expect(table.view.snapshot).toMatchObject({ over: true, finishing: false });
  });

  it('can be skipped, and are undone with the move before them', async () => {
    const { table } = await finishing();
    table.skip();
    await table.settled();
    expect(cursorOf(table)).toBe(40);
    table.undo();
    expect(cursorOf(table)).toBe(0);
  });

  it('do not run on into the next deal', async () => {
    const { table, timers } = await finishing();
    table.newDeal();
    await timers.pass(3000);
    expect(cursorOf(table)).toBe(0);
  });
});

describe('a countdown', () => {
  async function racing() {
    const page = browser();
    const table = await page.open('ferris/7', { options: { riders: [1], seconds: 60 } });
    await page.timers.pass(5000);
    await turn(table, 1);
    await page.timers.pass(10_500);
    return { ...page, table };
  }

  it('starts with the first card, and allows no undo', async () => {
    const { table } = await racing();
    table.undo();
    expect([table.view.secondsLeft, cursorOf(table)]).toEqual([50, 1]);
  });

  it('stands still in a pause, and so do the cards', async () => {
    const { table, timers } = await racing();
    table.watch(false);
    table.watch(true);
    await timers.pass(99_000);
    await turn(table, 1);
    expect([table.view.paused, table.view.secondsLeft, cursorOf(table)]).toEqual([true, 50, 1]);
  });

  it('gains nothing by a page that is killed, and comes back paused', async () => {
    const { tab } = await racing();
    expect((await tab().open('ferris')).view).toMatchObject({ paused: true, secondsLeft: 49 });
  });

  it('lets no card slip in before a late timer', async () => {
    const { table, timers } = await racing();
    timers.jump(50_000);
    await turn(table, 1);
    expect(table.view.snapshot.played).toEqual(['turn', 'timeout']);
  });
});

describe('the guard', () => {
  it.each([
    [180, 1620],
    [450, 1800],
    [700, 700],
  ])('admits presses that come every %i ms from %i ms on', async (gap, first) => {
    const timers = fakeTimers();
    const guard = new Guard(timers, () => {});
    guard.raise();
    do await timers.pass(gap);
    while (!guard.admits());
    expect([timers.now(), guard.waiting]).toEqual([first, false]);
  });

  it('says when it is lowered, 1.5 s after it was raised at the latest', async () => {
    const timers = fakeTimers();
    const lowered = [];
    const guard = new Guard(timers, () => lowered.push(timers.now()));
    guard.raise();
    for (let tap = 0; tap < 30; tap++) await timers.pass(100).then(() => guard.admits());
    expect(lowered).toEqual([1500]);
  });
});
