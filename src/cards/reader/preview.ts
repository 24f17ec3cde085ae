// What can be made of a text that is still being typed.
import { DeckError, type DeckNotice, type DeckProblem, type WrittenCard } from '../deck-problem.ts';
import { DECK_SIZE } from './codes.ts';
import { type Row, type Slot, slotsOf } from './faults.ts';
import type { Order, ReadDeck } from './order.ts';
import { DeckReader, decksIn } from './reader.ts';

export interface Preview {
  /** The first deck, if the whole text was understood. */
  readonly found?: ReadDeck;
  readonly decks: number;
  /** The cards of that deck, or else of the one that was refused, as they are listed. */
  readonly slots: readonly Slot[];
  /** The order of that listing: the one that was given, unless the text itself says which. */
  readonly order: Order;
  readonly missing: readonly WrittenCard[];
  readonly notices: readonly DeckNotice[];
  /** Absent while all that is wrong is that the first deck is not finished. */
  readonly refusal?: DeckError;
}

function orderOf(rows: readonly Row[], reader: DeckReader): Order {
  return rows.some(({ isPile }) => isPile) ? 'piles' : reader.order;
}

export function previewDeck(text: string, order?: Order): Preview {
  const notices: DeckNotice[] = [];
  const reader = new DeckReader({ order, onNotice: (notice) => notices.push(notice) });
  try {
    const [found] = [...decksIn(text, reader)];
    const rows = reader.firstRows ?? [];
    return {
      found,
      decks: reader.decks,
      slots: rows.flatMap(slotsOf),
      order: orderOf(rows, reader),
      missing: [],
      notices,
    };
  } catch (error) {
    if (error instanceof DeckError) return previewRefusal(text, error, reader);
    throw error;
  }
}

function previewRefusal(text: string, refusal: DeckError, reader: DeckReader): Preview {
  const { problem } = refusal;
  const { rows = [], slots = [], missing = [] } = reader.findings ?? {};
  const preview = {
    decks: 0,
    slots: slots.slice(0, 2 * DECK_SIZE),
    order: orderOf(rows, reader),
    missing,
    notices: [],
  };

  if (problem.kind === 'left-over' && reader.decks === 1) {
    const extra = slots.map((slot): Slot => ({ ...slot, fault: 'repeated' }));
    return { ...preview, slots: [...(reader.firstRows ?? []).flatMap(slotsOf), ...extra], missing: [], refusal };
  }
  const isTyping = endsInHalfWord(text, problem);
  const finished = isTyping && slots.length < DECK_SIZE ? slots.slice(0, -1) : slots;
  const isUnfinished = isTyping || problem.kind === 'no-deck' || (problem.kind === 'wrong-cards' && !problem.mistaken);
  const isSound = isUnfinished && reader.decks === 0 && !finished.some(({ fault }) => fault);
  return isSound ? { ...preview, slots: finished } : { ...preview, refusal };
}

function endsInHalfWord(text: string, problem: DeckProblem): boolean {
  return (problem.kind === 'unknown-card' || problem.kind === 'no-suit') && text.endsWith(problem.word);
}
