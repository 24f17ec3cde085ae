import { expect, test } from 'vitest';
import { dealInSeries } from '../../engine/series.ts';
import { kingmaker } from './index.ts';
import { kingmaker as rules } from './rules.ts';

const ask = (typed) => dealInSeries(kingmaker.series, (name) => typed[name], { today: '2027-01-04', from: 5_000_000 });

function positionOf({ deal: { deck }, options }, played) {
  const state = played.reduce(rules.play, rules.start(deck, options));
  return { deck, options, played, legal: rules.moves(state), table: rules.table(state), outcome: rules.outcome(state) };
}

test.each([
  [{ level: ' ３ ' }, '45724', { level: 3, forks: [4] }],
  [{ day: 'today' }, '20270104000005', { day: 20270104 }],
  [{ day: '2027-01-31' }, '20270131018290', { day: 20270131 }],
  [{ grade: '1' }, '5000078', { grade: 1, forks: [2, 4, 6, 8, 10, 12] }],
])('%o chooses a deal and its options', (typed, name, options) =>
  expect(ask(typed)).toMatchObject({ deal: { name }, options }),
);

test('no series is no choice, and a wrong one is refused', () => {
  expect(ask({ forks: '2' })).toBeUndefined();
  for (const name of ['level', 'day', 'grade']) expect(() => ask({ [name]: 'x' })).toThrow(`bad-${name}`);
});

test('the last King starts the clock, which is one step with it, and the score knows the level', () => {
  const lesson = ask({ level: '3' });
  const played = ['K>1'];
  for (let position = positionOf(lesson, played); !position.legal.includes('turn'); ) {
    expect(kingmaker.formality(position)).toEqual([]);
    played.push(kingmaker.bestMove(position));
    position = positionOf(lesson, played);
  }
  expect(played).toEqual(['K>1', 'K<1', 'K>4', 'K>5']);
  played.push(...kingmaker.formality(positionOf(lesson, played)));
  const end = positionOf(lesson, played);
  expect([end.outcome, kingmaker.score(end)]).toEqual(['won', { level: 3, kings: 2, takenBack: 1 }]);
  expect(kingmaker.stops(end.deck, played)).toEqual([0, 1, 2, 3, 56]);
});
