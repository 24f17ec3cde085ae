import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { playedRound } from '../../tests/rounds.ts';
import { ORIGINS } from '../engine/round.ts';
import { entryOf } from './entry.ts';
import { luckOf, rarityOf } from './luck.ts';
import { historyOf, resultOf } from './results.ts';
import { statisticsOf } from './statistics.ts';

const OUTCOMES = { W: 'won', L: 'lost', U: 'playing' };
const base = entryOf(playedRound('pysol:1'));
const ending = (outcome) => ({ outcome, status: outcome === 'playing' ? 'abandoned' : outcome });
/** A history from letters: Won, Lost or Unfinished, in lower case for a replay. */
const run = (letters) =>
  [...letters].map((letter, i) => ({
    ...base,
    id: `${i}`,
    deal: `${i}`,
    startedAt: i,
    ...ending(OUTCOMES[letter.toUpperCase()]),
    origin: letter in OUTCOMES ? 'random' : 'replay',
  }));

describe('an entry', () => {
  it('counts the cards that a lost game left', () => {
    expect(entryOf(playedRound('pysol:16'))).toMatchObject({
      outcome: 'lost',
      moves: 51,
      left: 1,
      score: { hours: 11 },
    });
  });

  it('scores the exchanges made before the clock was started', () => {
    const round = playedRound('pysol:2', { game: 'peek', opening: ['KS>2', 'KH>11'] });
    expect(entryOf(round)).toMatchObject({ outcome: 'won', score: { exchanges: 2, par: 2 } });
  });
});

describe('the history', () => {
  const ofOneDeal = (letters) => run(letters).map((entry) => ({ ...entry, deal: '7' }));
  const origins = (entries) => historyOf(entries).map(({ origin }) => origin);

  it('makes no replay of a play after an unfinished one, or of a play in another game', () => {
    const [left, again, other] = ofOneDeal('UWW');
    expect(origins([{ ...other, game: 'watch' }, again, left])).toEqual(['random', 'random', 'random']);
  });

  it('takes the first ending as the result, however well it was replayed', () => {
    expect(resultOf(ofOneDeal('wULw')).id).toBe('2');
    expect(resultOf(ofOneDeal('U'))).toBeUndefined();
  });

  it('takes the better of the first endings on two devices, and the other as a replay', () => {
    expect(origins(ofOneDeal('LWL'))).toEqual(['replay', 'random', 'replay']);
    expect(origins(ofOneDeal('WW'))).toEqual(['random', 'replay']);
  });
});

describe('statistics', () => {
  it('count games and streaks, which replays do not touch', () => {
    expect(statisticsOf(run('WWlWwwLWUW'))).toMatchObject({
      played: 6,
      won: 5,
      unfinished: 1,
      streak: 1,
      bestStreak: 3,
    });
  });

  it('count the games since the last win, without replays or unfinished ones', () => {
    expect(['LWLwUlL', 'LW', 'LwL'].map((letters) => statisticsOf(run(letters)).sinceWin)).toEqual([2, 0, undefined]);
  });

  it('count each puzzle once, by the best that was done at it', () => {
    const history = run('LwwWL').map((entry, i) => ({
      ...entry,
      game: 'kingmaker',
      deal: 'aaabc'[i],
      helped: i === 3,
    }));
    expect(statisticsOf(history)).toMatchObject({ solved: 2, flawless: 1 });
  });

  it('find the nearest miss among lost games only', () => {
    const history = run('LLWU').map((entry, i) => ({ ...entry, left: [9, 3, 0, 1][i] }));
    expect(statisticsOf(history).nearestMiss).toBe(3);
    expect(statisticsOf(run('W')).nearestMiss).toBeUndefined();
  });

  it('count a puzzle at par only if it was won unaided at the first play', () => {
    const history = run('WWWLw').map((entry, i) => ({
      ...entry,
      score: { exchanges: i === 1 ? 3 : 2, par: 2 },
      helped: i === 2,
    }));
    expect(statisticsOf(history).atPar).toBe(1);
  });

  it('always add up: one count for each round, and never more wins than games', () => {
    const entries = fc.record({
      id: fc.nat(99).map(String),
      deal: fc.nat(10).map(String),
      outcome: fc.constantFrom(...Object.values(OUTCOMES)),
      origin: fc.constantFrom(...ORIGINS),
    });
    fc.assert(
      fc.property(fc.uniqueArray(entries, { maxLength: 60, selector: ({ id }) => id }), (written) => {
        const history = historyOf(
          written.map((entry) => ({ ...base, ...entry, ...ending(entry.outcome), startedAt: entry.id % 7 })),
        );
        const { played, won, unfinished, byOrigin } = statisticsOf(history);
        const replays = history.filter(({ origin }) => origin === 'replay');
        expect(played + unfinished + replays.length).toBe(new Set(written.map(({ id }) => id)).size);
        expect(won).toBeLessThanOrEqual(played);
        expect(byOrigin.reduce((sum, count) => sum + count.played, 0)).toBe(
          played + replays.filter(({ outcome }) => outcome !== 'playing').length,
        );
        expect(luckOf(history).played).toBeLessThanOrEqual(new Set(written.map(({ deal }) => deal)).size);
      }),
    );
  });
});

describe('luck', () => {
  it('counts up to the first win and since the last, among finished random deals', () => {
    expect(luckOf(run('LwULWLWLLwL'))).toMatchObject({ played: 8, won: 2, firstWin: 3, drought: 3 });
    expect(luckOf(run('LL'))).toMatchObject({ firstWin: undefined, drought: 2 });
  });

  it.each(['daily', 'chosen', 'arranged'])('leaves out %s deals', (origin) => {
    expect(luckOf(run('WL').map((entry) => ({ ...entry, origin }))).played).toBe(0);
  });

  it('thins a long course, and ends it at the totals', () => {
    const { course } = luckOf(run('WLL'.repeat(1001)));
    expect(course.length).toBeLessThanOrEqual(200);
    expect(course.at(-1)).toEqual({ played: 3003, won: 1001 });
  });

  it('finds that one player in five loses twenty games running', () => {
    expect(rarityOf(20, 1 / 13)).toBeCloseTo(4.957, 3);
  });
});
