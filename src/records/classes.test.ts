import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addItem, CLASS, SCORES, setUndone, valuesOf } from './classes.ts';
import { revise } from './documents.ts';

const { merge, parse } = CLASS;
const EMPTY = {
  name: revise(undefined, '7B'),
  madeAt: 5,
  guesses: [],
  entries: [],
  pooledWith: revise(undefined, []),
};
const PASTE = { hours: SCORES, lost: 4 };

const add = (before, id, value) => ({ ...before, entries: addItem(before.entries, id, value) });
const mark = (before, id, undone) => ({ ...before, entries: setUndone(before.entries, id, undone) });
const json = (value) => JSON.stringify(value);

const device = fc.nat(2);
const steps = fc.array(
  fc.record({
    on: device,
    from: device,
    act: fc.constantFrom('game', 'game', 'paste', 'guess', 'undo', 'redo', 'rename', 'pool', 'import', 'import'),
    number: fc.nat(12),
  }),
  { maxLength: 60, size: 'max' },
);

/** Three devices start with one class, and each works on its own copy. */
function play(script) {
  const copies = [EMPTY, { ...EMPTY, madeAt: 1 }, EMPTY];
  const added = [];
  const undone = new Set();
  for (const [i, { on, from, act, number }] of script.entries()) {
    const own = copies[on];
    const id = `item ${(i * 7) % 61}`;
    const chosen = own.entries[number % own.entries.length]?.id;
    if (act === 'game' || act === 'paste') {
      copies[on] = add(own, id, act === 'game' ? number : PASTE);
      added.push(id);
    }
    if (act === 'guess') copies[on] = { ...own, guesses: addItem(own.guesses, id, number) };
    if (act === 'undo' || act === 'redo') copies[on] = mark(own, chosen, act === 'undo');
    if (act === 'undo') undone.add(chosen);
    if (act === 'rename') copies[on] = { ...own, name: revise(own.name, `Class ${number}`) };
    if (act === 'pool') copies[on] = { ...own, pooledWith: revise(own.pooledWith, [String(number)]) };
    if (act === 'import') copies[on] = merge(own, parse(JSON.parse(json(copies[from]))));
  }
  return { copies, neverUndone: added.filter((id) => !undone.has(id)) };
}

test('merging is commutative, associative and idempotent, also with a deleted copy', () => {
  fc.assert(
    fc.property(steps, fc.nat(9), (script, deletedOn) => {
      const [a, b, c] = play(script).copies.map((copy, i) => (i === deletedOn ? { deleted: true } : copy));
      expect(json(merge(a, b))).toBe(json(merge(b, a)));
      expect(json(merge(merge(a, b), c))).toBe(json(merge(a, merge(b, c))));
      expect(json(merge(a, a))).toBe(json(a));
    }),
  );
});

test('every guess, and every game that nobody undid, counts once after the devices meet', () => {
  fc.assert(
    fc.property(steps, (script) => {
      const { copies, neverUndone } = play(script);
      const { entries, guesses } = copies.reduce(merge);
      const counted = entries.filter(({ id, undone }) => !undone.value && neverUndone.includes(id));
      expect(counted.map(({ id }) => id).toSorted()).toEqual(neverUndone.toSorted());
      expect(valuesOf(guesses)).toHaveLength(script.filter(({ act }) => act === 'guess').length);
    }),
  );
});

test('an undo outlasts an older copy, and a redo outlasts the undo', () => {
  const before = add(add(EMPTY, 'a', 12), 'b', PASTE);
  const undone = mark(before, 'b', true);
  expect(valuesOf(merge(before, undone).entries)).toEqual([12]);
  expect(valuesOf(merge(undone, mark(undone, 'b', false)).entries)).toEqual([12, PASTE]);
});

test('a deleted class stays deleted', () => {
  expect(merge(add(EMPTY, 'a', 12), parse({ deleted: true }))).toEqual({ deleted: true });
});

test('a game added after a merge is the last in the list', () => {
  const merged = merge(add(add(EMPTY, 'y', 1), 'z', 2), add(EMPTY, 'x', 3));
  expect(valuesOf(parse(add(merged, 'a', 4)).entries)).toEqual([3, 1, 2, 4]);
});

test.each([null, {}, add(EMPTY, 'a', 13), add(EMPTY, 'a', { hours: [1], lost: 0 }), { ...EMPTY, name: '7B' }])(
  'damaged class %# is not read',
  (value) => expect(parse(value)).toBeUndefined(),
);
