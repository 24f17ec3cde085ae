#!/usr/bin/env node
import { exitCodeOf } from './failure.ts';
import { flush } from './output.ts';
import { makeProgram, withDefaultCommand } from './program.ts';

try {
  await makeProgram().parseAsync(withDefaultCommand(process.argv.slice(2)), { from: 'user' });
  await flush();
} catch (error) {
  // Results reached before the failure stand.
  await flush();
  process.exitCode = await exitCodeOf(error);
}
