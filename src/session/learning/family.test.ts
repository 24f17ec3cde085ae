import { describe, expect, it } from 'vitest';
import { playedRound } from '../../../tests/rounds.ts';
import { entryOf } from '../entry.ts';
import { familyOf } from './family.ts';
import { reportOf } from './report.ts';

const lesson = (id, notes) => ({ id, mode: 'learn', startedAt: 0, notes });
const aces = (child) => ['x', 'y'].map((id) => lesson(child + id, { child, tries: '1:1>1 2:1>1 3:1>1' }));
const family = (kept, chosen) => familyOf({ papers: [], recent: [], history: [], ...kept }, chosen);
const seen = (...given) =>
  family(...given).map(({ id, face, sittings, stickers }) => [id, face, sittings.length, ...stickers].join(' '));

describe('after an import', () => {
  const here = [lesson('own', { child: 'b', tries: '1:1>5' })];

  it("another device's first child is another child, and the one here keeps her picture", () => {
    expect(seen({ history: [...here, ...aces('a')] }, 'b')).toEqual(['a panda 2 1', 'b fox 1']);
  });

  it('her own lessons do not double her', () => {
    expect(seen({ history: [...here, ...here, ...aces('b')] }, 'b')).toEqual(['b fox 3 1']);
  });

  it('a device on which nobody had played has only the imported child', () => {
    expect([seen({}, 'b'), seen({ history: aces('a') }, 'b')]).toEqual([['b fox 0'], ['a fox 2 1']]);
  });

  it('a sticker stays without the lessons that won it, and a damaged paper is a blank one', () => {
    const papers = [
      { id: 'a', value: { face: 'lion', stickers: [4] } },
      { id: 'b', value: { face: 'dragon' } },
    ];
    expect(seen({ papers }, 'a')).toEqual(['a lion 0 4', 'b fox 0']);
  });
});

it('lessons that name no child belong to the first, and claim nothing without their tries', () => {
  const history = [
    entryOf(playedRound('pysol:12', { mode: 'learn', missed: [2] })),
    lesson('x', { tries: '1:14>1 x' }),
  ];
  const { ranks, advice } = reportOf(family({ history }, 'a')[0].sittings);
  expect([new Set(ranks.map(({ verdict }) => verdict)), advice.kind]).toEqual([new Set(['unmet']), 'begin']);
  const papers = ['fox', 'frog'].map((face, i) => ({ id: 'ab'[i], value: { face, stickers: [] } }));
  expect(seen({ history, papers }, 'b')).toEqual(['a fox 2', 'b frog 0']);
});

it('only her latest lesson can be finished, and only by her', () => {
  const recent = [playedRound('pysol:12', { mode: 'learn', moves: 3, startedAt: -1, notes: { child: 'a' } })];
  const stopped = (history) => family({ recent, history }, 'a').map((child) => child.stopped);
  expect([stopped(aces('b')), stopped(aces('a'))]).toEqual([[recent[0], undefined], [undefined]]);
});
