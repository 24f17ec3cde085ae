import Fraction from 'fraction.js';
import type { PackOrder } from '../cards/hand-shuffle.ts';
import { GAMES, rulesFor } from '../games/index.ts';
import type { GameId, RuleOptions } from '../games/names.ts';
import * as laws from '../odds/laws.ts';
import { type Interval, likelyChances } from '../odds/verdict.ts';
import type { Experiment, Totals } from './experiment.ts';

/** Games by a number. Numbers that never came up are left out. */
type Counts = Readonly<Record<number, number>>;

export interface Simulation extends RuleOptions {
  readonly game: GameId;
  /** For a pack shuffled by hand: how, as in `riffle:3`, and from which order. */
  readonly shuffle?: string;
  readonly pack?: PackOrder;
  readonly from: number;
  readonly games: number;
  readonly wins: number;
  /** The share of games won, and Clopper and Pearson's exact 95% interval round it. */
  readonly estimate: number;
  readonly interval: Interval;
  /** Where the exact chance of a fair shuffle is known: the fraction, and whether the interval holds it. */
  readonly exact?: string;
  readonly agrees?: boolean;
  /** By cards turned. */
  readonly turned?: Counts;
  /** By hours struck. */
  readonly hours?: Counts;
  /** By the fewest exchanges. */
  readonly par?: Counts;
  /** Those that can be won, by the Kings that they need. */
  readonly kings?: Counts;
  /** By the verdict of a solver that may give up. */
  readonly verdicts?: { readonly winnable: number; readonly unwinnable: number; readonly unknown: number };
}

/** Reports on the first `totals.games` deals of an experiment, of which there must be at least one. */
export function summarise({ game, options, from, winsOnly, byHand }: Experiment, totals: Totals): Simulation {
  const { games, wins, scores, secondScores = [] } = totals;
  const { counting, solve, odds } = GAMES[game];
  const hasVerdicts = solve !== undefined && !counting;
  const unknown = hasVerdicts ? (scores[1] ?? 0) : 0;
  // A deal that the solver gave up on may be either, so the interval allows for both.
  const interval: Interval = [likelyChances(wins, games)[0], likelyChances(wins + unknown, games)[1]];
  const exact = odds?.(laws, options).win;
  const counts = (winsOnly ? [] : (counting?.measures ?? [])).map(({ name }, place) => [
    name,
    Object.fromEntries([...(place === 0 ? scores : secondScores).entries()].filter(([, count]) => count > 0)),
  ]);
  return {
    game,
    ...options,
    ...(byHand && { shuffle: `${byHand.method}:${byHand.times}`, pack: byHand.pack }),
    from,
    games,
    wins,
    estimate: wins / games,
    interval,
    ...(exact && {
      exact: exact.toFraction(),
      agrees: interval[0] <= exact.valueOf() && exact.valueOf() <= interval[1],
    }),
    ...Object.fromEntries(counts),
    ...(hasVerdicts && { verdicts: { winnable: wins, unwinnable: games - wins - unknown, unknown } }),
  };
}

type Row = Record<string, string | number | boolean>;

/** One row for a spreadsheet. Its columns do not depend on the results, so the rows of separate ranges add up. */
export function flatten(result: Simulation, timing: Row): Row {
  const { game, shuffle, pack, from, games, wins, estimate, interval, exact, agrees = false, verdicts } = result;
  const [first, second] = (GAMES[game].counting?.measures ?? []).map(({ name, least, most }) => {
    const counts = result[name];
    const values = [...Array(most + 1).keys()].slice(least);
    return counts && Object.fromEntries(values.map((value) => [name + value, counts[value] ?? 0]));
  });
  const options = Object.entries(rulesFor(game, result)).map(([name, value]) => [name, [value].flat().join(' ')]);
  return {
    game,
    ...Object.fromEntries(options),
    from,
    games,
    wins,
    estimate,
    low: interval[0],
    high: interval[1],
    // As a decimal, since a spreadsheet would take 1/13 for a date.
    ...(exact && { exact: new Fraction(exact).valueOf(), agrees }),
    ...first,
    ...verdicts,
    ...timing,
    // Programs may read the columns above by their places.
    ...second,
    ...(shuffle && { shuffle, pack }),
  };
}
