// Exchanging backups must behave like a sync.
import fc from 'fast-check';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { openBackup } from '../../tests/rounds.ts';
import { browser, cursorOf, exchange, idOf, settle, turn } from '../../tests/tables.ts';
import { mergeRecords } from '../engine/merge.ts';
import { albumOf } from './album.ts';
import { makeBackup } from './backup.ts';
import { BLANK_CHILD, CHILD } from './children.ts';
import { addItem, CLASS, setUndone, valuesOf } from './classes.ts';
import { datesPlayed, daysOf } from './days.ts';
import { mergeDocuments } from './document-kinds.ts';
import { entriesOfDeal, historyOf, resultOf } from './results.ts';
import { statisticsOf } from './statistics.ts';

const DAY = 86_400_000;
/** This day's Clock is won. */
const DAILY = 'clock/daily:2027-03-04';
const facesOf = (device) => albumOf(device.history(), '2027-03-04').found;
afterEach(() => vi.unstubAllEnvs());

describe('two devices', () => {
  it('take whichever copy of a game is further on, and keep an undo', async () => {
    const [a, b] = [browser(1), browser(2)];
    const table = await a.open('clock/7');
    await turn(table, 7);
    const early = a.exportBackup();
    await turn(table, 13);
    const late = a.exportBackup();
    table.undo();
    await settle();
    const fates = [];
    for (const backup of [early, late, early, a.exportBackup(), late]) fates.push(...(await b.importBackup(backup)));
    expect([fates, cursorOf(await b.open('clock'))]).toEqual([['added', 'advanced', 'kept', 'advanced', 'kept'], 19]);
  });

  it("keep a win and its face when the other had only begun the day's Clock", async () => {
    const [a, b] = [browser(1), browser(2)];
    await turn(await a.open(DAILY), 1);
    b.timers.jump(1000);
    await turn(await b.open(DAILY));
    await exchange(a, b);
    await turn(await b.open('clock/daily:2027-03-05'), 1);
    for (const device of [a, b]) expect([statisticsOf(device.history()).won, facesOf(device)]).toEqual([1, 1]);
  });

  it('count every day on which either moved in a round', async () => {
    vi.stubEnv('TZ', 'UTC');
    const [a, b] = [browser(1), browser(2)];
    await turn(await a.open('clock/7'), 1);
    await exchange(a, b);
    for (const [days, device] of [a, b].entries()) {
      device.timers.jump((days + 1) * DAY);
      await turn(await device.open('clock/7'), 5 - days);
    }
    await exchange(a, b);
    for (const device of [a, b])
      expect([...datesPlayed(device.entries())]).toEqual(['2027-01-15', '2027-01-16', '2027-01-17']);
  });

  it.each(['plays something else', 'gives up'])('agree on a win from a dead end, if the other %s', async (what) => {
    const [a, b] = [browser(1), browser(2)];
    const table = await a.open('peek/7');
    table.play('turn');
    await a.timers.pass(3000);
    await exchange(a, b);
    if (what === 'gives up') (await b.open('peek')).giveUp();
    else await turn(await b.open('peek/8'), 1);
    table.undo();
    await turn(table);
    await exchange(a, b);
    for (const device of [a, b]) expect(statisticsOf(device.history())).toMatchObject({ played: 1, won: 1 });
  });

  it.each([
    ['clock/7', DAILY],
    [DAILY, 'clock/7'],
  ])('open the game that was on the table: %s, then %s', async (first, last) => {
    const [a, b] = [browser(1), browser(2)];
    await turn(await a.open(first), 3);
    const table = await a.open(last);
    await turn(table, 2);
    await exchange(a, b);
    expect(idOf(await b.open('clock'))).toBe(idOf(table));
  });

  it('keep New deal pressed, though the clock is behind that of the other', async () => {
    const [a, b] = [browser(1), browser(2)];
    a.timers.setClock(400 * DAY);
    await turn(await a.open('clock/7'), 3);
    await exchange(a, b);
    (await b.open('clock')).newDeal();
    await settle();
    await exchange(a, b);
    for (const device of [a, b]) expect(device.history()).toMatchObject([{ status: 'abandoned' }]);
  });
});

/** A browser that also has one class and one child, and carries them in its backups. */
function deviceOf(seed) {
  const page = browser(seed);
  const documents = new Map();
  const put = (document) => documents.set(document.kind, mergeDocuments(documents.get(document.kind), document));
  const unedited = (value) => ({ value, version: 0 });
  const emptyClass = { name: unedited('7B'), madeAt: 0, guesses: [], entries: [], pooledWith: unedited([]) };
  put({ kind: CLASS.name, id: 'class', value: emptyClass });
  put({ kind: CHILD.name, id: 'child', value: BLANK_CHILD });
  return {
    ...page,
    documents,
    tally: () => documents.get(CLASS.name).value.entries,
    setTally: (entries) => put({ kind: CLASS.name, id: 'class', value: { ...emptyClass, entries } }),
    winSticker: (rank) => put({ kind: CHILD.name, id: 'child', value: { ...BLANK_CHILD, stickers: [rank] } }),
    exportBackup: () =>
      makeBackup({
        settings: {},
        rounds: [...page.rounds.values()],
        documents: [...documents.values()],
        setAside: [],
      })[0],
    async importBackup(text) {
      openBackup(text).documents.forEach(put);
      await page.importBackup(text);
    },
  };
}

const LEVEL = { forks: [], level: 1 };
const DEALS = [['clock'], ['clock/7'], [DAILY], ['watch/49'], ['peek/7'], ['kingmaker/325', { options: LEVEL }]];

/** Everything that a player would miss, as a list of names. */
function earnedOn(device) {
  const entries = device.entries();
  const history = historyOf(entries);
  const results = history.flatMap((entry) => resultOf(entriesOfDeal(history, entry)) ?? []);
  const wins = results.filter(({ outcome }) => outcome === 'won');
  return [
    ...history.filter(({ outcome }) => outcome !== 'playing').map(({ id }) => `ending ${id}`),
    ...results.map(({ game, deal }) => `result ${game} ${deal}`),
    ...wins.map(({ game, deal }) => `win ${game} ${deal}`),
    ...wins.filter(({ helped }) => !helped).map(({ game, deal }) => `unaided ${game} ${deal}`),
    ...history
      .filter(({ outcome, score }) => outcome === 'won' && score.level)
      .map(({ score }) => `level ${score.level}`),
    ...albumOf(history, '2027-03-04').faces.flatMap(({ hours, times }) => (times > 0 ? `face ${hours}` : [])),
    ...[...daysOf(history)].flatMap(([date, day]) => (day.clock.outcome === 'playing' ? [] : `daily ${date}`)),
    ...[...datesPlayed(entries)].map((date) => `day ${date}`),
    ...device.tally().map(({ id }) => `tallied ${id}`),
    ...device.documents.get(CHILD.name).value.stickers.map((rank) => `sticker ${rank}`),
  ];
}

function missingOn(device, names) {
  const earned = new Set(earnedOn(device));
  return names.filter((name) => !earned.has(name));
}

const ACTIONS = {
  open: async (device, n) => {
    device.table?.leave();
    device.table = await device.open(...DEALS[n % DEALS.length]);
  },
  few: ({ table }) => turn(table, 3),
  finish: ({ table }) => turn(table),
  stray: ({ table }, n) => table.play(...table.moves.slice(n % table.moves.length).slice(0, 1)),
  intent: ({ table }, n) => table[['undo', 'hint', 'replay', 'newDeal', 'back', 'giveUp'][n % 6]](),
  setClock: ({ timers }, n) => timers.setClock(((n % 7) - 3) * DAY),
  tally: (device, n, step) => device.setTally(addItem(device.tally(), `game ${step}`, n % 13)),
  untally: (device) => device.setTally(setUndone(device.tally(), device.tally().at(-1)?.id, true)),
  sticker: (device, n) => device.winSticker(1 + (n % 13)),
};

const stateOf = (device) => ({
  rounds: [...device.rounds.values()].sort((a, b) => a.id.localeCompare(b.id)),
  documents: [...device.documents.values()],
});

it('three devices with wrong clocks converge in any order, and nothing earned on one ever falls', async () => {
  const met = { conflicts: 0, endings: 0, levels: 0, undone: 0 };
  const names = [
    ...Object.keys(ACTIONS),
    'open',
    'few',
    'finish',
    'intent',
    'import',
    'import',
    'import',
    'old import',
  ];
  const steps = fc.array(fc.tuple(fc.nat(2), fc.constantFrom(...names), fc.nat(1000)), {
    minLength: 40,
    maxLength: 60,
  });
  await fc.assert(
    fc.asyncProperty(steps, async (plan) => {
      const devices = [1, 2, 3].map(deviceOf);
      const backups = [];
      for (const device of devices) await ACTIONS.open(device, 0);
      for (const [step, [which, action, n]] of plan.entries()) {
        const device = devices[which];
        const before = earnedOn(device);
        if (action in ACTIONS) await ACTIONS[action](device, n, step);
        else {
          backups.push(devices[n % 3].exportBackup());
          await device.importBackup(action === 'import' ? backups.at(-1) : backups[n % backups.length]);
          if (action === 'import') expect(missingOn(device, earnedOn(devices[n % 3]))).toEqual([]);
          await device.saves.catchUp();
        }
        await device.timers.pass(3000);
        expect(missingOn(device, before)).toEqual([]);
      }
      for (const device of devices) device.table.leave();
      await settle();

      for (const [id, a] of devices[0].rounds) {
        const [b = a, c = a] = devices.slice(1).map(({ rounds }) => rounds.get(id));
        expect(mergeRecords(a, a)).toEqual(a);
        expect(mergeRecords(a, b)).toEqual(mergeRecords(b, a));
        expect(mergeRecords(mergeRecords(a, b), c)).toEqual(mergeRecords(a, mergeRecords(b, c)));
        if (a.moves !== b.moves) met.conflicts++;
      }

      const earned = devices.flatMap(earnedOn);
      const undone = devices.flatMap((device) => device.tally().filter((item) => item.undone.value));
      const latest = devices.map((device) => device.exportBackup());
      for (const [i, device] of devices.entries())
        for (const text of [latest[(i + 2) % 3], ...backups.slice(-2), latest[(i + 1) % 3], latest[i]])
          await device.importBackup(text);
      for (const device of devices) expect(stateOf(device)).toEqual(stateOf(devices[0]));
      expect(missingOn(devices[0], earned)).toEqual([]);
      const tally = devices[0].tally();
      expect(tally.length - valuesOf(tally).length).toBe(new Set(undone.map(({ id }) => id)).size);
      met.endings += earned.filter((name) => name.startsWith('ending')).length;
      met.levels += earned.filter((name) => name.startsWith('level')).length;
      met.undone += undone.length;
    }),
    { numRuns: Number(process.env.RUNS ?? 25) },
  );
  expect(Math.min(...Object.values(met))).toBeGreaterThan(2);
});
