import { SingleBar } from 'cli-progress';
import { countdown } from '../../simulation/countdown.ts';
import { progressLine } from '../../text/terminal/odds.ts';

/** A run shorter than this shows no progress, and a longer one has settled to its pace by then. */
const QUIET_SECONDS = 1;
const LOG_EVERY_MS = 10_000;

export interface Progress {
  show(done: number): void;
  end(): void;
}

/** A bar on a terminal's stderr; in a log, a line now and then. */
export function progressOf(games: number, seconds: () => number): Progress {
  const secondsLeft = countdown(games);
  const bar = new SingleBar({
    format: (_, { value }) => progressLine(value, games, secondsLeft(value, seconds())),
    clearOnComplete: process.stderr.isTTY === true,
    noTTYOutput: true,
    notTTYSchedule: LOG_EVERY_MS,
    // Otherwise wrapping is turned off in the terminal, and stays off if the process is killed.
    linewrap: true,
  });
  return {
    show(done) {
      if (bar.isActive) bar.update(done);
      else if (seconds() > QUIET_SECONDS) bar.start(games, done);
    },
    end: () => bar.stop(),
  };
}
