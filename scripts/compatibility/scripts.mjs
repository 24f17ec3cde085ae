import { parseSync, Visitor } from 'vite';
import { byName, data, lacking, lackingAll, partsOf } from './data.mjs';

const { builtins, classes, regular_expressions: patterns } = data.javascript;
const GLOBALS = new Map([...partsOf(data.api), ...partsOf(builtins)]);
// A member of an interface that is itself too new cannot be reached without naming something else that is.
const OWNERS = [...GLOBALS.values(), ...partsOf(builtins.Intl).map(([, one]) => one)];
const MEMBERS = byName(OWNERS.filter((one) => lacking(one).length === 0).flatMap(partsOf));

/**
 * Gives `[name, browsers that lack it]` for each global, member and late piece of syntax in a script.
 * `ownNames` gathers the members that scripts define, so read them all before any list that this returns.
 */
export function scriptFeatures(code, ownNames) {
  const { program, errors } = parseSync('built.js', code);
  if (errors.length > 0) throw new Error(errors[0].message);
  const found = new Map();
  const members = new Set();
  const defines = ({ key }) => ownNames.add(key.name);
  const inFunctions = [];
  const [enter, exit] = [() => inFunctions.push(true), () => inFunctions.pop()];
  function global(name) {
    if (name) found.set(name, lacking(GLOBALS.get(name) ?? data.api.Window[name]));
  }
  function pattern(source, flags) {
    if (/\(\?<[=!]/.test(source)) found.set('lookbehind', lacking(patterns.lookbehind_assertion));
    if (flags.includes('v')) found.set('the v flag', lacking(builtins.RegExp.unicodeSets));
  }
  const call = ({ callee, arguments: [first] }) => {
    global(callee.name);
    if (callee.name === 'RegExp' && first) pattern(code.slice(first.start, first.end), '');
  };
  new Visitor({
    Property: defines,
    MethodDefinition: defines,
    PropertyDefinition: defines,
    CallExpression: call,
    NewExpression: call,
    MemberExpression({ object, property, computed }) {
      if (computed || property.type !== 'Identifier') return;
      global(object.name);
      const owner = object.name === 'navigator' ? data.api.Navigator : GLOBALS.get(object.name);
      const member = owner?.[`${property.name}_static`] ?? owner?.[property.name];
      if (member) found.set(`${object.name}.${property.name}`, lacking(member));
      else if (['window', 'self', 'globalThis'].includes(object.name)) global(property.name);
      else members.add(property.name);
    },
    Literal: ({ regex }) => regex && pattern(regex.pattern, regex.flags),
    StaticBlock: () => found.set('static {}', lacking(classes.static.initialization_blocks)),
    // The data counts it as there, but Safari's fails when two modules import one that waits.
    AwaitExpression: () => inFunctions.length || found.set('top-level await', ['safari']),
    ...Object.fromEntries(
      ['FunctionDeclaration', 'FunctionExpression', 'ArrowFunctionExpression'].flatMap((type) => [
        [type, enter],
        [`${type}:exit`, exit],
      ]),
    ),
  }).visit(program);
  return (function* () {
    yield* found;
    // Built code has no types, so a member counts only if nothing older has its name, nor anything of the code's own.
    for (const name of members)
      if (!ownNames.has(name) || name in Array.prototype) yield [`.${name}`, lackingAll(MEMBERS.get(name)) ?? []];
  })();
}
