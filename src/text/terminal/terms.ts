// What the command line says of each game alone. A game may leave out any of it.
import type { GameId, RuleOptions } from '../../games/list.ts';
import { list } from '../en/grammar.ts';

interface Terms {
  /** For each option and series: what its value is called, and its line of help. */
  readonly flags?: Readonly<Record<string, readonly [value: string, help: string]>>;
  /** How it is played for its odds: what follows its name in a report's title. */
  played?(options: RuleOptions): string;
  /** Why a deal cannot be won, where there is only one reason. */
  readonly unwinnable?: string;
}

const bestPlay: Terms = { played: () => 'with best play' };

export const TERMS: Readonly<Partial<Record<GameId, Terms>>> = {
  kingmaker: {
    flags: {
      level: ['number', "one of Kingmaker's levels, 1 to 60"],
      day: ['date', "a day's Kingmaker puzzle: today, or 2027-01-31"],
      grade: ['number', "a new Kingmaker puzzle, from 1 (Monday's) to 7 (Sunday's)"],
      forks: ['hours', "Kingmaker's hours that show two cards, as 2,4,6 or none (default: all)"],
    },
    played: ({ forks = [] }) =>
      `with best play, and ${forks.length === 0 ? 'no fork' : `a fork at ${forks.length === 12 ? 'every hour' : list(forks.map(String))}`}`,
    unwinnable: 'it needs five Kings or more',
  },
  peek: bestPlay,
  ferris: {
    flags: {
      riders: ['hours', "Ferris Wheel's occupied gondolas (default: 1,3)"],
      seconds: ['limit', "Ferris Wheel's countdown, up to 3600; 0 for none (default: 90)"],
    },
    played: ({ riders = [] }) =>
      `with time enough, and ${riders.length > 1 ? 'riders' : 'a rider'} in ${list(riders.map(String))}`,
  },
  watch: bestPlay,
  grandfather: bestPlay,
};
