import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { CHILDREN, learner } from '../../../tests/children.ts';
import { lessonOf } from './lessons.ts';
import { progressOf } from './mastery.ts';
import { reportOf } from './report.ts';

async function reportAfter(behaviour, times, { pace, ...choices } = {}) {
  const lessons = await learner(choices).playMany(behaviour, times, pace);
  const report = reportOf(lessons);
  const ranks = (wanted) => report.ranks.filter(({ verdict }) => verdict === wanted).map(({ rank }) => rank);
  return { ...report, lessons, ranksThat: ranks, stickers: progressOf(lessons).stickers };
}

describe.each([
  ['the growing clock', { pace: 2500 }],
  ['the whole clock', { cards: 'all', suits: 4, comesOut: true }],
])('after three lessons on %s, a child who', (_, choices) => {
  it('presses 3 first for every Two, and 2 for every Three, mixes them up, with 24 wrong presses', async () => {
    const { advice, total, ranks } = await reportAfter(CHILDREN.swapsTwoAndThree, 3, choices);
    expect(advice).toEqual({ kind: 'mixes', rank: 2, other: 3 });
    expect([total.wrongPresses, ranks[1].wrongPresses, ranks[2].wrongPresses]).toEqual([24, 12, 12]);
  });

  it('sends every Two to 5 and every Three to 8 needs practice, and is asked again in every lesson', async () => {
    const { advice, ranksThat, lessons } = await reportAfter(CHILDREN.missesTwoAndThree, 3, choices);
    expect([advice, ranksThat('practise')]).toEqual([{ kind: 'practise', ranks: [2, 3] }, [2, 3]]);
    for (const { tries } of lessons) expect(tries.filter(({ rank, shown }) => rank === 2 && !shown)).toHaveLength(2);
  });

  it('finds only Aces alone, and waits for the light on the rest, follows the light', async () => {
    const { advice, stickers, total } = await reportAfter(CHILDREN.findsOnlyAces, 3, choices);
    expect([advice.kind, stickers, total.wrongPresses]).toEqual(['follows', [1], 0]);
  });
});

describe('a child who', () => {
  it('only follows the light is called guided, and is still asked', async () => {
    const { advice, ranksThat, stickers, lessons } = await reportAfter(CHILDREN.follower, 4);
    expect([advice, ranksThat('guided'), stickers]).toEqual([{ kind: 'follows', hours: 4 }, [1, 2, 3, 4, 13], []]);
    for (const { tries } of lessons) expect(tries.some(({ shown }) => !shown)).toBe(true);
  });

  it.each([
    ['anywhere', CHILDREN.guesser],
    ['until the way is lit', (scene, below) => (scene.lit ? scene.rank : CHILDREN.guesser(scene, below))],
    ['three o’clock every time', ({ lit, rank }) => (lit ? rank : 3)],
  ])('guesses %s knows nothing, and stays on four hours', async (_, behaviour) => {
    const { advice, stickers } = await reportAfter(behaviour, 10);
    expect([stickers, advice]).toEqual([[], { kind: 'guesses', hours: 4 }]);
  });

  it('confuses Six and Nine is told so, and is not held back by them', async () => {
    const { advice, ranksThat, hours } = await reportAfter(CHILDREN.confusesSixAndNine, 18);
    expect([advice, hours]).toEqual([{ kind: 'mixes', rank: 6, other: 9 }, 12]);
    expect(ranksThat('known')).toEqual([1, 2, 3, 4, 5, 7, 8, 10, 11, 12, 13]);
  });

  it('never slips is not praised on one lesson, goes well after two, and knows every card in the end', async () => {
    const { lessons } = await reportAfter(CHILDREN.knower, 8, { pace: 3000 });
    const after = (count) => reportOf(lessons.slice(0, count)).advice.kind;
    expect([0, 1, 2, 8].map(after)).toEqual(['begin', 'early', 'well', 'done']);
  });
});

it('claims nothing from lessons without tries', () => {
  const lessons = [{}, { tries: '1:14>1 x' }].map((notes) => lessonOf({ id: 'a', outcome: 'won', notes }));
  const { ranks, advice } = reportOf(lessons);
  expect([new Set(ranks.map(({ verdict }) => verdict)), advice.kind]).toEqual([new Set(['unmet']), 'early']);
});

describe('over many seeded children', () => {
  /** The chances in 12 of a wrong press and of a wait: on the child's hard ranks, and on the others. */
  const habits = fc.record({
    hard: fc.subarray([1, 2, 3, 4, 5, 6, 13]),
    onHard: fc.tuple(fc.nat(9), fc.nat(12)),
    onOthers: fc.tuple(fc.nat(2), fc.nat(2)),
    ignoresLight: fc.boolean(),
    help: fc.constantFrom('fading', 'fading', 'later', 'always'),
    lessons: fc.integer({ min: 1, max: 4 }),
    seed: fc.integer({ min: 1, max: 2000 }),
  });

  function behaviourOf({ hard, onHard, onOthers, ignoresLight }) {
    return ({ rank, lit }, below) => {
      const [wrong, wait] = hard.includes(rank) ? onHard : onOthers;
      if (!lit && below(12) < wait) return undefined;
      return (ignoresLight || !lit) && below(12) < wrong ? 1 + ((rank + below(12)) % 13) : rank;
    };
  }

  function countsOf(cards) {
    const wrong = ({ rank, presses }) => presses.filter((hour) => hour !== rank).length;
    return {
      cards: cards.length,
      alone: cards.filter((card) => !card.lit && !wrong(card)).length,
      guided: cards.filter((card) => card.lit && !wrong(card)).length,
      missed: cards.filter(wrong).length,
      wrongPresses: cards.reduce((sum, card) => sum + wrong(card), 0),
    };
  }

  it('the counts equal what each did, and none who is wrong or waits on a third of the cards is going well', async () => {
    const met = { struggling: 0, praised: 0 };
    const property = fc.asyncProperty(habits, async ({ lessons: times, seed, help, ...habit }) => {
      // At this pace a child who lets one look go by has waited until the way was lit.
      const { lessons, ranks, total, advice } = await reportAfter(behaviourOf(habit), times, {
        seed,
        help,
        pace: 4500,
      });
      const cards = lessons.flatMap((lesson) => lesson.cards);
      expect(total).toEqual(countsOf(cards));
      for (const report of ranks)
        expect(report).toMatchObject(countsOf(cards.filter(({ rank }) => rank === report.rank)));

      const troubled = cards.filter(({ rank, presses, waited }) => waited || presses[0] !== rank);
      const struggling = 3 * troubled.length >= cards.length;
      const praised = advice.kind === 'well' || advice.kind === 'done';
      expect(struggling && praised).toBe(false);
      met.struggling += Number(struggling);
      met.praised += Number(praised);
    });
    await fc.assert(property);
    expect(Math.min(met.struggling, met.praised)).toBeGreaterThan(0);
  }, 60_000);
});
