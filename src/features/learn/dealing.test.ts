import { describe, expect, it } from 'vitest';
import { CHILDREN, learner } from '../../../tests/children.ts';
import { numberedDeal } from '../../cards/deal.ts';
import { playClock } from '../../games/clock/playout.ts';
import { lessonToResume, nextLesson } from './dealing.ts';
import { isTimeToRest, lessonOf } from './lessons.ts';
import { nextPrize, PRIZE_COUNT, prizesOf, sceneryOf } from './prizes.ts';

let number = 0;
const randomDeal = () => numberedDeal(++number);
const PATH = { cards: 'path', suits: 1 };
const lesson = (notes, more) => lessonOf({ id: 'a', deal: '1', outcome: 'won', notes, ...more });

describe('a lesson', () => {
  it.each([4500, 7500])('comes out, in two to four minutes at %i ms a card', async (pace) => {
    for (const { seconds, tries, deck } of await learner().playMany(CHILDREN.knower, 13, pace)) {
      expect(seconds).toBeGreaterThanOrEqual(120);
      expect(seconds).toBeLessThanOrEqual(245);
      expect(tries).toHaveLength(deck.length);
    }
  });

  it('shrinks to one suit for a slow child, but never below eight cards', () => {
    const sizes = [4, 6, 8, 12].map((hours) => {
      const lessons = [lesson({ hours, thinking: 1e6, tries: Array(8).fill('1:1>2').join(' ') })];
      return nextLesson({ id: 'a', lessons, choices: PATH }, randomDeal).deal.deck.length;
    });
    expect(sizes).toEqual([10, 14, 9, 13]);
  });

  it.each([1, 2, 4])('of %i whole suits has eight cards at least, or comes out', (suits) => {
    const turned = (comesOut) =>
      playClock(nextLesson({ id: 'a', lessons: [], choices: { cards: 'all', suits, comesOut } }, randomDeal).deal.deck)
        .turned;
    for (let deal = 0; deal < 20; deal++) expect(turned(false)).toBeGreaterThanOrEqual(8);
    expect(turned(true)).toBe(13 * suits);
  });

  it('is resumed only if it is the latest, and still fits the clock and the choices', () => {
    const ALL = { cards: 'all', suits: 1 };
    const [small, whole] = [PATH, ALL].map((choices) => nextLesson({ id: 'a', lessons: [], choices }, randomDeal));
    const stopped = ({ deal, notes }, more) => lesson({ ...notes, ...more }, { deal: deal.name, outcome: 'playing' });
    const resumes = (choices, ...lessons) => lessonToResume({ lessons, choices }) !== undefined;
    expect([resumes(PATH, stopped(small)), resumes(ALL, stopped(whole))]).toEqual([true, true]);
    expect(resumes(PATH, stopped(small), lesson({}))).toBe(false);
    expect([resumes(ALL, stopped(small)), resumes({ ...ALL, suits: 2 }, stopped(whole))]).toEqual([false, false]);
    expect(resumes(PATH, stopped(whole, { hours: 4 }))).toBe(false);
  });
});

describe('prizes', () => {
  it('come from every finished lesson, are new until all are won, and never look like the last', () => {
    const lessons = [];
    for (let i = 0; i < 60; i++) lessons.push(lesson({ prize: nextPrize(lessons) }));
    const prizes = prizesOf(lessons);
    expect([prizes.length, new Set(prizes.slice(0, PRIZE_COUNT)).size]).toEqual([60, PRIZE_COUNT]);
    expect(prizes.filter((prize, i) => sceneryOf(prize) === sceneryOf(prizes[i - 1]))).toEqual([]);
  });

  it("do not come from an unfinished lesson, whose look is not repeated, and nor is a sibling's", () => {
    const stopped = [lesson({ prize: 0 }, { outcome: 'playing' })];
    expect([prizesOf(stopped), nextPrize(stopped), nextPrize(stopped, 7)]).toEqual([[], 1, 2]);
  });
});

describe('the owl', () => {
  const MINUTE = 60_000;

  it('is sleepy after about ten minutes, until it has rested or a grown-up goes on', async () => {
    const { child, play, timers } = learner();
    while (!isTimeToRest(child.lessons, 0, timers.date())) await play(CHILDREN.knower);
    expect(timers.now() / MINUTE).toBeGreaterThan(9);
    expect(timers.now() / MINUTE).toBeLessThan(13);
    const now = timers.date();
    const sleepy = (wokenAt, time) => isTimeToRest(child.lessons, wokenAt, time);
    expect([sleepy(0, now + 30 * MINUTE), sleepy(0, now + 60 * MINUTE), sleepy(now, now)]).toEqual([
      true,
      false,
      false,
    ]);
    // Neither a waking nor lessons in the future count.
    expect([sleepy(now + MINUTE, now), sleepy(0, now - 60 * MINUTE)]).toEqual([true, false]);
  });
});
