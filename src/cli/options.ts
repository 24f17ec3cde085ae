// The flags that several commands share.
import { InvalidArgumentError, Option } from 'commander';
import { ridersOf } from '../games/ferris.ts';
import { GameError } from '../games/game.ts';
import { type GameId, parseGame } from '../games/list.ts';
import { parseCount } from '../simulation/count.ts';
import { asUsage, BAD_USAGE, Failure } from './failure.ts';

const FORMATS = ['text', 'json', 'csv'] as const;
export type Format = (typeof FORMATS)[number];

/** A parser of whole numbers written as 1000000, 1,000,000, 1e6 or 1M. */
export function countUpTo(most: number, least = 1): (text: string) => number {
  return (text) => {
    const count = parseCount(text) ?? -1;
    if (count >= least && count <= most) return count;
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most.toLocaleString('en-GB')}.`);
  };
}

export function formatOption(): Option {
  return new Option('--format <format>', 'JSON is one object a line').choices(FORMATS).default('text');
}

/** `--game`, for a command that knows these games by any of their names. The first is the default. */
export function gameOption(games: readonly GameId[]): Option {
  return new Option('--game <game>', games.join(', ')).default(games[0]).argParser((name) => {
    const game = asUsage(() => parseGame(name));
    if (games.includes(game)) return game;
    throw new InvalidArgumentError(`This command takes ${games.join(', ')}.`);
  });
}

export function ridersOption(): Option {
  return new Option('--riders <hours>', "Ferris Wheel's occupied gondolas (default: 1,3)").argParser((text) =>
    asUsage(() => {
      if (!/^\s*\d+(?:[\s,]+\d+)*\s*$/.test(text)) throw new GameError({ kind: 'bad-riders', riders: text });
      return ridersOf({ riders: text.match(/\d+/g)?.map(Number) ?? [] });
    }),
  );
}

/** Refuses `--riders` for a game that has none, rather than ignoring it. */
export function checkRiders({ game, riders }: { readonly game?: GameId; readonly riders?: readonly number[] }): void {
  if (riders && game !== 'ferris') throw new Failure(BAD_USAGE, '--riders goes with --game ferris.');
}
