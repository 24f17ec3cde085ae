import { clock } from './clock.ts';
import { type FerrisOptions, type FerrisProblem, ferris } from './ferris.ts';
import { type Game, GameError } from './game.ts';
import { grandfather } from './grandfather.ts';
import { type KingmakerOptions, type KingmakerProblem, kingmaker } from './kingmaker.ts';
import { peek } from './peek.ts';
import { watch } from './watch.ts';

/** The first is the game that a bare link or command plays. */
export const GAME_IDS = ['clock', 'kingmaker', 'peek', 'ferris', 'watch', 'grandfather'] as const;
export type GameId = (typeof GAME_IDS)[number];

export const GAMES: Readonly<Record<GameId, Game>> = { clock, kingmaker, peek, ferris, watch, grandfather };

/** The options that are rules, as results report them. A game has only its own. */
export type RuleOptions = KingmakerOptions & FerrisOptions;
/** The same as programs give them. */
export type GameOptions = { readonly [Name in keyof RuleOptions]?: RuleOptions[Name] | undefined };

/** What one game alone refuses. */
export type OwnProblem = KingmakerProblem | FerrisProblem;

/** Other names, in lower case with only their letters. */
const ALIASES: ReadonlyMap<string, GameId> = new Map([
  ['clocksolitaire', 'clock'],
  ['clockpatience', 'clock'],
  ['travellers', 'clock'],
  ['travelers', 'clock'],
  ['hiddencards', 'clock'],
  ['sundial', 'clock'],
  ['fourofakind', 'clock'],
  ['ferriswheel', 'ferris'],
  ['grandfathersclock', 'grandfather'],
  ['grandfatherclock', 'grandfather'],
]);

export function findGame(name: string): GameId | undefined {
  const letters = name.toLowerCase().replace(/[\s'’_-]/g, '');
  return GAME_IDS.find((id) => id === letters) ?? ALIASES.get(letters);
}

export function parseGame(name: string): GameId {
  const id = findGame(name);
  if (!id) throw new GameError({ kind: 'unknown-game', name: name.slice(0, 40), games: GAME_IDS });
  return id;
}
