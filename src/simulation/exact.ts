import type { MeasureName } from '../engine/study.ts';
import { GAMES, rulesFor } from '../games/index.ts';
import { GAME_IDS, type GameId, type GameOptions, parseGame, type RuleOptions } from '../games/names.ts';
import * as laws from '../odds/laws.ts';
import { SimulationError } from './problem.ts';

/** Chances and means are reduced fractions, such as `"1/13"`. */
export interface ExactOdds extends RuleOptions {
  readonly game: GameId;
  /** With best play, where there is a choice. */
  readonly win: string;
  /** Games up to and including the first win. */
  readonly meanWait: string;
  readonly medianWait: number;
  /** Cards turned, and the chance of each number. */
  readonly meanTurned?: string;
  readonly turned?: Readonly<Record<number, string>>;
  /** Hours struck, and the chance of each number. */
  readonly meanHours?: string;
  readonly hours?: Readonly<Record<number, string>>;
  /** The fewest exchanges, and the chance of each number. */
  readonly meanPar?: string;
  readonly par?: Readonly<Record<number, string>>;
}

/** The field that holds a measure's mean. */
export function meanField(name: string): `mean${Capitalize<MeasureName>}` {
  return `mean${name.replace(/^./, (letter) => letter.toUpperCase()) as Capitalize<MeasureName>}`;
}

/** Refuses a game for which no exact odds are known. */
export function exactOdds(name: GameId = GAME_IDS[0], given: GameOptions = {}): ExactOdds {
  const game = parseGame(name);
  const options = rulesFor(game, given);
  const odds = GAMES[game].odds?.(laws, options);
  if (!odds) throw new SimulationError({ kind: 'no-exact-odds' });
  const measures = Object.entries(odds.laws ?? {}).flatMap(([measure, law]) => [
    [meanField(measure), laws.meanOf(law).toFraction()],
    [measure, Object.fromEntries([...law].map(([value, chance]) => [value, chance.toFraction()]))],
  ]);
  return {
    game,
    ...options,
    win: odds.win.toFraction(),
    meanWait: odds.win.inverse().toFraction(),
    medianWait: laws.gamesUntilSure(0.5, odds.win),
    ...Object.fromEntries(measures),
  };
}
