import { CommanderError } from 'commander';
import { notice } from './output.ts';

export const BAD_DATA = 1;
export const BAD_USAGE = 2;
export const INTERRUPTED = 130;

/** Ends a command with a message. Its cause may be a sentence, or an `InputError` to be worded. */
export class Failure extends Error {
  readonly exitCode: number;
  /** The file that the cause lies in. */
  readonly source: string | undefined;

  constructor(exitCode: number, cause: unknown, source?: string) {
    super(String(cause), { cause });
    this.exitCode = exitCode;
    this.source = source;
  }
}

/** Reads something typed on the command line: whatever `read` refuses is bad usage, not bad data. */
export function asUsage<Value>(read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    throw new Failure(BAD_USAGE, error);
  }
}

/** Says why a command failed. A bare `InputError` is bad data; any other error is a fault, and is thrown on. */
export async function exitCodeOf(error: unknown): Promise<number> {
  // Commander has already spoken.
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : BAD_USAGE;
  const { cause, exitCode, source } = error instanceof Failure ? error : new Failure(BAD_DATA, error);
  const [{ explainAny }, { en }] = await Promise.all([
    import('../simulation/explain.ts'),
    import('../locales/english.ts'),
  ]);
  notice(`error: ${source ? `${source}: ` : ''}${typeof cause === 'string' ? cause : explainAny(cause, en)}`);
  return exitCode;
}
