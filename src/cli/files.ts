// Streams the decks of a file, or of standard input.
import { isAscii } from 'node:buffer';
import { createReadStream } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import type { DeckNotice } from '../cards/deck-problem.ts';
import { InputError } from '../cards/input-error.ts';
import { type Decoder, decoderFor } from '../cards/notation/encoding.ts';
import type { ReadDeck } from '../cards/notation/order.ts';
import { DeckReader, type ReaderOptions } from '../cards/notation/reader.ts';
import { reading } from '../text/terminal/reading.ts';
import { BAD_DATA, Failure } from './failure.ts';
import { notice, printAll } from './output.ts';

/** With no path, standard input. */
type File = string | undefined;

/** Bytes enough to tell an encoding by. */
const ENCODING_BYTES = 4;
const PIECE = 1 << 18;
/** How long a pipe may be silent before decks stop waiting for UVa's closing `#`. */
const PATIENCE = 2000;
/** How long to listen after that `#`, for decks that would otherwise go unmentioned. */
const LAST_CALL = 200;

/** Plain ASCII, as most long files are, is decoded and then read much sooner this way. */
function decode(bytes: Buffer, decoder: Decoder): string {
  return decoder.encoding === 'utf-8' && isAscii(bytes)
    ? bytes.toString('latin1')
    : decoder.decode(bytes, { stream: true });
}

async function* textOf(file: File): AsyncGenerator<string> {
  let decoder: Decoder | undefined;
  let head = Buffer.alloc(0);
  try {
    for await (const bytes of file === undefined ? process.stdin : createReadStream(file, { highWaterMark: PIECE })) {
      if (decoder) yield decode(bytes, decoder);
      else head = Buffer.concat([head, bytes]);
      if (decoder || head.length < ENCODING_BYTES) continue;
      decoder = decoderFor(head);
      yield decode(head, decoder);
    }
  } catch (error) {
    throw new Failure(BAD_DATA, reading.unreadable(error as NodeJS.ErrnoException), file);
  }
  yield decoder ? decoder.decode() : decoderFor(head).decode(head);
}

async function isSlow(arrival: Promise<unknown>, patience: number): Promise<boolean> {
  const cancel = new AbortController();
  const slow = await Promise.race([arrival.then(() => false), setTimeout(patience, true, { signal: cancel.signal })]);
  cancel.abort();
  return slow;
}

/** The decks of a file, in a batch for each piece of it that arrives. */
async function* batchesOf(file: File, reader: DeckReader): AsyncGenerator<Iterable<ReadDeck>> {
  const pieces = textOf(file);
  try {
    for (let isLast = false; !isLast; ) {
      const arrival = pieces.next();
      isLast = reader.finished;
      if (file === undefined && isLast && (await isSlow(arrival, LAST_CALL))) break;
      if (file === undefined && reader.waiting.length > 0 && (await isSlow(arrival, PATIENCE))) yield reader.release();
      const { done, value } = await arrival;
      if (done) break;
      yield reader.read(value);
    }
    yield reader.read('', true);
  } finally {
    // A read may be under way, and would keep the process waiting for input that it no longer wants.
    if (file === undefined) process.stdin.destroy();
    await pieces.return(undefined).catch(() => undefined);
  }
}

/** Prints an answer for each deck, as soon as it has been read. */
export async function answerFile(
  file: File,
  options: ReaderOptions,
  answer: (deck: ReadDeck) => string,
): Promise<void> {
  const onNotice = (choice: DeckNotice) => notice(reading.notice(choice, file));
  try {
    for await (const decks of batchesOf(file, new DeckReader({ ...options, onNotice }))) await printAll(decks, answer);
  } catch (error) {
    throw error instanceof InputError ? new Failure(BAD_DATA, error, file) : error;
  }
}
