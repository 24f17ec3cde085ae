import { createRequire } from 'node:module';
import { FLOOR } from '../floor.mjs';

export const data = createRequire(import.meta.url)('@mdn/browser-compat-data');

/** The browsers of the floor that lack a feature, or have it only under another name or behind a flag. */
export function lacking(feature, prefixes = []) {
  const { support } = feature?.__compat ?? {};
  if (!support) return [];
  const number = (version) => Number.parseFloat(String(version).replace('≤', ''));
  const has = ([browser, floor]) =>
    [support[browser] ?? []].flat().some(({ version_added, version_removed, flags, prefix, alternative_name }) => {
      const named = !alternative_name && (!prefix || prefixes.includes(prefix));
      return named && !flags && number(version_added) <= floor && !(number(version_removed) <= floor);
    });
  return Object.entries(FLOOR)
    .filter((browser) => !has(browser))
    .map((browser) => browser.join(' '));
}

/** A feature's own features, as `[name, feature]`. */
export const partsOf = (feature) => Object.entries(feature ?? {}).filter(([name]) => name !== '__compat');

/** For a name that may mean any of several features: what the best supported of them lacks. */
export const lackingAll = (features = []) => features.map((one) => lacking(one)).sort((a, b) => a.length - b.length)[0];

export function byName(pairs) {
  const groups = new Map();
  for (const [name, feature] of pairs) groups.set(name, [...(groups.get(name) ?? []), feature]);
  return groups;
}
