// Two tabs on one store, used carelessly.
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { browser, settle, turn } from '../../../tests/tables.ts';
import { mergeRound } from '../merging.ts';
import { statisticsOf } from '../statistics.ts';

const ACTIONS = ['few', 'few', 'many', 'many', 'other', 'undo', 'redo', 'newDeal', 'replay', 'back', 'giveUp', 'skip'];
const EVENTS = ['reopen', 'link', 'daily', 'look', 'wait', 'backUp', 'import', 'break', 'mend'];
/** A tab, what is done in it, and for how many microtasks it has by then been reading the store, if at all. */
const step = fc.tuple(fc.nat(1), fc.constantFrom(...ACTIONS, ...EVENTS), fc.option(fc.nat(12), { freq: 2 }));
const movesOf = (record) => record?.moves.match(/\S+/g) ?? [];

it('loses no move and no result, and counts exactly the endings that were shown', async () => {
  const met = { endings: 0, takenUp: 0, imported: 0, unsaved: 0 };
  const games = fc.constantFrom('clock', 'watch', 'peek');
  await fc.assert(
    fc.asyncProperty(
      games,
      fc.integer(),
      fc.array(step, { minLength: 30, maxLength: 60 }),
      async (game, seed, steps) => {
        const { tab, timers, memory, store, history } = browser(seed);
        const endings = new Map();
        /** Each line of moves that has been on a screen. One may replace a stored line only in a tab that had seen that. */
        const tabs = [tab(), tab()].map((own) => Object.assign(own, { seen: new Set() }));
        let backup = [];

        function note(own, { moment }) {
          const { id, session } = moment.round;
          own.seen.add(`${id} ${session.moves.join(' ')}`);
          if (moment.over) endings.set(id, (endings.get(id) ?? new Set()).add(moment.outcome));
          if (moment.over && own.broken) met.unsaved++;
        }
        async function sit(own, link) {
          own.table?.leave();
          own.table = await own.open(link);
          note(own, own.table.view);
          own.table.subscribe((view) => note(own, view));
        }
        for (const own of tabs) await sit(own, `${game}/7`);

        for (const [which, action, reading] of steps) {
          const own = tabs[which];
          const { table } = own;
          const before = { rounds: new Map(memory.rounds), results: new Map(memory.results), view: table.view };
          if (reading !== null) own.saves.catchUp();
          for (let ticks = 0; ticks < reading; ticks++) await undefined;
          if (action === 'few' || action === 'many') await turn(table, action === 'few' ? 3 : 60);
          else if (action === 'other') table.play(...table.moves.slice(-1));
          else if (ACTIONS.includes(action)) table[action]();
          else if (action === 'reopen') await sit(own, game);
          else if (action === 'link' || action === 'daily')
            await sit(own, `${game}/${action === 'link' ? 7 : 'daily:2027-01-31'}`);
          else if (action === 'look') for (const watched of [false, true]) table.watch(watched);
          else if (action === 'wait') await timers.pass(3000);
          else if (action === 'break' || action === 'mend') own.broken = action === 'break';
          else if (action === 'backUp')
            backup = [...memory.rounds.values()].map((record) => ({
              record,
              decided: memory.results.has(record.id),
              current: true,
            }));
          else for (const copy of backup) met.imported += (await store((t) => mergeRound(t, copy))) === 'kept';
          await settle();
          timers.jump(1);
          if (own.table === table && table.view.moment !== before.view.moment && table.view.moment.cause === 'resume')
            met.takenUp++;

          if (action === 'newDeal') expect(table.view.moment.played).toEqual([]);
          for (const [id, result] of before.results) expect(memory.results.get(id)).toBe(result);
          for (const [id, record] of before.rounds) {
            const [was, is] = [movesOf(record), movesOf(memory.rounds.get(id))];
            const writers = action === 'wait' ? tabs : [own];
            const known = writers.some(({ seen }) => seen.has(`${id} ${record.moves}`));
            const further = action === 'import' && is.length > was.length;
            if (!known && !further) expect(is.slice(0, was.length)).toEqual(was);
          }
        }

        for (const own of tabs) own.broken = false;
        await timers.pass(10_000);
        for (const own of tabs) {
          await own.saves.catchUp();
          const { id, session } = own.table.round;
          expect([own.saves.unsent, memory.rounds.get(id)]).toMatchObject([
            [],
            { moves: session.moves.join(' '), cursor: session.cursor },
          ]);
        }
        // A result that nobody has looked at yet, such as a dead end moved on from, is there at its link.
        for (const { id, deal } of memory.results.values())
          if (!endings.has(id)) {
            const table = await tabs[0].open(`${game}/${deal}`, { id });
            table.seek(table.round.session.moves.length);
            await table.settled();
            note(tabs[0], table.view);
          }
        const results = history().filter(({ outcome }) => outcome !== 'playing');
        expect(results.map(({ id }) => id).sort()).toEqual([...endings.keys()].sort());
        for (const { id, outcome } of results) expect(endings.get(id)).toContain(outcome);
        const shown = statisticsOf(history()).byOrigin.reduce((sum, { played }) => sum + played, 0);
        expect(shown).toBe(endings.size);
        met.endings += shown;
      },
    ),
    { numRuns: Number(process.env.RUNS ?? 60) },
  );
  expect(Math.min(...Object.values(met))).toBeGreaterThan(10);
});
