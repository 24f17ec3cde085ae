// Simulated children at real lessons. Each sees only what a scene shows.
import { makeCard } from '../src/cards/card.ts';
import { deckDeal, drawDealNumber, numberedDeal, parseDeal } from '../src/cards/deal.ts';
import { mix } from '../src/cards/shuffle.ts';
import { CATALOGUE } from '../src/catalogue/list.ts';
import { Controller } from '../src/session/controller/controller.ts';
import { pathLesson } from '../src/session/learning/dealing.ts';
import { Lesson } from '../src/session/learning/lesson.ts';
import { browser, PACE } from './tables.ts';

/** What a child presses, given the scene and a random number below a limit; nothing if she waits. */
export const CHILDREN = {
  follower: ({ lit, rank }) => (lit ? rank : undefined),
  guesser: (_, below) => 1 + below(13),
  confuser: ({ lit, rank }, below) => (!lit && (rank === 6 || rank === 9) ? (below(3) ? 15 - rank : rank) : rank),
  knower: ({ rank }) => rank,
};

export async function sitDown({ seed = 1, deal, help, page = browser(), tab = page } = {}) {
  let count = seed * 1_000_000;
  const random = () => mix(count++) >>> 0;
  const draw = (sittings) => pathLesson('first', sittings, () => numberedDeal(drawDealNumber(random)));
  const { timers } = page;
  const parts = { game: CATALOGUE.clock, mode: 'learn', saves: tab.saves, timers, random, pace: () => PACE };
  const controller = await Controller.open(parts, {
    setup: deal ? { deal: parseDeal(deal), origin: 'chosen' } : draw([]),
  });
  const scenes = [];
  const lesson = new Lesson({
    controller,
    timers,
    sittings: [],
    help: () => help,
    draw,
    show: (scene) => void scenes.push(scene),
  });
  lesson.begin();
  const scene = () => scenes.at(-1);

  /** Plays one lesson to its end, looking up every `pace` milliseconds. Gives how it went. */
  async function sit(child, pace = 5000) {
    lesson.again();
    const [started, first] = [timers.now(), scenes.length];
    lesson.send(13);
    while (scene().kind !== 'again') {
      const hers = scene().card && scene().whose === 'hers';
      await timers.pass(hers ? pace : scene().rest);
      const hour = hers && child(scene(), (limit) => random() % limit);
      if (hour) lesson.send(hour);
    }
    const { notes, session } = controller.round;
    const seconds = (timers.now() - started) / 1000;
    return {
      seconds,
      upTo: notes.upTo,
      cards: session.deal.deck.length,
      scenes: scenes.slice(first),
      ...lesson.sittings.at(-1),
    };
  }

  return { lesson, controller, page, timers, scenes, scene, sit };
}

/** The name of a game of Hearts whose cards come up in this order, and then the King. */
export function heartsInOrder(...ranks) {
  const order = [13, ...ranks];
  const deck = Array.from({ length: 13 }, (_, i) => i + 1).map((hour) =>
    order.includes(hour) ? (order[order.indexOf(hour) + 1] ?? 13) : hour,
  );
  return deckDeal(deck.map((rank) => makeCard(rank, 'H'))).name;
}
