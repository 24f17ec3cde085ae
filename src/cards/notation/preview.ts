// What can be made of a text that is still being typed.
import type { Rank } from '../card.ts';
import { DeckError, type DeckNotice, type WrittenCard } from '../deck-problem.ts';
import { DECK_SIZE, takeStock, written } from './codes.ts';
import type { Order, ReadDeck } from './order.ts';
import { DeckReader, decksIn } from './reader.ts';
import { LONGEST_LINE } from './rows.ts';

export const LONGEST_PASTE: number = LONGEST_LINE;

export interface Preview {
  /** The first deck, if the whole text was understood. */
  readonly found?: ReadDeck;
  readonly decks: number;
  /** That deck in dealing order, or else the cards of the unfinished one as they were listed. */
  readonly cards: readonly WrittenCard[];
  readonly repeated: readonly WrittenCard[];
  readonly missing: readonly WrittenCard[];
  readonly notices: readonly DeckNotice[];
  /** Absent while all that is wrong is that the first deck is not finished. */
  readonly refusal?: DeckError;
}

function isOnlyUnfinished({ problem }: DeckError, text: string, cards: number): boolean {
  // The last word may be half typed.
  if (problem.kind === 'unknown-card' || problem.kind === 'no-suit')
    return cards < DECK_SIZE - 1 && text.endsWith(problem.word);
  return problem.kind === 'no-deck' || (problem.kind === 'wrong-cards' && problem.repeated.length === 0);
}

export function previewDeck(text: string, order?: Order): Preview {
  const notices: DeckNotice[] = [];
  const reader = new DeckReader({ order, onNotice: (notice) => notices.push(notice) });
  try {
    if (text.length > LONGEST_PASTE) throw new DeckError({ kind: 'long-paste' });
    const all = [...decksIn(text, reader)];
    const found = all[0] as ReadDeck;
    const cards = found.ranksOnly ? found.deck.map((card) => card.charAt(0) as Rank) : found.deck;
    return { found, decks: all.length, cards, repeated: [], missing: [], notices };
  } catch (error) {
    if (!(error instanceof DeckError)) throw error;
    const { repeated, missing } = takeStock(reader.unfinished);
    const typing = isOnlyUnfinished(error, text, reader.unfinished.length) && reader.isAtFirstDeck;
    return {
      decks: 0,
      cards: reader.unfinished.slice(0, 2 * DECK_SIZE).map(written),
      repeated: repeated.map(({ card }) => card),
      missing,
      notices: [],
      refusal: typing ? undefined : error,
    };
  }
}
