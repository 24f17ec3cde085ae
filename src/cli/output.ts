// Results go to stdout in batches, at the pace its reader takes them. Everything else goes to stderr.
import { once } from 'node:events';
import { fstatSync, writeFileSync } from 'node:fs';

const BATCH = 1 << 16;
let pending = '';

function cannotWrite(error: NodeJS.ErrnoException): never {
  // The reader has all it wanted, as with `| head`.
  if (error.code === 'EPIPE') process.exit();
  notice(`error: The results could not be written (${error.message}).`);
  process.exit(1);
}

process.stdout.on('error', cannotWrite);
// The results are still wanted when nobody reads the notes.
process.stderr.on('error', () => undefined);

/** Node's own stream for a file overlooks a write that was cut short, as the last before a full disk is. */
function write(text: string): boolean {
  if (!fstatSync(process.stdout.fd).isFile()) return process.stdout.write(text);
  try {
    writeFileSync(process.stdout.fd, text);
    return true;
  } catch (error) {
    return cannotWrite(error as NodeJS.ErrnoException);
  }
}

/** Queues a line of results, until the next `flush`. */
export function print(line: string): void {
  pending += `${line}\n`;
}

export async function flush(): Promise<void> {
  const batch = pending;
  pending = '';
  if (batch && !write(batch)) await once(process.stdout, 'drain');
}

/** Prints any number of results in constant memory. */
export async function printAll<Item>(items: Iterable<Item>, spell: (item: Item) => string): Promise<void> {
  for (const item of items) {
    print(spell(item));
    if (pending.length < BATCH) continue;
    await flush();
    // Writing to a file never waits, so Ctrl-C would otherwise go unheard.
    await new Promise(setImmediate);
  }
  await flush();
}

/** A line for the person rather than the pipe. It may quote their input, so control characters are shown, not obeyed. */
export function notice(line: string): void {
  process.stderr.write(`${printable(line)}\n`);
}

export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Bidi_Control}]/gu, '\ufffd');
}

/** Whether to colour what goes to a stream. See no-color.org. */
export function wantsColour(stream: NodeJS.WriteStream): boolean {
  return stream.isTTY === true && !process.env.NO_COLOR && process.env.TERM !== 'dumb';
}
