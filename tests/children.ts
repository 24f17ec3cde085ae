// Simulated children at real lessons. Each sees only what a scene shows.
import { makeCard } from '../src/cards/card.ts';
import { deckDeal, drawDealNumber, numberedDeal, parseDeal } from '../src/cards/deal.ts';
import { mix } from '../src/cards/shuffle.ts';
import { Controller } from '../src/engine/controller/controller.ts';
import { nextLesson } from '../src/features/learn/dealing.ts';
import { Tutor } from '../src/features/learn/tutor.ts';
import { GAMES } from '../src/games/index.ts';
import { browser, PACE } from './tables.ts';

/** Presses the hours that `wrong` gives for some ranks first, whether or not the way is lit. */
const firstPressing =
  (wrong) =>
  ({ rank, presses }) =>
    (presses === 0 && wrong[rank]) || rank;

/**
 * The hour that a child presses, or nothing if the child waits. Each is given the scene, with the `presses` made on its
 * card so far, and a way to draw a random number below a limit.
 */
export const CHILDREN = {
  knower: ({ rank }) => rank,
  follower: ({ lit, rank }) => (lit ? rank : undefined),
  findsOnlyAces: ({ lit, rank }) => (lit || rank === 1 ? rank : undefined),
  swapsTwoAndThree: firstPressing({ 2: 3, 3: 2 }),
  missesTwoAndThree: firstPressing({ 2: 5, 3: 8 }),
  guesser: ({ table }, below) => [13, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12][below((table.hours ?? 12) + 1)],
  confusesSixAndNine: ({ lit, rank }, below) => (!lit && (rank === 6 || rank === 9) && below(3) ? 15 - rank : rank),
};

/** A child at a device. `choices` are the parent's. */
export function learner({ seed = 1, page = browser(), tab = page, lessons = [], ...choices } = {}) {
  let count = seed * 1_000_000;
  const random = () => mix(count++) >>> 0;
  const { timers } = page;
  const child = { id: 'first', lessons, choices: { help: 'fading', cards: 'path', suits: 1, ...choices } };

  /** Opens the named deal, or else the child's next lesson. */
  async function open(deal) {
    const setup = deal
      ? { deal: parseDeal(deal), origin: 'chosen' }
      : nextLesson(child, () => numberedDeal(drawDealNumber(random)));
    const parts = { game: GAMES.clock, mode: 'learn', saves: tab.saves, timers, random, pace: () => PACE };
    const controller = await Controller.open(parts, { setup, again: !deal });
    const scenes = [];
    const show = (scene) => void scenes.push(scene);
    const tutor = new Tutor({ controller, timers, lessons: child.lessons, help: child.choices.help, show });
    tutor.begin();
    return { tutor, controller, scenes, scene: () => scenes.at(-1) };
  }

  /** Plays one lesson to its end, looking up every `pace` milliseconds. `cards` is what an onlooker saw of each card. */
  async function play(behaviour, pace = 5000) {
    const { tutor, controller, scenes, scene } = await open();
    const started = timers.now();
    const cards = new Map();
    tutor.send(13);
    while (scene().kind !== 'done') {
      const { card, rank, duration } = scene();
      await timers.pass(card ? pace : duration);
      if (!card) continue;
      if (!cards.has(card)) cards.set(card, { rank, presses: [], lit: false, waited: false });
      const seen = cards.get(card);
      const hour = behaviour({ ...scene(), presses: seen.presses.length }, (limit) => random() % limit);
      if (seen.presses.length === 0) Object.assign(seen, { lit: Boolean(scene().lit), waited: seen.waited || !hour });
      if (!hour) continue;
      seen.presses.push(hour);
      tutor.send(hour);
    }
    child.lessons = tutor.lessons;
    tutor.leave();
    controller.leave();
    const { deck } = controller.round.session.deal;
    return { ...tutor.lesson, seconds: (timers.now() - started) / 1000, deck, scenes, cards: [...cards.values()] };
  }

  async function playMany(behaviour, times, pace) {
    const played = [];
    while (played.length < times) played.push(await play(behaviour, pace));
    return played;
  }

  return { child, page, timers, open, play, playMany };
}

/** The name of a game of Hearts whose cards come up in this order, and then the King. */
export function heartsInOrder(...ranks) {
  const order = [13, ...ranks];
  const deck = Array.from({ length: 13 }, (_, i) => i + 1).map((hour) =>
    order.includes(hour) ? (order[order.indexOf(hour) + 1] ?? 13) : hour,
  );
  return deckDeal(deck.map((rank) => makeCard(rank, 'H'))).name;
}
