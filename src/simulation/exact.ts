import Fraction from 'fraction.js';
import { ridersOf } from '../games/ferris.ts';
import { type GameId, parseGame } from '../games/list.ts';
import { clockWin, ferrisWin, gamesUntilSure, type Law, loopsLaw, meanOf, turnedLaw, watchWin } from '../odds/laws.ts';
import { SimulationError } from './problem.ts';

/** Chances and means are reduced fractions, such as `"1/13"`. */
export interface ExactOdds {
  readonly game: GameId;
  readonly riders?: readonly number[];
  /** With best play, where there is a choice. */
  readonly win: string;
  /** Games up to and including the first win. */
  readonly meanWait: string;
  readonly medianWait: number;
  /** Clock: cards turned, and the chance of each number. */
  readonly meanTurned?: string;
  readonly turned?: Readonly<Record<number, string>>;
  /** Peek: the fewest exchanges, and the chance of each number. */
  readonly meanPar?: string;
  readonly par?: Readonly<Record<number, string>>;
}

const WIN_CHANCES: Partial<Record<GameId, (riders: readonly number[]) => Fraction>> = {
  clock: () => clockWin(),
  // An exchange can always remove a loop.
  peek: () => new Fraction(1),
  ferris: (riders) => ferrisWin(riders.length),
  watch: () => watchWin(),
};

export function winChance(game: GameId, riders: readonly number[]): Fraction | undefined {
  return WIN_CHANCES[game]?.(riders);
}

function spell(law: Law): Record<number, string> {
  return Object.fromEntries([...law].map(([value, chance]) => [value, chance.toFraction()]));
}

/** Refuses Grandfather's Clock, for which no exact odds are known. */
export function exactOdds(
  name: GameId = 'clock',
  options: { readonly riders?: readonly number[] | undefined } = {},
): ExactOdds {
  const game = parseGame(name);
  const riders = ridersOf(options.riders ? { riders: options.riders } : {});
  const win = winChance(game, riders);
  if (!win) throw new SimulationError({ kind: 'no-exact-odds' });
  return {
    game,
    ...(game === 'ferris' && { riders }),
    win: win.toFraction(),
    meanWait: win.inverse().toFraction(),
    medianWait: gamesUntilSure(0.5, win),
    ...(game === 'clock' && { meanTurned: meanOf(turnedLaw()).toFraction(), turned: spell(turnedLaw()) }),
    ...(game === 'peek' && { meanPar: meanOf(loopsLaw()).toFraction(), par: spell(loopsLaw()) }),
  };
}
