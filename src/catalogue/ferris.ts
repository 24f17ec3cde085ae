import { rankOf } from '../cards/card.ts';
import { countsOf } from '../games/counts.ts';
import { DEFAULT_RIDERS, ridersOf, TIMEOUT } from '../games/ferris.ts';
import { GameError, type Options } from '../games/game.ts';
import { hourName, pileAt } from '../games/table.ts';
import type { Descriptor } from './descriptor.ts';
import { numbersIn, type OptionSchema } from './options.ts';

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

export const ferris: Descriptor = {
  id: 'ferris',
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

  playOut: (deck, options, { playFerris }) => playFerris(deck, ridersOf(options)),
  odds: ({ ferrisWin }, options) => ({ win: ferrisWin(ridersOf(options).length) }),
  routine: (options) => ({ name: 'noneStruck', hours: ridersOf(options), shard: 4e5 }),
};
