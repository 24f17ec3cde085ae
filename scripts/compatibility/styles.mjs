import { parse } from 'postcss';
import { byName, data, lacking, lackingAll, partsOf } from './data.mjs';

const { properties, selectors, types, 'at-rules': atRules } = data.css;
const descendants = (feature) => partsOf(feature).flatMap((part) => [part, ...descendants(part[1])]);
const FUNCTIONS = byName(descendants(types));
const UNITS = [
  [/\dcq(w|h|i|b|min|max)\b/, types.length.container_query_length_units],
  [/\d[dsl]v(w|h|i|b|min|max)\b/, types.length.viewport_percentage_units_dynamic],
  [/\dr?lh\b/, types.length.lh],
];

const isGuarded = (node) => node && (node.name === 'supports' || isGuarded(node.parent));
const namesIn = (text, pattern) => [...text.matchAll(pattern)].map(([, name]) => name);

/** Yields `[name, browsers that lack it]` for all that a style sheet uses outside `@supports`. */
export function* styleFeatures(css) {
  const nodes = [];
  parse(css).walk((node) => void (isGuarded(node) || nodes.push(node)));
  for (const { type, name, params, selector, prop, value, parent } of nodes) {
    if (type === 'atrule') {
      yield [`@${name}`, lacking(atRules[name])];
      for (const test of namesIn(params, /\((?:min-|max-)?([a-z-]+)/g))
        yield [`@${name} (${test})`, lacking(atRules[name]?.[test])];
      if (name === 'media' && /[<>]/.test(params)) yield ['@media ranges', lacking(atRules.media.range_syntax)];
    }
    if (type === 'rule') {
      if (parent.type === 'rule') yield ['nesting', lacking(selectors.nesting)];
      for (const pseudo of namesIn(selector, /:([a-z][a-z-]*)/g)) yield [`:${pseudo}`, lacking(selectors[pseudo])];
    }
    if (type !== 'decl') continue;
    const prefixes = ['-webkit-', '-moz-'].filter((prefix) => parent.some((other) => other.prop === prefix + prop));
    const missing = lacking(properties[prop], prefixes);
    const plain = value.replace(/url\(.*?\)|"[^"]*"|--[\w-]+/g, '');
    yield [prop, missing];
    if (missing.length === 0)
      for (const word of namesIn(plain, /([a-z][a-z-]*)/g))
        yield [`${prop}: ${word}`, lacking(properties[prop]?.[word], prefixes)];
    for (const call of namesIn(plain, /([a-z][a-z-]*)\(/g)) yield [`${call}()`, lackingAll(FUNCTIONS.get(call)) ?? []];
    for (const [unit, feature] of UNITS) if (unit.test(plain)) yield [unit.exec(plain)[0].slice(1), lacking(feature)];
  }
}
