// What is wrong with some cards that are not a deck, in the spelling of whoever wrote them.
import { RANKS, SUIT_SYMBOLS, SUITS, type Suit } from '../card.ts';
import type { DeckProblem, WordFault, WordProblem, WrittenCard } from '../deck-problem.ts';
import { type Code, DECK_SIZE, filled, hasSuit, isKnown, UNKNOWN, WRITTEN } from './codes.ts';
import type { Cards } from './lines.ts';
import { codesIn, faultIn, scan } from './words.ts';

/** `from` is where its cards start, in a text that holds several decks. */
export type Row = Cards & { line: number; pile?: boolean; from?: number };
/** A card as it was written, or a word in its place. */
export type Slot = { word: string; card?: WrittenCard; fault?: WordFault | 'repeated' };
export type Findings = { problem: DeckProblem; slots: readonly Slot[]; missing: readonly WrittenCard[] };

/** As much of a word as a message can quote. */
export const shortened = (word = ''): string =>
  word.length > 30 ? `${[...word.slice(0, 60)].slice(0, 30).join('')}…` : word;

/** If the rows run on into another deck, as many as come nearest to a pack. */
function firstDeck(rows: readonly Row[]): readonly Row[] {
  const codesTo = (end: number) => rows.slice(0, end).flatMap(({ codes }) => codes);
  if (codesTo(rows.length).length < 1.5 * DECK_SIZE) return rows;
  const misfits = rows
    .map((_, i) => codesTo(i + 1))
    .map((codes) => codes.length - 2 * filled(codes, codes.some(hasSuit)));
  return rows.slice(0, misfits.indexOf(Math.min(...misfits)) + 1);
}

/** Writes a card with the Ten and the suits that these words have. */
function spelled(card: WrittenCard, words: readonly string[]): string {
  const ten = words.some((word) => /^.?T.?$|^(?:[2-9ATJQK][CDHS])*T[CDHS]/i.test(word)) ? 'T' : '10';
  const symbols = words.some((word) => /[♠-♧❤]/.test(word));
  return card.replace('T', ten).replace(/[CDHS]/, (suit) => (symbols ? SUIT_SYMBOLS[suit as Suit] : suit));
}

function blame(kind: WordFault, word: string, { text, line }: Row): WordProblem {
  return { kind, word, line: line + text.slice(0, Math.max(0, text.lastIndexOf(word))).split('\n').length - 1 };
}

/** The slots of a row. A very long one is cut short, but keeps its words that are not cards. */
function slotsOf(row: Row): (Slot & { row: Row })[] {
  const { words } = scan(row.text);
  const slot = (code: Code, i: number) => ({ word: shortened(words[(row.from ?? 0) + i]), card: WRITTEN[code], row });
  return row.codes.flatMap((code, i) => (i < 4 * DECK_SIZE || !isKnown(code) ? slot(code, i) : []));
}

export function diagnose(gathered: readonly Row[], title: Row | undefined, besideDeck: boolean): Findings {
  const rows = firstDeck(gathered);
  const codes = rows.flatMap((row) => row.codes);
  const suits = codes.some(hasSuit) || !codes.some(isKnown);
  const [kinds, each] = suits ? [WRITTEN.slice(0, DECK_SIZE), 1] : [RANKS, SUITS.length];
  const counts = WRITTEN.map((_, kind) => codes.filter((code) => code === kind).length);
  const times = (card: WrittenCard) => counts[WRITTEN.indexOf(card)] ?? 0;
  const slots = rows.flatMap(slotsOf);
  for (const slot of slots) {
    if (!slot.card) slot.fault = faultIn(slot.word);
    else if (suits && slot.card.length === 1) slot.fault = 'no-suit';
    else if (times(slot.card) > each) slot.fault = 'repeated';
  }
  const [missing, words] = [kinds.filter((card) => times(card) < each), slots.map(({ word }) => word)];
  const found = (problem: DeckProblem) => ({ problem, slots, missing });

  // A joker says more than the "Red" before it.
  const slips = slots.filter(({ fault }) => fault && fault !== 'repeated');
  const slip = slips.find(({ fault }) => fault === 'joker') ?? slips.find(({ card }) => !card) ?? slips[0];
  if (slip) return found(blame(slip.fault as WordFault, slip.word, slip.row));
  const [top, zero] = [rows[0] as Row, slots[words.indexOf('0')]];
  if (zero && words.includes('10') && times('K') === 0) return found(blame('numbering', '0', zero.row));
  if (besideDeck && codes.length <= SUITS.length) return found(blame('left-over', words[0] ?? '', top));

  const repeats = slots.filter(({ fault }) => fault);
  const repeated = [...new Set(repeats.flatMap(({ card }) => card ?? []))].map((card) => {
    const word = repeats.find((slot) => slot.card === card)?.word ?? '';
    return { card: codesIn(word).length === 1 ? word : spelled(card, words), times: times(card) };
  });
  // The later of two cards is blamed, unless the earlier is on a stray short row.
  const twins = repeats.filter(({ card }) => card === repeats[0]?.card);
  const twin = twins.findLast(({ row }) => row.codes.length < SUITS.length) ?? twins.at(-1);
  const { line } = twin ? blame('left-over', twin.word, twin.row) : top;
  const absent = missing.map((card) => spelled(card, words));
  const problem = { kind: 'wrong-cards', line, cards: codes.length, repeated, missing: absent } as const;

  // One card short, what was taken for a title or a label may be the first card, mistyped.
  const lone = top.dropped && !rows[1]?.dropped ? { ...top, text: top.dropped } : title;
  const above = scan(
    lone && codes.length === DECK_SIZE - 1 && !/card|deck|deal|game/i.test(lone.text) ? lone.text : '',
  );
  const unknown = above.words[above.codes.indexOf(UNKNOWN)];
  if (!lone || above.words.length === 0 || above.words.length > 3) return found(problem);
  const mistaken = blame(unknown ? faultIn(unknown) : 'no-suit', shortened(unknown ?? above.words[0]), lone);
  const holdsIt = above.codes.some((code) => WRITTEN[code] === missing[0]);
  return found(holdsIt && unknown ? mistaken : { ...problem, line: lone.line, mistaken });
}
