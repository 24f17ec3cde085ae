import Fraction from 'fraction.js';
import type { GameId } from '../games/list.ts';
import { type Law, loopsLaw, turnedLaw } from '../odds/laws.ts';
import { type Interval, winInterval } from '../odds/samples.ts';
import { winChance } from './exact.ts';
import type { Experiment, Totals } from './experiment.ts';

export interface Simulation {
  readonly game: GameId;
  readonly riders?: readonly number[];
  readonly from: number;
  readonly games: number;
  readonly wins: number;
  /** The share of games won, and Wilson's 95% interval round it. */
  readonly estimate: number;
  readonly interval: Interval;
  /** Where the exact chance is known: the fraction, and whether the interval holds it. */
  readonly exact?: string;
  readonly agrees?: boolean;
  /** Clock: games by cards turned. Numbers that never came up are left out. */
  readonly turned?: Readonly<Record<number, number>>;
  /** Peek: games by par. */
  readonly par?: Readonly<Record<number, number>>;
  /** Grandfather's Clock: games by the solver's verdict. */
  readonly verdicts?: { readonly winnable: number; readonly unwinnable: number; readonly unknown: number };
}

/** Reports on the first `totals.games` deals of an experiment, of which there must be at least one. */
export function summarise({ game, riders, from, winsOnly }: Experiment, { games, wins, scores }: Totals): Simulation {
  const unknown = game === 'grandfather' ? (scores[1] ?? 0) : 0;
  // A deal that the solver gave up on may be either, so the interval allows for both.
  const interval: Interval = [winInterval(wins, games)[0], winInterval(wins + unknown, games)[1]];
  const exact = winChance(game, riders);
  const histogram = Object.fromEntries([...scores.entries()].filter(([, count]) => count > 0));
  return {
    game,
    ...(game === 'ferris' && { riders }),
    from,
    games,
    wins,
    estimate: wins / games,
    interval,
    ...(exact && {
      exact: exact.toFraction(),
      agrees: interval[0] <= exact.valueOf() && exact.valueOf() <= interval[1],
    }),
    ...(game === 'clock' && !winsOnly && { turned: histogram }),
    ...(game === 'peek' && !winsOnly && { par: histogram }),
    ...(game === 'grandfather' && { verdicts: { winnable: wins, unwinnable: games - wins - unknown, unknown } }),
  };
}

/** One row for a spreadsheet. Its columns depend only on the game, so the rows of separate ranges add up. */
export function flatten(result: Simulation): Record<string, string | number | boolean> {
  const { game, riders, from, games, wins, estimate, interval, exact, agrees = false, turned, par, verdicts } = result;
  const columns = (name: string, counts: Readonly<Record<number, number>>, law: Law) =>
    Object.fromEntries([...law.keys()].map((value) => [name + value, counts[value] ?? 0]));
  return {
    game,
    ...(riders && { riders: riders.join(' ') }),
    from,
    games,
    wins,
    estimate,
    low: interval[0],
    high: interval[1],
    // As a decimal, since a spreadsheet would take 1/13 for a date.
    ...(exact && { exact: new Fraction(exact).valueOf(), agrees }),
    ...(turned && columns('turned', turned, turnedLaw())),
    ...(par && columns('par', par, loopsLaw())),
    ...verdicts,
  };
}
