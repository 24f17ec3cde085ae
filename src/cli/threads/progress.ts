import { SingleBar } from 'cli-progress';
import { timeLeft } from '../../simulation/time-left.ts';
import { progressLine } from '../text/odds.ts';

/** A run shorter than this shows no progress. */
const QUIET_SECONDS = 1;
const LOG_EVERY_MS = 10_000;

export interface Progress {
  show(done: number): void;
  end(): void;
}

/** A bar on a terminal's stderr; in a log, a line now and then. */
export function progressOf(games: number, seconds: () => number): Progress {
  const estimate = timeLeft(games);
  let secondsLeft: number | undefined;
  const bar = new SingleBar({
    format: (_, { value }) => progressLine(value, games, secondsLeft ?? 0),
    clearOnComplete: process.stderr.isTTY === true,
    noTTYOutput: true,
    notTTYSchedule: LOG_EVERY_MS,
    // Otherwise wrapping is turned off in the terminal, and stays off if the process is killed.
    linewrap: true,
  });
  return {
    show(done) {
      secondsLeft = estimate(done, seconds());
      if (bar.isActive) bar.update(done);
      else if (secondsLeft !== undefined && seconds() > QUIET_SECONDS) bar.start(games, done);
    },
    end: () => bar.stop(),
  };
}
