import { clock } from './clock.ts';
import { type FerrisProblem, ferris } from './ferris.ts';
import { type Game, GameError } from './game.ts';
import { grandfather } from './grandfather.ts';
import { type KingmakerProblem, kingmaker } from './kingmaker.ts';
import { peek } from './peek.ts';
import { watch } from './watch.ts';

/** The first is the game that a bare link or command plays. */
export const GAME_IDS = ['clock', 'kingmaker', 'peek', 'ferris', 'watch', 'grandfather'] as const;
export type GameId = (typeof GAME_IDS)[number];

/** The games with choices to get right, and nothing that matters hidden. The others are simply played out. */
export const SOLVABLE_GAMES = ['peek', 'grandfather'] as const;
export type SolvableGame = (typeof SOLVABLE_GAMES)[number];

export function isSolvable(game: string): game is SolvableGame {
  return SOLVABLE_GAMES.some((id) => id === game);
}

export const GAMES: Readonly<Record<GameId, Game>> = { clock, kingmaker, peek, ferris, watch, grandfather };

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
