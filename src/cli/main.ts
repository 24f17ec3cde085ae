#!/usr/bin/env node
import { withDealRejoined, withDefaultCommand } from './arguments.ts';
import { exitCodeOf, INTERRUPTED } from './failure.ts';
import { flush } from './output.ts';
import { makeProgram } from './program.ts';

process.on('SIGINT', () => {
  // A command with something to finish first has a listener of its own.
  if (process.listenerCount('SIGINT') === 1) process.exit(INTERRUPTED);
});

try {
  await makeProgram().parseAsync(withDefaultCommand(withDealRejoined(process.argv.slice(2))), { from: 'user' });
  await flush();
} catch (error) {
  // Results reached before the failure stand.
  await flush();
  process.exitCode = await exitCodeOf(error);
}
