// The list of games. Their tables are listed in web/index.ts and terminal/index.ts.

import type { Deck } from '../cards/card.ts';
import { GAME_IDS, type GameId } from '../engine/game-ids.ts';
import { type OptionSchema, ruleSchemas } from '../engine/options.ts';
import { checkClock, type Options } from '../engine/rules.ts';
import type { Solution } from '../engine/study.ts';
import { clock } from './clock/index.ts';
import { ferris } from './ferris/index.ts';
import type { FerrisProblem } from './ferris/rules.ts';
import { grandfather } from './grandfather/index.ts';
import { kingmaker } from './kingmaker/index.ts';
import type { KingmakerProblem } from './kingmaker/rules.ts';
import type { GameOptions } from './names.ts';
import { peek } from './peek/index.ts';
import type { GameProfile } from './profile.ts';
import { watch } from './watch/index.ts';

export const GAMES: Readonly<Record<GameId, GameProfile>> = { clock, kingmaker, peek, ferris, watch, grandfather };

/** What one game alone refuses. */
export type OwnProblem = KingmakerProblem | FerrisProblem;

export const SOLVABLE_GAMES: readonly GameId[] = GAME_IDS.filter((game) => GAMES[game].solve);

/** Every game's options that are rules, by name. */
export const RULE_OPTIONS: ReadonlyMap<string, OptionSchema> = new Map(
  GAME_IDS.flatMap((game) => ruleSchemas(GAMES[game].options)),
);

/** A game's rules as given, and otherwise as usual. Those of other games are checked too, and left out. */
export function rulesFor(game: GameId, given: GameOptions): Options {
  const checked = new Map<string, Options[string]>();
  for (const [name, { check }] of RULE_OPTIONS) {
    const value = given[name as keyof GameOptions];
    if (value !== undefined) checked.set(name, check(value));
  }
  const own = ruleSchemas(GAMES[game].options);
  return Object.fromEntries(own.map(([name, { usual, check }]) => [name, checked.get(name) ?? check(usual)]));
}

/** Takes one of `SOLVABLE_GAMES`. */
export function solutionOf(game: GameId, deck: Deck, options: Options): Solution {
  checkClock(GAMES[game].rules, deck, options);
  const solution = GAMES[game].solve?.(deck, options);
  if (!solution) throw new TypeError(`solve takes one of ${SOLVABLE_GAMES.join(', ')}.`);
  return solution;
}
