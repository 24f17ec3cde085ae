// Controllers for tests: a clock that is wound by hand, and tabs that share one store, which can be made to fail.
import { parseDeal } from '../src/cards/deal.ts';
import { Controller } from '../src/engine/controller/controller.ts';
import { Saves } from '../src/engine/controller/saves.ts';
import { memoryStore } from '../src/engine/controller/store.ts';
import { GAMES } from '../src/games/index.ts';
import { makeBackup } from '../src/records/backup.ts';
import { checkRound } from '../src/records/entry.ts';
import { mergeRound } from '../src/records/merging.ts';
import { historyOf } from '../src/records/results.ts';
import { openBackup } from './rounds.ts';

export const PACE = { move: 100, lead: 400, finish: 2600 };

/** Lets every promise that is not waiting for a timer settle. */
export const settle = () => new Promise(setImmediate);

export function fakeTimers() {
  let now = 0;
  let wrongBy = 0;
  const due = new Set();
  return {
    now: () => now,
    date: () => 1_800_000_000_000 + now + wrongBy,
    /** Sets the wall clock forward, or back. */
    setClock: (by) => (wrongBy += by),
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
  /** What is stored, by id. */
  const rounds = new Map();
  const store = memoryStore(rounds);
  const timers = fakeTimers();
  let word = seed >>> 0;
  const random = () => {
    word = (Math.imul(word, 1664525) + 1013904223) >>> 0;
    return word;
  };

  function tab() {
    const own = { broken: false, saved: true };
    const failing = (job) => (own.broken ? Promise.reject(new Error('No connection')) : store(job));
    const saves = new Saves(failing, timers, () => (own.saved = !saves.queue.failing));
    /** `link` is a game, and then perhaps a deal, as in `clock/7`. */
    async function open(link, { options, mode = 'play', ...request } = {}) {
      const [game, name] = link.split('/');
      const setup = name && { deal: parseDeal(name), origin: name.startsWith('daily') ? 'daily' : 'chosen', options };
      const parts = { game: GAMES[game], mode, saves, timers, random, pace: () => PACE };
      timers.jump(1);
      const opening = Controller.open(parts, { setup: setup || undefined, named: options, ...request });
      await settle();
      return opening;
    }
    return Object.assign(own, { saves, open });
  }

  const entries = () => [...rounds.values()].map((record) => checkRound(record).entry);
  /** As the statistics see it: the rounds that ended or were abandoned. */
  const history = () => historyOf(entries());
  const exportBackup = () => makeBackup({ settings: {}, rounds: [...rounds.values()], documents: [], setAside: [] })[0];

  /** Gives what became of each round. */
  async function importBackup(text) {
    const fates = [];
    for (const { record } of openBackup(text).rounds)
      fates.push(await store((transaction) => mergeRound(transaction, record)));
    return fates;
  }

  return { rounds, store, timers, tab, entries, history, exportBackup, importBackup, ...tab() };
}

/** Each of two devices imports the other's backup. */
export async function exchange(a, b) {
  const [fromA, fromB] = [a.exportBackup(), b.exportBackup()];
  await a.importBackup(fromB);
  await b.importBackup(fromA);
}

/** Plays the best move so many times, or to the end. */
export async function turn(controller, times = 200) {
  for (let i = 0; i < times && controller.moves.length > 0; i++) {
    const { snapshot } = controller.view;
    controller.play(snapshot.round.session.game.bestMove(snapshot));
  }
  await settle();
}

export const cursorOf = (controller) => controller.view.snapshot.played.length;
export const idOf = (controller) => controller.view.snapshot.round.id;
