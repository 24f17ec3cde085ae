import { closeSync } from 'node:fs';
import { constants } from 'node:os';
import { isatty } from 'node:tty';

export const HUNG_UP: number = 128 + constants.signals.SIGHUP;

/** Node restores a terminal's modes as it exits, and aborts if the terminal has gone, unless its files are closed. */
export function expectHangup(): void {
  const terminals = [0, 1, 2].filter((file) => isatty(file));
  process.on('exit', () => {
    for (const file of terminals.filter((one) => !isatty(one))) {
      closeSync(file);
      process.exitCode = HUNG_UP;
    }
  });
}
