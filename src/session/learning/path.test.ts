import { describe, expect, it } from 'vitest';
import { CHILDREN, sitDown } from '../../../tests/children.ts';
import { rankOf } from '../../cards/card.ts';
import { numberedDeal } from '../../cards/deal.ts';
import { freeLesson, pathLesson, turnedCards } from './dealing.ts';
import { helpFor } from './grasp.ts';
import { standingOf, stickersWon } from './path.ts';
import { reportOf } from './report.ts';
import { sittingsOf } from './sittings.ts';

async function weeks(child, count, pace) {
  const table = await sitDown();
  const sittings = [];
  while (sittings.length < count) sittings.push(await table.sit(child, pace));
  const report = reportOf(sittings);
  const ranks = (wanted) => report.ranks.filter(({ verdict }) => verdict === wanted).map(({ rank }) => rank);
  return { sittings, report, ranks, stickers: standingOf(sittings).stickers, steps: sittings.map(({ upTo }) => upTo) };
}

describe('a child who', () => {
  it('follows the light is called guided, and is still asked now and then', async () => {
    const { report, ranks, stickers, sittings } = await weeks(CHILDREN.follower, 6);
    expect([ranks('guided'), ranks('unmet').length, stickers]).toEqual([[1, 2, 3, 4], 9, []]);
    expect(report.advice).toEqual({ kind: 'follows', upTo: 4 });
    for (const { tries } of sittings) expect(tries.some(({ guided }) => !guided)).toBe(true);
  });

  it.each([
    ['anywhere', CHILDREN.guesser],
    ['among her own four hours', ({ lit, rank }, below) => (lit ? rank : 1 + below(4))],
    ['three o’clock every time', ({ lit, rank }) => (lit ? rank : 3)],
  ])('guesses %s knows nothing, and stays with Ace to Four', async (_, child) => {
    const { report, ranks, stickers } = await weeks(child, 10);
    expect([ranks('known'), stickers, report.advice]).toEqual([[], [], { kind: 'guesses', upTo: 4 }]);
  });

  it('confuses Six and Nine keeps her help for those, and is not held back by them', async () => {
    const { report, ranks, steps } = await weeks(CHILDREN.confuser, 18);
    expect(report.advice).toEqual({ kind: 'mixes', rank: 6, other: 9 });
    expect(ranks('known')).toEqual([1, 2, 3, 4, 5, 7, 8, 10, 11, 12, 13]);
    expect(report.ranks.filter((grasp) => helpFor(grasp) !== 'last').map(({ rank }) => rank)).toEqual([6, 9]);
    expect([...new Set(steps)]).toEqual([4, 6, 8, 10, 12, 13]);
  });

  it('knows everything goes up quickly, and ends with a whole game alone', async () => {
    const { report, stickers, steps, sittings } = await weeks(CHILDREN.knower, 9, 3000);
    expect(steps).toEqual([4, 6, 8, 10, 12, 13, 13, 13, 13]);
    expect([report.advice.kind, stickers.length]).toEqual(['done', 13]);
    expect(sittings.at(-1).tries.filter(({ guided }) => !guided)).toHaveLength(52);
    expect(standingOf(sittings.slice(0, 1)).stickers).toEqual([]);
  });

  it('learns each rank after two misses has something new for two weeks', async () => {
    const misses = Array(14).fill(0);
    const learner = ({ lit, rank }) => (lit || misses[rank]++ >= 2 ? rank : 1 + ((rank + misses[rank]) % 13));
    const { steps, stickers } = await weeks(learner, 15);
    expect([steps, stickers.length]).toEqual([[4, 4, 4, 6, 6, 6, 8, 8, 8, 10, 10, 10, 10, 10, 12], 10]);
  });
});

describe('a sitting', () => {
  it.each([3500, 7500])('takes two to four minutes at %i ms a card', async (pace) => {
    const { sittings, stickers } = await weeks(CHILDREN.knower, 13, pace);
    expect(stickers).toHaveLength(13);
    for (const { seconds, tries, scenes } of sittings) {
      expect(seconds).toBeGreaterThanOrEqual(120);
      expect(seconds).toBeLessThanOrEqual(240);
      expect(tries.length).toBeGreaterThanOrEqual(8);
      expect(scenes.at(-1).table.piles.flatMap(({ waiting }) => waiting)).toEqual([]);
    }
  });

  it('shrinks to one suit for a slow child, but never below eight cards', () => {
    let number = 0;
    const lessons = [4, 6, 8, 10, 12].map((shown) => {
      const tries = Array.from({ length: 2 * shown }, (_, i) => ({ rank: 1 + (i >> 1), chose: 1 + (i >> 1) }));
      const { deal, notes } = pathLesson('a', [{ id: 'a', thinking: 1e6, tries }], () => numberedDeal(++number));
      return `${notes.upTo} ranks of ${deal.deck.length / 13}`;
    });
    expect(lessons).toEqual(['6 ranks of 2', '8 ranks of 1', '10 ranks of 1', '12 ranks of 1', '13 ranks of 1']);
  });

  it.each([1, 2, 4])('of %i suits chosen by the parent has eight cards at least, or comes out', (suits) => {
    let number = 0;
    const ranks = (comesOut) =>
      turnedCards(freeLesson('a', suits, comesOut, () => numberedDeal(++number)).deal.deck).map(rankOf);
    for (let deal = 0; deal < 20; deal++) expect(ranks(false).length).toBeGreaterThanOrEqual(8);
    expect(ranks(true)).toHaveLength(13 * suits);
  });
});

describe('stored lessons', () => {
  const stored = (...notes) => notes.map((one, i) => ({ id: `r${i}`, mode: 'learn', startedAt: i, notes: one }));
  const ace = (...notes) => reportOf(sittingsOf(stored(...notes.map((tries) => ({ tries }))))).ranks[0];
  const [four, five] = ['1:1>1 2:1>1 3:1>1 4:1>1', '1:1>1 2:1>1 3:1>1 4:1>1 5:1>1'];

  it('make a rank known by five right in a row, in more than one sitting', () => {
    expect([ace(five), ace(four, '1:1>1*'), ace(four, '1:1>1')].map(({ known }) => known)).toEqual([
      false,
      false,
      true,
    ]);
  });

  it('bring help back after misses, and never take a sticker away', () => {
    const later = ['', '2:1>5', '2:1>5 3:1>7', '2:1>5 3:1>7 4:1>1* 5:1>1*'].map((tries) => ace(four, `1:1>1 ${tries}`));
    expect(later.map(helpFor)).toEqual(['last', 'later', 'always', 'later']);
    expect(later.map(({ known, sticker }) => [known, sticker])).toEqual([
      [true, true],
      [true, true],
      [false, true],
      [false, true],
    ]);
  });

  it('give the stickers of the child who played last', () => {
    const history = stored({ tries: four }, { tries: four }, { child: 'other', tries: four });
    expect([0, 2, 3].map((length) => stickersWon(history.slice(0, length)))).toEqual([0, 1, 0]);
  });
});
