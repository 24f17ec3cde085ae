// The flags that several commands share.
import { type Command, InvalidArgumentError, Option } from 'commander';
import { calendarDate, type Deal } from '../cards/deal.ts';
import { type OptionSchema, ruleSchemas } from '../engine/options.ts';
import type { Options } from '../engine/rules.ts';
import { dealInSeries } from '../engine/series.ts';
import { GAMES } from '../games/index.ts';
import { GAME_IDS, type GameId, parseGame } from '../games/names.ts';
import { parseCount } from '../simulation/count.ts';
import { namedDeal, newDealNumber } from './deals.ts';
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

function flagOf(game: GameId, name: string): Option {
  const [value, help] = GAMES[game].commandLine?.flags?.[name] ?? ['value', `for --game ${game}`];
  return new Option(`--${name} <${value}>`, help);
}

function optionFlag(game: GameId, name: string, { usual, parse }: OptionSchema): Option {
  const spelled = (text: string) => (typeof usual === 'number' ? String(parseCount(text) ?? text) : text);
  return flagOf(game, name).argParser((text) => asUsage(() => parse(spelled(text))));
}

/** A flag for each option of these games that is a rule. */
export function addRuleFlags(command: Command, games: readonly GameId[]): Command {
  for (const game of games)
    for (const [name, schema] of ruleSchemas(GAMES[game].options)) command.addOption(optionFlag(game, name, schema));
  return command;
}

/** A flag for each of a game's series. Each chooses the deal and its options, so it goes with no other that does. */
export function addSeriesFlags(command: Command, game: GameId): Command {
  const { series = {}, options } = GAMES[game];
  const choosing = ['deal', ...Object.keys(series), ...ruleSchemas(options).map(([name]) => name)];
  for (const name of Object.keys(series))
    command.addOption(flagOf(game, name).conflicts(choosing.filter((other) => other !== name)));
  return command;
}

/** A flag for every option and series of every game. */
export function addPlayFlags(command: Command): Command {
  for (const game of GAME_IDS) {
    addSeriesFlags(command, game);
    for (const [name, schema] of Object.entries(GAMES[game].options)) command.addOption(optionFlag(game, name, schema));
  }
  return command;
}

/** Refuses the flag of another game, rather than ignoring it. */
export function checkGameFlags(flags: { readonly game?: GameId }): void {
  if (!flags.game) return;
  const takes = (game: GameId, name: string) => name in { ...GAMES[game].options, ...GAMES[game].series };
  for (const name of Object.keys(flags)) {
    const owners = GAME_IDS.filter((game) => takes(game, name));
    if (owners.length > 0 && !owners.includes(flags.game))
      throw new Failure(BAD_USAGE, `--${name} goes with --game ${owners.join(' or ')}.`);
  }
}

/**
 * The deal that a game's flags ask for, if they ask for one, and all its options: as told, and otherwise as usual.
 * A deal that the game cannot be played with is bad usage.
 */
export function dealAndOptions(flags: { readonly game: GameId; readonly deal?: string }): {
  readonly deal: Deal | undefined;
  readonly options: Options;
} {
  const given = new Map<string, unknown>(Object.entries(flags));
  const { series, options: schemas } = GAMES[flags.game];
  const told = Object.entries(schemas).map(([name, { usual }]) => [name, given.get(name) ?? usual]);
  const now = { today: calendarDate(new Date()), from: newDealNumber() };
  const found = asUsage(() => dealInSeries(series, (name) => given.get(name) as string | undefined, now));
  const deal = found?.deal ?? (flags.deal === undefined ? undefined : namedDeal(flags.deal));
  const options: Options = { ...Object.fromEntries(told), ...found?.options };
  if (deal) asUsage(() => GAMES[flags.game].rules.start(deal.deck, options));
  return { deal, options };
}
