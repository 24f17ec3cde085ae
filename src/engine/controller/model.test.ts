// Two tabs on one store, used carelessly.
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { browser, settle, turn } from '../../../tests/tables.ts';
import { statisticsOf } from '../../records/statistics.ts';
import { hasEnded } from '../round.ts';

const ACTIONS = ['few', 'few', 'many', 'many', 'other', 'undo', 'redo', 'newDeal', 'replay', 'back', 'giveUp', 'skip'];
const EVENTS = ['reopen', 'link', 'daily', 'look', 'wait', 'backUp', 'import', 'break', 'mend'];
/** A tab, what is done in it, and for how many microtasks it has by then been reading the store, if at all. */
const step = fc.tuple(fc.nat(1), fc.constantFrom(...ACTIONS, ...EVENTS), fc.option(fc.nat(12), { freq: 2 }));

it('loses no move and no result, and counts exactly the endings that were shown', async () => {
  const met = { endings: 0, takenUp: 0, imported: 0, unsaved: 0 };
  const games = fc.constantFrom('clock', 'watch', 'peek');
  await fc.assert(
    fc.asyncProperty(
      games,
      fc.integer(),
      fc.array(step, { minLength: 30, maxLength: 60 }),
      async (game, seed, steps) => {
        const { tab, timers, rounds, history, exportBackup, importBackup } = browser(seed);
        const endings = new Map();
        const tabs = [tab(), tab()];
        let backup = exportBackup();

        function note(own, { snapshot }) {
          const { id } = snapshot.round;
          if (snapshot.over) endings.set(id, (endings.get(id) ?? new Set()).add(snapshot.outcome));
          if (snapshot.over && own.broken) met.unsaved++;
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
          const before = { rounds: new Map(rounds), view: table.view };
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
          else if (action === 'backUp') backup = exportBackup();
          else met.imported += (await importBackup(backup)).length;
          await settle();
          timers.jump(1);
          if (
            own.table === table &&
            table.view.snapshot !== before.view.snapshot &&
            table.view.snapshot.cause === 'resume'
          )
            met.takenUp++;

          if (action === 'newDeal') expect(table.view.snapshot.played).toEqual([]);
          for (const [id, was] of before.rounds) {
            const is = rounds.get(id);
            const { status, origin, helped, moves } = was;
            if (hasEnded(was)) expect(is).toMatchObject({ status, origin, helped, moves });
            // A copy gives way only to an ending, or to one that has gone at least as far.
            else if (!hasEnded(is)) expect(is.revision).toBeGreaterThanOrEqual(was.revision);
          }
        }

        for (const own of tabs) own.broken = false;
        await timers.pass(10_000);
        for (const own of tabs) {
          await own.saves.catchUp();
          const { id, session } = own.table.round;
          expect([own.saves.queue.unsent, rounds.get(id)]).toMatchObject([
            [],
            { moves: session.moves.join(' '), cursor: session.cursor },
          ]);
        }
        // An ending that was left while its last moves were playing is there at its link.
        for (const { id, deal } of [...rounds.values()].filter(hasEnded))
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
