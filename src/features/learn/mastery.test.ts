import { describe, expect, it } from 'vitest';
import { CHILDREN, learner } from '../../../tests/children.ts';
import { hoursOf } from '../../cards/card.ts';
import { migrateLessons } from '../../records/migrations/children.ts';
import { lessonOf } from './lessons.ts';
import { helpFor, progressOf } from './mastery.ts';

const stored = (...notes) => notes.map((one, i) => lessonOf({ id: `r${i}`, outcome: 'won', notes: one }));
const ace = (...tries) => progressOf(stored(...tries.map((one) => ({ tries: one })))).ranks[0];
const [four, five] = ['1:1>1 2:1>1 3:1>1 4:1>1', '1:1>1 2:1>1 3:1>1 4:1>1 5:1>1'];

describe('a rank', () => {
  it('is known after five found alone in a row, in more than one lesson', () => {
    const masteries = [ace(five), ace(four, '1:1>1*'), ace(four, '1:1>3* 2:1>1'), ace(four, '1:1>1')];
    expect(masteries.map(({ known }) => known)).toEqual([false, false, false, true]);
  });

  it('gets its help back after misses, and keeps its sticker', () => {
    const later = ['', '2:1>5', '2:1>5 3:1>7', '2:1>5 3:1>7 4:1>1*'].map((tries) => ace(four, `1:1>1 ${tries}`));
    expect(later.map(helpFor)).toEqual(['last', 'later', 'always', 'later']);
    expect(later.map(({ known }) => known)).toEqual([true, true, false, false]);
    expect(later.every(({ sticker }) => sticker)).toBe(true);
  });
});

describe('the clock', () => {
  const clocks = (lessons) => lessons.map(({ deck }) => hoursOf(deck));

  it('grows at every lesson for a child who never slips, who ends with a whole game alone', async () => {
    const lessons = await learner().playMany(CHILDREN.knower, 8, 3000);
    expect(clocks(lessons)).toEqual([4, 6, 8, 10, 12, 12, 12, 12]);
    expect(lessons.at(-1).tries.filter(({ shown }) => !shown)).toHaveLength(52);
    expect([1, 8].map((count) => progressOf(lessons.slice(0, count)).stickers.length)).toEqual([0, 13]);
  });

  it('grows more slowly for a child who misses each new rank twice', async () => {
    const misses = Array(14).fill(0);
    const slow = ({ lit, rank }) => (lit || misses[rank]++ >= 2 ? rank : 1 + ((rank + misses[rank]) % 4));
    expect(clocks(await learner().playMany(slow, 15))).toEqual([4, 4, 4, 6, 6, 6, 8, 8, 8, 10, 10, 10, 10, 12, 12]);
  });

  it("does not shrink when another device's lessons break a run", () => {
    const elsewhere = { tries: '1:1>2 2:2>1 3:3>4 4:4>3', hours: 4 };
    expect(progressOf(stored(elsewhere, { tries: four, hours: 8 }, elsewhere)).hours).toBe(8);
  });

  it('has as many hours as a child placed before there were small clocks, or had just earned', () => {
    const twiceEach = (upTo) => Array.from({ length: 2 * upTo }, (_, i) => `${i + 1}:${1 + (i >> 1)}>${1 + (i >> 1)}`);
    function hoursAfter(notes) {
      const lessons = migrateLessons([{ id: 'a', startedAt: 0, outcome: 'won', notes }], [], {});
      return progressOf(lessons.map(lessonOf)).hours;
    }
    expect([4, 8, 13].map((upTo) => hoursAfter({ upTo, tries: '1:1>2' }))).toEqual([4, 8, 12]);
    expect(hoursAfter({ upTo: 6, tries: twiceEach(6).join(' ') })).toBe(8);
  });
});
