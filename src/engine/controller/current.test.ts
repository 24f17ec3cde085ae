import { describe, expect, it } from 'vitest';
import { browser, cursorOf, idOf, settle, turn } from '../../../tests/tables.ts';
import { statisticsOf } from '../../records/statistics.ts';

const WON = 'clock/pysol:12';
const LOST = 'clock/pysol:6';
const DAILY = 'clock/daily:2027-01-31';

describe('the game that comes back', () => {
  it('is the one with moves, whatever was looked at since', async () => {
    const { open, tab, history } = browser();
    const table = await open(WON);
    await turn(table, 20);
    await open('clock/7');
    await open(DAILY);
    const again = await tab().open('clock');
    expect([idOf(again), cursorOf(again), history()]).toEqual([idOf(table), 20, []]);
  });

  it.each(['newDeal', 'replay'])('is not one on which %s was pressed, until it is returned to', async (intent) => {
    const { open, history } = browser();
    const table = await open(WON);
    await turn(table, 20);
    const id = idOf(table);
    table[intent]();
    expect([cursorOf(await open('clock')), history()]).toMatchObject([0, [{ id, status: 'abandoned' }]]);
    await open(WON, { id });
    expect([cursorOf(await open('clock')), history()]).toEqual([20, []]);
  });

  it("is the player's own after Replay, Back and the day's deal", async () => {
    const { open, history } = browser();
    const table = await open(WON);
    await turn(table, 12);
    table.replay();
    await turn(table, 1);
    table.back();
    await table.settled();
    await turn(await open(DAILY));
    expect([cursorOf(await open('clock')), history()]).toMatchObject([12, [{ origin: 'daily' }]]);
  });

  it("is still the player's own after a replay of the day's deal", async () => {
    const { open } = browser();
    await turn(await open(DAILY));
    await turn(await open(WON), 20);
    const daily = await open(DAILY);
    daily.replay();
    await turn(daily);
    expect(cursorOf(await open('clock'))).toBe(20);
  });

  it('is the last on the table, even if the clock has been set back', async () => {
    const { open, tab, timers, saves } = browser();
    await turn(await open(WON), 5);
    timers.setClock(-3_600_000);
    await turn(await tab().open('watch/7'), 2);
    await turn(await tab().open(LOST), 3);
    expect((await saves.inProgress()).map(({ cursor }) => cursor)).toEqual([3, 2, 5]);
    await open(WON);
    expect(cursorOf(await tab().open('clock'))).toBe(5);
  });

  it('is a new deal once the last has its result', async () => {
    const { open } = browser();
    await turn(await open(LOST));
    expect((await open('clock')).view.snapshot).toMatchObject({ played: [], round: { origin: 'random' } });
    expect((await open(LOST)).view.snapshot).toMatchObject({ over: true, cause: 'resume' });
    expect((await open(LOST, { again: true })).view.snapshot.played).toEqual([]);
  });

  it('is not changed by anything done in another round', async () => {
    const { open, rounds } = browser();
    const first = await open(WON);
    await turn(first, 5);
    const stored = rounds.get(idOf(first));
    const other = await open(LOST);
    await turn(other, 3);
    other.newDeal();
    await turn(other);
    expect(rounds.get(stored.id)).toBe(stored);
  });

  it("keeps its place beside the day's deal, and the run of wins with it", async () => {
    const { open, history } = browser();
    await turn(await open(WON));
    await turn(await open(LOST), 6);
    const daily = await open(DAILY);
    await turn(daily, 2);
    expect(statisticsOf(history())).toMatchObject({ unfinished: 0, streak: 1 });
    expect(cursorOf(await open('clock'))).toBe(2);
    await turn(daily);
    expect(cursorOf(await open('clock'))).toBe(6);
  });

  it('keeps a random deal random through a reload before the first move', async () => {
    const { open, tab } = browser();
    const { round } = await open('clock');
    expect((await tab().open(`clock/${round.session.deal.name}`)).round).toMatchObject({
      id: round.id,
      origin: 'random',
    });
  });

  it('has the options that the link names', async () => {
    const { open } = browser();
    const ride = (riders) => open('ferris/7', { options: { riders, seconds: 0 } });
    await turn(await ride([1]), 4);
    expect([cursorOf(await ride([2])), cursorOf(await ride([1]))]).toEqual([0, 4]);
  });
});

describe('Back', () => {
  it.each(['replay', 'newDeal'])('takes %s back, also after a reload', async (intent) => {
    const { open, history } = browser();
    const table = await open(WON);
    await turn(table, 10);
    const id = idOf(table);
    table[intent]();
    const reloaded = await open(`clock/${table.round.session.deal.name}`, { id: idOf(table) });
    for (const one of [table, reloaded]) {
      expect(cursorOf(one)).toBe(0);
      one.back();
      await one.settled();
      expect([idOf(one), cursorOf(one), one.view.left]).toEqual([id, 10, undefined]);
    }
    expect(history()).toEqual([]);
  });

  it('returns to a game that was undone to its start', async () => {
    const table = await browser().open(WON);
    await turn(table, 2);
    table.seek(0);
    table.newDeal();
    table.newDeal();
    table.back();
    await table.settled();
    expect(table.round.session).toMatchObject({ cursor: 0, moves: { length: 2 } });
  });
});

describe('a second tab', () => {
  async function twoTabs(link, request) {
    const page = browser();
    const behind = await page.open(link, request);
    await turn(behind, 5);
    const ahead = await page.tab().open(link, request);
    return { ...page, behind, ahead };
  }

  it('cannot write over moves that it has not seen, and takes them up', async () => {
    const { behind, ahead, rounds } = await twoTabs(WON);
    await turn(ahead, 25);
    await turn(behind, 3);
    expect([cursorOf(behind), rounds.get(idOf(behind)).cursor]).toEqual([30, 30]);
  });

  it('catches up when it is shown', async () => {
    const { behind, ahead } = await twoTabs(WON);
    behind.watch(false);
    await turn(ahead);
    behind.watch(true);
    await settle();
    expect(behind.view.snapshot).toMatchObject({ outcome: 'won', cause: 'resume' });
  });

  it('is not sent back to the last round by a catching up that ends after a new deal', async () => {
    const { open, saves } = browser();
    const table = await open(LOST);
    // However far the reading has got when the player deals.
    for (let steps = 0; steps < 20; steps++) {
      await turn(table);
      saves.catchUp();
      for (let step = 0; step < steps; step++) await Promise.resolve();
      table.newDeal();
      const dealt = idOf(table);
      await settle();
      expect(idOf(table)).toBe(dealt);
    }
  });

  it('gives no time back', async () => {
    const { behind, ahead, timers } = await twoTabs('ferris/7', { options: { riders: [1], seconds: 90 } });
    behind.pause(true);
    ahead.pause(false);
    await timers.pass(30_000);
    ahead.pause(true);
    await settle();
    behind.pause(false);
    await turn(behind, 1);
    await timers.pass(1000);
    expect(behind.view.secondsLeft).toBeLessThan(60);
  });
});

describe('a store that fails', () => {
  it('holds up nothing, and gets every move and result once it works', async () => {
    const { tab, timers, history } = browser();
    const own = tab();
    const table = await own.open(LOST);
    own.broken = true;
    await turn(table);
    expect([table.view.snapshot.over, own.saved]).toEqual([true, false]);
    table.newDeal();
    await turn(table, 3);
    expect(cursorOf(await own.open('clock'))).toBe(3);
    own.broken = false;
    await timers.pass(3000);
    expect([own.saved, cursorOf(await tab().open('clock'))]).toEqual([true, 3]);
    expect(history()).toMatchObject([{ outcome: 'lost' }]);
  });
});
