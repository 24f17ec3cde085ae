import { describe, expect, it } from 'vitest';
import { browser, cursorOf, idOf, settle, turn } from '../../../tests/tables.ts';
import { mergeRound } from '../merging.ts';
import { statisticsOf } from '../statistics.ts';

const WON = 'clock/pysol:12';
const LOST = 'clock/pysol:6';

describe('the game that comes back', () => {
  it('is the one with moves, whatever was dealt or looked at since', async () => {
    const { open, tab, history } = browser();
    const table = await open(WON);
    await turn(table, 20);
    const id = idOf(table);
    table.newDeal();
    await open('clock/7');
    await open('clock/daily:2027-01-31');
    const again = await tab().open('clock');
    expect([idOf(again), cursorOf(again), history()]).toEqual([id, 20, []]);
  });

  it('is a new deal once the last has its result', async () => {
    const { open } = browser();
    await turn(await open(LOST));
    expect((await open('clock')).view.moment).toMatchObject({ played: [], round: { origin: 'random' } });
    expect((await open(LOST)).view.moment).toMatchObject({ over: true, cause: 'resume' });
    expect((await open(LOST, { again: true })).view.moment.played).toEqual([]);
  });

  it('is left unfinished only by a move in another, not by reopening one', async () => {
    const { open, history } = browser();
    await turn(await open(WON), 5);
    await turn(await open(LOST), 3);
    expect(history()).toMatchObject([{ deal: 'pysol:12', outcome: 'playing' }]);
    const reopened = await open(WON);
    expect([cursorOf(await open('clock')), history()]).toEqual([5, []]);
    await turn(reopened, 1);
    expect(history()).toMatchObject([{ deal: 'pysol:6', outcome: 'playing' }]);
  });

  it("keeps its place beside the day's deal, and the run of wins with it", async () => {
    const { open, history } = browser();
    await turn(await open(WON));
    await turn(await open(LOST), 6);
    const daily = await open('clock/daily:2027-01-31');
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
    const { behind, ahead, memory } = await twoTabs(WON);
    await turn(ahead, 25);
    await turn(behind, 3);
    expect([cursorOf(behind), memory.rounds.get(idOf(behind)).cursor]).toEqual([30, 30]);
  });

  it('catches up when it is shown', async () => {
    const { behind, ahead } = await twoTabs(WON);
    behind.watch(false);
    await turn(ahead);
    behind.watch(true);
    await settle();
    expect(behind.view.moment).toMatchObject({ outcome: 'won', cause: 'resume' });
  });

  it('is not sent back to the last round by a catching up that ends after a new deal', async () => {
    const { open, saves } = browser();
    const table = await open(LOST);
    // However far the reading has got when she deals.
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
    expect([table.view.moment.over, own.saved]).toEqual([true, false]);
    table.newDeal();
    await turn(table, 3);
    expect(cursorOf(await own.open('clock'))).toBe(3);
    own.broken = false;
    await timers.pass(3000);
    expect([own.saved, cursorOf(await tab().open('clock'))]).toEqual([true, 3]);
    expect(history()).toMatchObject([{ outcome: 'lost' }]);
  });
});

describe('an import', () => {
  async function copyAt(cards) {
    const { open, memory } = browser();
    const table = await open(WON);
    await turn(table, cards);
    return { record: memory.rounds.get(idOf(table)), decided: memory.results.size > 0, current: true };
  }

  it('takes whichever copy is further on', async () => {
    const { store, open } = browser(2);
    const fates = [];
    for (const cards of [7, 20, 7, 20]) {
      const copy = await copyAt(cards);
      fates.push(await store((transaction) => mergeRound(transaction, copy)));
      await open('clock/7');
    }
    expect([fates, cursorOf(await open('clock'))]).toEqual([['added', 'advanced', 'kept', 'kept'], 20]);
  });

  it('leaves a game in progress at the table', async () => {
    const { store, open } = browser(2);
    await turn(await open(LOST), 4);
    const copy = await copyAt(20);
    await store((transaction) => mergeRound(transaction, copy));
    expect([cursorOf(await open('clock')), cursorOf(await open(WON))]).toEqual([4, 20]);
  });
});
