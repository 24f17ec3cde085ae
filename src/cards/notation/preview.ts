// What can be made of a text that is still being typed.
import type { Rank } from '../card.ts';
import { DeckError, type DeckNotice, type WrittenCard } from '../deck-problem.ts';
import { DECK_SIZE } from './codes.ts';
import { LONGEST_LINE } from './cutter.ts';
import type { Slot } from './faults.ts';
import type { Order, ReadDeck } from './order.ts';
import { DeckReader, decksIn } from './reader.ts';

export interface Preview {
  /** The first deck, if the whole text was understood. `slots` has it in dealing order, or else what was listed. */
  readonly found?: ReadDeck;
  readonly decks: number;
  readonly slots: readonly Slot[];
  readonly missing: readonly WrittenCard[];
  readonly notices: readonly DeckNotice[];
  /** Absent while all that is wrong is that the first deck is not finished. */
  readonly refusal?: DeckError;
}

const slotsOf = ({ deck, ranksOnly }: ReadDeck): Slot[] =>
  deck.map((card) => ({ word: card, card: ranksOnly ? (card[0] as Rank) : card }));

export function previewDeck(text: string, order?: Order): Preview {
  const [notices, all]: [DeckNotice[], ReadDeck[]] = [[], []];
  const reader = new DeckReader({ order, onNotice: (notice) => notices.push(notice) });
  try {
    if (text.length > LONGEST_LINE) throw new DeckError({ kind: 'long-paste' });
    for (const deck of decksIn(text, reader)) all.push(deck);
    return { found: all[0], decks: all.length, slots: slotsOf(all[0] as ReadDeck), missing: [], notices };
  } catch (error) {
    if (!(error instanceof DeckError)) throw error;
    const [{ problem }, { slots = [], missing = [] } = {}] = [error, reader.sheet.findings];
    const refused = { decks: 0, slots: slots.slice(0, 2 * DECK_SIZE), missing, notices: [], refusal: error };
    const before = all.slice(-1).flatMap(slotsOf);
    const extra = slots.map((slot) => ({ ...slot, fault: 'repeated' as const }));
    if (problem.kind === 'left-over') return { ...refused, slots: [...before, ...extra], missing: [] };
    // The last word may be half typed.
    const typing = 'word' in problem && /unknown|suit/.test(problem.kind) && text.endsWith(problem.word);
    const done = typing && slots.length < DECK_SIZE ? slots.slice(0, -1) : slots;
    const unfinished = problem.kind === 'no-deck' || (problem.kind === 'wrong-cards' && !problem.mistaken) || typing;
    const isSound = unfinished && reader.decks === 0 && !done.some(({ fault }) => fault);
    return isSound ? { ...refused, slots: done, refusal: undefined } : refused;
  }
}
