import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CLASS, SCORES, valuesOf } from '../classes.ts';
import { migrateClass } from './classes.ts';

const PASTE = { hours: SCORES, lost: 19 };
const OLD = { name: '7B', madeAt: 1798214400000, guesses: [5, 100], entries: [12, 3, PASTE], pooledWith: ['other'] };

test('an old class opens whole', () => {
  const { name, madeAt, guesses, entries, pooledWith } = CLASS.parse(migrateClass(OLD));
  expect({
    name: name.value,
    madeAt,
    guesses: valuesOf(guesses),
    entries: valuesOf(entries),
    pooledWith: pooledWith.value,
  }).toEqual(OLD);
});

test('the ids never change, or a class that was migrated earlier would count twice', () => {
  expect(migrateClass(OLD).entries.map(({ id }) => id)).toMatchInlineSnapshot(`
    [
      "1-th03gj",
      "2-mz0ott",
      "3-1r3v8y6",
    ]
  `);
});

test('two old copies keep their common start once, and both tails', () => {
  const games = fc.array(fc.constantFrom(0, 1, 2, 12, PASTE));
  fc.assert(
    fc.property(games, games, games, (start, here, there) => {
      fc.pre(here[0] !== there[0]);
      const [a, b] = [here, there].map((tail) => migrateClass({ ...OLD, entries: [...start, ...tail] }));
      const merged = CLASS.merge(a, b);
      expect(valuesOf(merged.entries).toSorted()).toEqual([...start, ...here, ...there].toSorted());
      expect(valuesOf(merged.guesses)).toEqual(OLD.guesses);
    }),
  );
});

test('what is not an old class is left alone', () => {
  expect(migrateClass(migrateClass(OLD))).toBeUndefined();
  expect(migrateClass({ ...OLD, entries: [13] })).toBeUndefined();
});
