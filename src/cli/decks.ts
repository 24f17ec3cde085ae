// Where `run` and `solve` get their decks: files, standard input, or a range of deals.
import { createReadStream } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import type { DeckNotice } from '../cards/deck-problem.ts';
import { InputError } from '../cards/input-error.ts';
import { type Decoder, decoderFor, ENCODING_BYTES } from '../cards/notation/encoding.ts';
import type { Order, ReadDeck } from '../cards/notation/order.ts';
import { DeckReader, type ReaderOptions } from '../cards/notation/reader.ts';
import { reading } from '../text/terminal/reading.ts';
import { results } from '../text/terminal/results.ts';
import { dealsFrom, namedDeal } from './deals.ts';
import { BAD_DATA, BAD_USAGE, Failure } from './failure.ts';
import { notice, printAll, printable } from './output.ts';

export interface DeckFlags {
  readonly deal?: string;
  readonly count?: number;
  readonly order?: Order;
}

/** What a result is the result of: a named deal, or the deck at this place in its file, from 1. */
export type Source = { readonly deal: string } | { readonly file?: string; readonly index: number };

type Answer = (deck: ReadDeck, source: Source) => string;

const STDIN = '-';
/** How long a pipe may be silent before decks stop waiting for UVa's closing `#`. */
const PATIENCE = 2000;

async function* textOf(file: string): AsyncGenerator<string> {
  let decoder: Decoder | undefined;
  let head = Buffer.alloc(0);
  try {
    for await (const bytes of file === STDIN ? process.stdin : createReadStream(file)) {
      if (decoder) yield decoder.decode(bytes, { stream: true });
      else head = Buffer.concat([head, bytes]);
      if (decoder || head.length < ENCODING_BYTES) continue;
      decoder = decoderFor(head);
      yield decoder.decode(head, { stream: true });
    }
  } catch (error) {
    throw new Failure(BAD_DATA, reading.unreadable(error as NodeJS.ErrnoException), file);
  }
  yield decoder ? decoder.decode() : decoderFor(head).decode(head);
}

async function isSlow(arrival: Promise<unknown>): Promise<boolean> {
  const cancel = new AbortController();
  const slow = await Promise.race([arrival.then(() => false), setTimeout(PATIENCE, true, { signal: cancel.signal })]);
  cancel.abort();
  return slow;
}

/** The decks of a file, in a batch for each piece of it that arrives. */
async function* batchesOf(file: string, reader: DeckReader): AsyncGenerator<Iterable<ReadDeck>> {
  const pieces = textOf(file);
  try {
    while (!reader.finished) {
      const arrival = pieces.next();
      if (file === STDIN && reader.waiting && (await isSlow(arrival))) yield reader.release();
      const { done, value } = await arrival;
      if (done) break;
      yield reader.read(value);
    }
    yield reader.end();
  } finally {
    // A read may be under way, and would keep the process waiting for input that it no longer wants.
    if (file === STDIN) process.stdin.destroy();
    await pieces.return(undefined).catch(() => undefined);
  }
}

async function answerFile(file: string, named: boolean, options: ReaderOptions, answer: Answer): Promise<void> {
  const name = file === STDIN ? undefined : file;
  const onNotice = (choice: DeckNotice) => notice(reading.notice(choice, name));
  let index = 0;
  try {
    for await (const decks of batchesOf(file, new DeckReader({ ...options, onNotice })))
      await printAll(decks, (deck) => answer(deck, named ? { file, index: ++index } : { index: ++index }));
  } catch (error) {
    throw error instanceof InputError ? new Failure(BAD_DATA, error, name) : error;
  }
}

/** Prints an answer for each deck, as soon as it has been read. */
export async function answerDecks(
  files: readonly string[],
  { deal, count, ...options }: DeckFlags & ReaderOptions,
  answer: Answer,
): Promise<void> {
  if (deal !== undefined) {
    if (files.length > 0) throw new Failure(BAD_USAGE, reading.filesAndDeal);
    const deals = dealsFrom(namedDeal(deal), count);
    return printAll(deals, ({ name, deck }) => answer({ deck, ranksOnly: false }, { deal: name }));
  }
  if (count !== undefined) throw new Failure(BAD_USAGE, reading.countAlone);
  if (files.length === 0 && process.stdin.isTTY && !options.uva) throw new Failure(BAD_USAGE, reading.noDecks);
  if (files.indexOf(STDIN) !== files.lastIndexOf(STDIN)) throw new Failure(BAD_USAGE, reading.stdinTwice);
  for (const file of files.length > 0 ? files : [STDIN]) await answerFile(file, files.length > 1, options, answer);
}

export function titleOf(source: Source): string {
  return 'deal' in source
    ? results.deal(source.deal)
    : results.deck(source.index, source.file && printable(source.file));
}
