// Where `run` and `solve` get their decks: files, standard input, or a range of deals.
import type { Order, ReadDeck } from '../cards/reader/order.ts';
import type { ReaderOptions } from '../cards/reader/reader.ts';
import { dealsFrom, namedDeal } from './deals.ts';
import { BAD_USAGE, Failure } from './failure.ts';
import { printAll, printable } from './output.ts';
import { reading } from './text/reading.ts';
import { results } from './text/results.ts';

export interface DeckFlags {
  readonly deal?: string;
  readonly count?: number;
  readonly order?: Order;
}

/** What a result is the result of: a named deal, or the deck at this place in its file, from 1. */
export type Source = { readonly deal: string } | { readonly file?: string; readonly index: number };

type Answer = (deck: ReadDeck, source: Source) => string;

const STDIN = '-';

/** Prints an answer for each deck that the command line names. */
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
  const { answerFile } = await import('./files.ts');
  for (const file of files.length > 0 ? files : [STDIN]) {
    let index = 0;
    await answerFile(file === STDIN ? undefined : file, options, (deck) =>
      answer(deck, files.length > 1 ? { file, index: ++index } : { index: ++index }),
    );
  }
}

export function titleOf(source: Source): string {
  return 'deal' in source
    ? results.deal(source.deal)
    : results.deck(source.index, source.file && printable(source.file));
}
