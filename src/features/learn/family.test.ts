import { describe, expect, it } from 'vitest';
import { BLANK_CHILD } from '../../records/children.ts';
import { familyOf } from './family.ts';

const entry = (id, notes) => ({ id, deal: '1', outcome: 'won', startedAt: 0, notes });
const aces = (child) => ['x', 'y'].map((id) => entry(child + id, { child, tries: '1:1>1 2:1>1 3:1>1' }));
const edit = (value, version = 1) => ({ value, version });

function family({ children = {}, pictures = {}, entries = [] }, playing) {
  const stored = Object.entries(children).map(([id, child]) => [id, { ...BLANK_CHILD, ...child }]);
  return familyOf({ children: new Map(stored), pictures: new Map(Object.entries(pictures)), entries }, playing);
}
const seen = (...given) =>
  family(...given).map(({ id, picture, lessons, stickers }) => [id, picture, lessons.length, ...stickers].join(' '));

describe('after an import', () => {
  it("each device's Fox is still its own child, whoever is playing", () => {
    const children = { a: { picture: edit('fox', 5) }, b: { picture: edit('fox') }, c: { picture: edit('panda') } };
    expect(seen({ children, pictures: { a: edit('fox') } }, 'a')).toEqual(['a fox 0', 'b panda 0', 'c frog 0']);
    const pictures = { b: edit('fox'), c: edit('panda') };
    expect(seen({ children, pictures }, 'c')).toEqual(['a frog 0', 'b fox 0', 'c panda 0']);
  });

  it('a picture changed on the other device stays as it is here', () => {
    expect(seen({ children: { a: { picture: edit('lion', 9) } }, pictures: { a: edit('fox') } }, 'a')).toEqual([
      'a fox 0',
    ]);
  });

  it('a device on which nobody had played has only the imported child', () => {
    expect([seen({}, 'b'), seen({ entries: aces('a') }, 'b')]).toEqual([['b fox 0'], ['a fox 2 1']]);
  });

  it('two children who were made one elsewhere have both their lessons, and the picture that was chosen here', () => {
    const children = { a: { sameAs: ['b'] }, c: {} };
    const pictures = { a: edit('panda', 0), b: edit('fox'), c: edit('lion') };
    const entries = [...aces('a'), ...aces('b')];
    expect(seen({ children, pictures, entries }, 'c')).toEqual(['a fox 4 1', 'c lion 0']);
  });
});

it('leaves out a removed child, and a removed lesson but not its sticker', () => {
  const children = { a: { removed: true }, b: { removedLessons: ['by'], stickers: [1] } };
  expect(seen({ children, entries: [...aces('a'), ...aces('b')] }, 'b')).toEqual(['b fox 1 1']);
});

it('gives each child its own choices, and the usual one for a choice that is not offered', () => {
  const children = { a: { choices: { help: edit('always'), suits: edit(3) } }, b: {} };
  expect(family({ children }, 'a').map(({ choices }) => [choices.help, choices.suits])).toEqual([
    ['always', 1],
    ['fading', 1],
  ]);
});
