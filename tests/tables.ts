// Controllers for tests: a clock that is wound by hand, and tabs that share one store, which can be made to fail.
import { parseDeal } from '../src/cards/deal.ts';
import { CATALOGUE } from '../src/catalogue/list.ts';
import { Controller } from '../src/session/controller/controller.ts';
import { emptyMemory, memoryStore } from '../src/session/controller/memory-store.ts';
import { Saves } from '../src/session/controller/saves.ts';
import { entryOf, historyOf } from '../src/session/entry.ts';
import { parseRecord } from '../src/session/record.ts';

export const PACE = { move: 100, lead: 400, finish: 2600 };

/** Lets every promise that is not waiting for a timer settle. */
export const settle = () => new Promise(setImmediate);

export function fakeTimers() {
  let now = 0;
  const due = new Set();
  return {
    now: () => now,
    date: () => 1_800_000_000_000 + now,
    after(wait, act) {
      const timer = { at: now + wait, act };
      due.add(timer);
      return () => due.delete(timer);
    },
    async pass(time) {
      const end = now + time;
      for (;;) {
        await settle();
        const [next] = [...due].filter(({ at }) => at <= end).sort((a, b) => a.at - b.at);
        if (!next) break;
        due.delete(next);
        now = Math.max(now, next.at);
        next.act();
      }
      now = end;
    },
    /** As on a busy page: time goes by, and no timer runs. */
    jump: (time) => (now += time),
  };
}

export function browser(seed = 1) {
  const memory = emptyMemory();
  const store = memoryStore(memory);
  const timers = fakeTimers();
  let word = seed >>> 0;
  const random = () => {
    word = (Math.imul(word, 1664525) + 1013904223) >>> 0;
    return word;
  };

  function tab() {
    const own = { broken: false, saved: true };
    const failing = (job) => (own.broken ? Promise.reject(new Error('No connection')) : store(job));
    const saves = new Saves(failing, timers, (saved) => (own.saved = saved));
    /** `link` is a game, and then perhaps a deal, as in `clock/7`. */
    async function open(link, { options, mode = 'play', ...request } = {}) {
      const [game, name] = link.split('/');
      const setup = name && { deal: parseDeal(name), origin: name.startsWith('daily') ? 'daily' : 'chosen', options };
      const parts = { game: CATALOGUE[game], mode, saves, timers, random, pace: () => PACE };
      timers.jump(1);
      const opening = Controller.open(parts, { setup: setup || undefined, named: options, ...request });
      await settle();
      return opening;
    }
    return Object.assign(own, { saves, open });
  }

  /** As the statistics see it: results, and rounds with moves that are no longer at the table. */
  function history() {
    const atTable = new Set([...memory.marks.values()].map((key) => key[4]));
    const left = [...memory.rounds.values()].filter(({ id, moves }) => moves && !atTable.has(id));
    return historyOf([...memory.results.values(), ...left].map((record) => entryOf(parseRecord(record))));
  }

  return { memory, store, timers, tab, history, ...tab() };
}

/** Plays the best move so many times, or to the end. */
export async function turn(controller, times = 200) {
  for (let i = 0; i < times && controller.moves.length > 0; i++) {
    const { moment } = controller.view;
    controller.play(CATALOGUE[moment.round.session.game].bestMove(moment));
  }
  await settle();
}

export const cursorOf = (controller) => controller.view.moment.played.length;
export const idOf = (controller) => controller.view.moment.round.id;
