// The types are checked again here for callers in JavaScript, whose slips would otherwise pass for defaults.
import { RULE_OPTIONS } from '../games/index.ts';
import { GAME_IDS, type GameId, type GameOptions, parseGame } from '../games/names.ts';

export function checkOptions(options: unknown, example: string): void {
  if (typeof options !== 'object' || options === null || Array.isArray(options))
    throw new TypeError(`The options must be an object, such as ${example}.`);
}

const USUAL = [...RULE_OPTIONS].map(([name, { usual }]) => `{ ${name}: ${JSON.stringify(usual)} }`);

export function checkGameOptions(options: GameOptions, example: string = USUAL.join(' or ')): void {
  checkOptions(options, example);
  for (const [name, { usual }] of RULE_OPTIONS) {
    const { [name as keyof GameOptions]: value = usual } = options;
    const isList = Array.isArray(usual);
    if (Array.isArray(value) !== isList || [value].flat().some((item) => typeof item !== 'number'))
      throw new TypeError(`${name} must be ${isList ? 'an array of numbers' : 'a number'}.`);
  }
}

export function gameNamed(game: unknown): GameId {
  if (typeof game !== 'string') throw new TypeError(`The game must be one of ${GAME_IDS.join(', ')}.`);
  return parseGame(game);
}
