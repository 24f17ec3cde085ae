import { rankOf } from '../../cards/card.ts';
import { countsOf } from '../../engine/counts.ts';
import { numbersIn, type OptionSchema } from '../../engine/options.ts';
import { GameError, type Options } from '../../engine/rules.ts';
import { hourName, pileAt } from '../../engine/table.ts';
import { COUNTS, type GameProfile } from '../profile.ts';
import { playFerris } from './playout.ts';
import { DEFAULT_RIDERS, ridersOf, ferris as rules, TIMEOUT } from './rules.ts';

const USUAL_SECONDS = 90;
const MOST_SECONDS = 3600;

const riders: OptionSchema = {
  usual: DEFAULT_RIDERS,
  check: (value) => ridersOf({ riders: value }),
  parse(typed) {
    const hours = numbersIn(typed);
    if (!hours) throw new GameError({ kind: 'bad-riders', riders: typed.slice(0, 60) });
    return riders.check(hours);
  },
};

const seconds: OptionSchema = {
  usual: USUAL_SECONDS,
  inPlayOnly: true,
  check: (value) => seconds.parse(String(value)),
  parse(typed) {
    if (/^\s*\d+\s*$/.test(typed) && Number(typed) <= MOST_SECONDS) return Number(typed);
    throw new GameError({ kind: 'bad-seconds', seconds: typed.slice(0, 60) });
  },
};

/** A ride's countdown; 0 for none. A save made by the library names none. */
export function secondsOf({ seconds }: Options): number {
  return typeof seconds === 'number' && seconds >= 0 ? seconds : USUAL_SECONDS;
}

export const ferris: GameProfile = {
  id: 'ferris',
  rules,
  kind: 'luck',
  options: { riders, seconds },
  /** A lost ride has `timedOut`, or the `gondola` that blew up with its rider. */
  score({ played, options, table }): Record<string, number> {
    if (played.includes(TIMEOUT)) return { timedOut: 1 };
    const gondola = countsOf(table).finished.find((hour) => ridersOf(options).includes(hour));
    return gondola ? { gondola } : {};
  },
  bestMove: ({ legal }) => legal[0],
  /** A ride that is told as a story is timed from its last beat. */
  countdown: { seconds: secondsOf, move: TIMEOUT, waits: ({ story = 'race' }) => story !== 'race' },
  /** The player is not made to blow up a rider. */
  formality({ legal, options, table }) {
    const hour = table.inPlay && rankOf(table.inPlay.face);
    const fatal = hour && ridersOf(options).includes(hour) && pileAt(table, hourName(hour)).waiting.length === 1;
    return fatal ? legal.slice(0, 1) : [];
  },

  playOut: (deck, options) => playFerris(deck, ridersOf(options)),
  odds: ({ raceWin }, options) => ({ win: raceWin(ridersOf(options).length) }),
  routine: (options) => ({ name: 'noneStruck', hours: ridersOf(options), shard: 4e5 }),

  commandLine: {
    flags: {
      riders: ['hours', "Ferris Wheel's occupied gondolas (default: 1,3)"],
      seconds: ['limit', "Ferris Wheel's countdown, up to 3600; 0 for none (default: 90)"],
    },
    played(options, list) {
      const gondolas = ridersOf(options).map(String);
      return `with time enough, and ${gondolas.length > 1 ? 'riders' : 'a rider'} in ${list(gondolas)}`;
    },
  },
  report: { figures: [...COUNTS, 'sinceWin'], origins: true },
  result({ score: { timedOut, gondola } }, { statistics }) {
    if (timedOut) return statistics.timedOut;
    return gondola === undefined ? undefined : statistics.blewUp(gondola);
  },
  moveWords: ({ ferris: say }) => ({ turned: say.turned, hourFinished: say.bang }),
};
