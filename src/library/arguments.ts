// The types are checked again here for callers in JavaScript, whose slips would otherwise pass for defaults.
import { GAME_IDS, type GameId, parseGame } from '../games/list.ts';

export interface GameOptions {
  /** Ferris Wheel's occupied gondolas: 1 and 3 unless told. */
  readonly riders?: readonly number[] | undefined;
}

export function checkOptions(options: unknown, example: string): void {
  if (typeof options !== 'object' || options === null || Array.isArray(options))
    throw new TypeError(`The options must be an object, such as ${example}.`);
}

export function checkGameOptions(options: GameOptions, example = '{ riders: [1, 3] }'): void {
  checkOptions(options, example);
  const { riders = [] } = options;
  if (!Array.isArray(riders) || riders.some((hour) => typeof hour !== 'number'))
    throw new TypeError('riders must be an array of numbers.');
}

export function gameNamed(game: unknown): GameId {
  if (typeof game !== 'string') throw new TypeError(`The game must be one of ${GAME_IDS.join(', ')}.`);
  return parseGame(game);
}
