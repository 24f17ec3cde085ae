// Streams the decks of a file, or of standard input.
import { createReadStream } from 'node:fs';
import type { DeckNotice } from '../cards/deck-problem.ts';
import { InputError } from '../cards/input-error.ts';
import { type Decoder, decoderFor, MARK_BYTES } from '../cards/reader/encoding.ts';
import type { ReadDeck } from '../cards/reader/order.ts';
import { DeckReader, type ReaderOptions } from '../cards/reader/reader.ts';
import { BAD_DATA, Failure } from './failure.ts';
import { notice, printAll } from './output.ts';
import { reading } from './text/reading.ts';

/** With no path, standard input. */
type File = string | undefined;

async function* textOf(file: File): AsyncGenerator<string> {
  let decoder: Decoder | undefined;
  let start = Buffer.alloc(0);
  try {
    for await (const bytes of file === undefined ? process.stdin : createReadStream(file, { highWaterMark: 1 << 18 })) {
      if (decoder) {
        yield decoder.decode(bytes, { stream: true });
        continue;
      }
      // A pipe may deliver even the byte-order mark in two pieces.
      start = Buffer.concat([start, bytes]);
      if (start.length < MARK_BYTES) continue;
      decoder = decoderFor(start);
      yield decoder.decode(start, { stream: true });
    }
  } catch (error) {
    throw new Failure(BAD_DATA, reading.unreadable(error as NodeJS.ErrnoException), file);
  }
  yield decoder ? decoder.decode() : decoderFor(start).decode(start);
}

/** Prints an answer for each deck, as soon as the reader gives it out. */
export async function answerFile(
  file: File,
  options: ReaderOptions,
  answer: (deck: ReadDeck) => string,
): Promise<void> {
  const onNotice = (choice: DeckNotice) => notice(reading.notice(choice, file));
  const reader = new DeckReader({ ...options, onNotice });
  try {
    for await (const piece of textOf(file)) {
      await printAll(reader.read(piece), answer);
      // UVa's input ends at its `#`, even if the pipe or the terminal stays open.
      if (reader.finished && file === undefined) break;
    }
    await printAll(reader.read('', true), answer);
  } catch (error) {
    throw error instanceof InputError ? new Failure(BAD_DATA, error, file) : error;
  }
}
