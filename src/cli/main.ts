#!/usr/bin/env node
import { withDealRejoined, withDefaultCommand } from './arguments.ts';
import { exitCodeOf, INTERRUPTED } from './failure.ts';
import { flush, printable } from './output.ts';
import { makeProgram } from './program.ts';

process.on('SIGINT', () => {
  // A command with something to finish first has a listener of its own.
  if (process.listenerCount('SIGINT') === 1) process.exit(INTERRUPTED);
});

try {
  const program = makeProgram();
  // Commander quotes what was typed. Each command has its own copy of this setting.
  for (const command of [program, ...program.commands])
    command.configureOutput({ outputError: (text, write) => write(text.replace(/[^\n]+/g, printable)) });
  await program.parseAsync(withDefaultCommand(withDealRejoined(process.argv.slice(2))), { from: 'user' });
  await flush();
} catch (error) {
  // Results reached before the failure stand.
  await flush();
  process.exitCode = await exitCodeOf(error);
}
