import type { DeckNotice } from '../../cards/deck-problem.ts';
import { decks } from '../../locales/en/screens.ts';

const ADVICE: Readonly<Partial<Record<DeckNotice['kind'], string>>> = {
  uva: ' --order top-first reads it the other way.',
  'maybe-uva': ' Give --order or --uva to be sure.',
  'maybe-piles': ' --order piles reads them as piles, and --order top-first silences this.',
};

const UNREADABLE: Readonly<Record<string, string>> = {
  ENOENT: 'There is no such file.',
  EISDIR: 'This is a folder, not a file.',
  EACCES: 'You are not allowed to read this file.',
};

export const reading = {
  notice: (notice: DeckNotice, file: string | undefined): string =>
    `note: ${file ? `${file}: ` : ''}${decks.notice(notice)}${ADVICE[notice.kind] ?? ''}`,
  unreadable: ({ code = '', message }: { code?: string; message: string }): string =>
    UNREADABLE[code] ?? `This file could not be read (${message}).`,
  madeUpSuits: 'note: With no suits given, the Kings are called KC, KD, KH and KS in the order they are dealt.',
  noDecks: 'Name a file of decks, - for standard input, or a deal with --deal.',
  filesAndDeal: 'Give files or --deal, not both.',
  countAlone: '--count goes with --deal.',
  stdinTwice: 'Standard input can be read only once.',
};
