// A table takes the one descriptor that it plays, so a page need not download this list and every solver with it.
import type { Solution } from '../analysis/solver/solve.ts';
import type { Deck } from '../cards/card.ts';
import type { Options } from '../games/game.ts';
import { GAME_IDS, type GameId, type GameOptions } from '../games/list.ts';
import { clock } from './clock.ts';
import type { Descriptor } from './descriptor.ts';
import { ferris } from './ferris.ts';
import { grandfather } from './grandfather.ts';
import { kingmaker } from './kingmaker.ts';
import { type OptionSchema, ruleSchemas } from './options.ts';
import { peek } from './peek.ts';
import { watch } from './watch.ts';

export const CATALOGUE: Readonly<Record<GameId, Descriptor>> = { clock, kingmaker, peek, ferris, watch, grandfather };

export const SOLVABLE_GAMES: readonly GameId[] = GAME_IDS.filter((game) => CATALOGUE[game].solve);

/** Every game's options that are rules, by name. */
export const RULE_OPTIONS: ReadonlyMap<string, OptionSchema> = new Map(
  GAME_IDS.flatMap((game) => ruleSchemas(CATALOGUE[game].options)),
);

/** A game's rules as given, and otherwise as usual. Those of other games are checked too, and left out. */
export function rulesFor(game: GameId, given: GameOptions): Options {
  const checked = new Map<string, Options[string]>();
  for (const [name, { check }] of RULE_OPTIONS) {
    const value = given[name as keyof GameOptions];
    if (value !== undefined) checked.set(name, check(value));
  }
  const own = ruleSchemas(CATALOGUE[game].options);
  return Object.fromEntries(own.map(([name, { usual, check }]) => [name, checked.get(name) ?? check(usual)]));
}

/** Takes one of `SOLVABLE_GAMES`. */
export function solutionOf(game: GameId, deck: Deck, options: Options): Solution {
  const solution = CATALOGUE[game].solve?.(deck, options);
  if (!solution) throw new TypeError(`solve takes one of ${SOLVABLE_GAMES.join(', ')}.`);
  return solution;
}
