import type { Options } from './rules.ts';

type Value = Options[string];

/** One thing that can be agreed before the deal. Both readers throw an `InputError` for what they refuse. */
export interface OptionSchema {
  readonly usual: Value;
  /** Set if it matters only to a player at the table, so that solvers, odds and the library know nothing of it. */
  readonly inPlayOnly?: boolean;
  /** From a link, a flag or a setting. */
  parse(typed: string): Value;
  /** From a save or a program. */
  check(value: Value): Value;
}

/** The whole numbers of a typed list such as `1,3` or `1 3`, or nothing if it holds anything else. */
export function numbersIn(typed: string): number[] | undefined {
  return /^[\d\s,]*$/.test(typed) ? (typed.match(/\d+/g)?.map(Number) ?? []) : undefined;
}

/** The options that are rules, each with its name. */
export function ruleSchemas(schemas: Readonly<Record<string, OptionSchema>>): [string, OptionSchema][] {
  return Object.entries(schemas).filter(([, { inPlayOnly }]) => !inPlayOnly);
}

/** Every option of a game, from whatever was typed for it, and otherwise as usual. */
export function parseOptions(
  schemas: Readonly<Record<string, OptionSchema>>,
  typed: (name: string) => string | null | undefined,
): Options {
  return Object.fromEntries(
    Object.entries(schemas).map(([name, { parse, usual }]) => {
      const given = typed(name);
      return [name, typeof given === 'string' ? parse(given) : usual];
    }),
  );
}
