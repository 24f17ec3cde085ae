// Classes as ce6321d stored them: plain lists of guesses and entries, with no ids.
import * as v from 'valibot';
import { entrySchema, guessSchema, type Item, type SchoolClass } from '../classes.ts';

const oldClass = v.object({
  name: v.string(),
  madeAt: v.pipe(v.number(), v.finite()),
  guesses: v.array(guessSchema),
  entries: v.array(entrySchema),
  pooledWith: v.array(v.string()),
});

const FNV_OFFSET = 0x811c9dc5;
const FNV_PRIME = 0x01000193;

/**
 * An item's id is its place and a hash (FNV-1a) of the list up to it. Two copies of a list therefore get the same ids
 * for as long as they agree, and different ones from there on. These ids must never change.
 */
function withIds<Value>(values: readonly Value[]): Item<Value>[] {
  let hash = FNV_OFFSET;
  return values.map((value, i) => {
    for (const letter of `${JSON.stringify(value)};`) hash = Math.imul(hash ^ letter.charCodeAt(0), FNV_PRIME) >>> 0;
    const place = i + 1;
    return { id: `${place}-${hash.toString(36)}`, place, value, undone: { value: false, version: 0 } };
  });
}

/** Gives `undefined` for a value that does not have the old shape. */
export function migrateClass(value: unknown): SchoolClass | undefined {
  const result = v.safeParse(oldClass, value);
  if (!result.success) return undefined;
  const { name, madeAt, guesses, entries, pooledWith } = result.output;
  return {
    name: { value: name, version: 1 },
    madeAt,
    guesses: withIds(guesses),
    entries: withIds(entries),
    pooledWith: { value: pooledWith, version: pooledWith.length > 0 ? 1 : 0 },
  };
}
