// How links, flags and the element name each game and its options. This is apart from the games, so that a page which shows one game
// need not download them all.
import { GAME_IDS, type GameId } from '../engine/game-ids.ts';
import { GameError } from '../engine/rules.ts';
import type { FerrisOptions } from './ferris/rules.ts';
import type { KingmakerOptions } from './kingmaker/rules.ts';

export { GAME_IDS, type GameId };

/** The options that are rules, as results report them. A game has only its own. */
export type RuleOptions = KingmakerOptions & FerrisOptions;
/** The same as programs give them. */
export type GameOptions = { readonly [Name in keyof RuleOptions]?: RuleOptions[Name] | undefined };

interface Names {
  /** Other names that links and flags accept, in lower case with only their letters. */
  readonly aliases?: readonly string[];
  /** Those of its options and series that the element takes as attributes. */
  readonly attributes?: readonly string[];
}

export const NAMES: Readonly<Record<GameId, Names>> = {
  clock: {
    aliases: ['clocksolitaire', 'clockpatience', 'travellers', 'travelers', 'hiddencards', 'sundial', 'fourofakind'],
  },
  kingmaker: { attributes: ['level', 'forks'] },
  peek: {},
  ferris: { aliases: ['ferriswheel'], attributes: ['riders', 'seconds'] },
  watch: {},
  grandfather: { aliases: ['grandfathersclock', 'grandfatherclock'] },
};

/** The game with this id or alias, however it is spaced and capitalised. */
export function findGame(name: string): GameId | undefined {
  const letters = name.toLowerCase().replace(/[\s'’_-]/g, '');
  return GAME_IDS.find((id) => id === letters || NAMES[id].aliases?.includes(letters));
}

export function parseGame(name: string): GameId {
  const id = findGame(name);
  if (!id) throw new GameError({ kind: 'unknown-game', name: name.slice(0, 40), games: GAME_IDS });
  return id;
}
