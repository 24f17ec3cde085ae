import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { BLANK_CHILD, CHILD, joinChildren, PICTURES } from './children.ts';

const id = fc.constantFrom('a', 'b', 'c', 'd');
const versioned = (value) => fc.record({ value, version: fc.nat(2) }, { noNullPrototype: true });
const child = fc
  .record({
    picture: versioned(fc.constantFrom(...PICTURES)),
    stickers: fc.array(fc.integer({ min: 1, max: 13 }), { maxLength: 4 }),
    choices: fc.dictionary(fc.constantFrom('help', 'suits'), versioned(fc.constantFrom('always', 2, true))),
    sameAs: fc.array(id, { maxLength: 1 }),
    removedLessons: fc.array(id, { maxLength: 2 }),
    removed: fc.boolean(),
  })
  .map(CHILD.parse);

const { merge } = CHILD;
const json = JSON.stringify;
const documents = (changes) => new Map(Object.entries(changes).map(([id, one]) => [id, { ...BLANK_CHILD, ...one }]));
const joined = (changes, named = []) =>
  joinChildren(documents(changes), named).map(({ ids, stored }) => [ids.join('+'), ...stored.stickers].join(' '));

describe('merging two copies of a child', () => {
  it('is commutative, associative and idempotent', () => {
    fc.assert(
      fc.property(child, child, child, (a, b, c) => {
        expect(json(merge(a, b))).toBe(json(merge(b, a)));
        expect(json(merge(merge(a, b), c))).toBe(json(merge(a, merge(b, c))));
        expect(json(merge(a, a))).toBe(json(a));
      }),
    );
  });

  it('loses no sticker, and undoes no removal or joining', () => {
    fc.assert(
      fc.property(child, child, (a, b) => {
        const merged = merge(a, b);
        for (const list of ['stickers', 'sameAs', 'removedLessons'])
          expect(new Set(merged[list])).toEqual(new Set([...a[list], ...b[list]]));
        expect(merged.removed).toBe(a.removed || b.removed);
      }),
    );
  });

  it('keeps choices that were made apart, each at its latest', () => {
    const here = { help: { value: 'never', version: 2 } };
    const there = { help: { value: 'always', version: 1 }, suits: { value: 2, version: 1 } };
    const { choices } = merge({ ...BLANK_CHILD, choices: here }, { ...BLANK_CHILD, choices: there });
    expect(choices).toEqual({ ...there, ...here });
  });
});

it('refuses a damaged child', () => {
  for (const value of [null, {}, { ...BLANK_CHILD, stickers: [14] }, { ...BLANK_CHILD, picture: 'fox' }])
    expect(CHILD.parse(value)).toBeUndefined();
});

describe('children made one', () => {
  it('have the stickers of both, whichever device joined them', () => {
    const family = { c: { sameAs: ['a'], stickers: [1] }, a: { sameAs: ['c'], stickers: [2] }, b: {} };
    expect(joined(family, ['d'])).toEqual(['a+c 1 2', 'b', 'd']);
  });

  it('keep the one who was not removed', () => {
    const family = { a: { stickers: [1] }, b: { removed: true, sameAs: ['a', 'c'], stickers: [2] } };
    expect(joined(family, ['b', 'c'])).toEqual(['a+c 1']);
  });

  it('come out the same in whatever order the documents are read', () => {
    fc.assert(
      fc.property(fc.uniqueArray(fc.tuple(id, child), { selector: ([id]) => id }), (entries) => {
        expect(joinChildren(new Map(entries.toReversed()), [])).toEqual(joinChildren(new Map(entries), []));
      }),
    );
  });
});
