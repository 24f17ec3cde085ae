// What is wrong with some cards that are not a deck, in the spelling of whoever wrote them.
import { PACK, RANKS, SUIT_SYMBOLS, SUITS, type Suit } from '../card.ts';
import type { DeckProblem, Repeat, WordFault, WordProblem, WrittenCard } from '../deck-problem.ts';
import { type Code, DECK_SIZE, hasSuit, isKnown, placesFilled, UNKNOWN, WRITTEN } from './codes.ts';
import type { Cards } from './lines.ts';
import { codesIn, faultIn, scan } from './words.ts';

export interface Row extends Cards {
  readonly line: number;
  readonly isPile?: boolean;
  /** Where its cards start, in a text that holds several decks. */
  readonly from?: number;
}

/** A card as it was written, or a word in its place. */
export interface Slot {
  readonly word: string;
  readonly card?: WrittenCard;
  readonly fault?: WordFault | 'repeated';
}

export interface Findings {
  readonly problem: DeckProblem;
  readonly rows: readonly Row[];
  readonly slots: readonly Slot[];
  readonly missing: readonly WrittenCard[];
}

type SlotInRow = Slot & { readonly row: Row };
type WrongCards = Extract<DeckProblem, { kind: 'wrong-cards' }>;

const LONGEST_QUOTE = 30;

/** As much of a word as a message can quote, without cutting a character in two. */
export function shortened(word = ''): string {
  if (word.length <= LONGEST_QUOTE) return word;
  return `${[...word.slice(0, 2 * LONGEST_QUOTE)].slice(0, LONGEST_QUOTE).join('')}…`;
}

/** The slots of a row. A very long one is cut short, but keeps its words that are not cards. */
export function slotsOf(row: Row): SlotInRow[] {
  const { words } = scan(row.text);
  return row.codes.flatMap((code, i) => {
    if (i >= 4 * DECK_SIZE && isKnown(code)) return [];
    return { word: shortened(words[(row.from ?? 0) + i]), card: WRITTEN[code], row };
  });
}

/** If the rows run on into another deck, as many as come nearest to a pack. */
function firstDeck(rows: readonly Row[]): readonly Row[] {
  const codesTo = (end: number) => rows.slice(0, end).flatMap(({ codes }) => codes);
  if (codesTo(rows.length).length < 1.5 * DECK_SIZE) return rows;
  const misfits = rows.map((_, i) => {
    const codes = codesTo(i + 1);
    return codes.length - 2 * placesFilled(codes, codes.some(hasSuit));
  });
  return rows.slice(0, misfits.indexOf(Math.min(...misfits)) + 1);
}

/** Writes a card with the Ten and the suits that these words have. */
function spelledLike(card: WrittenCard, words: readonly string[]): string {
  const ten = words.some((word) => /^.?T.?$|^(?:[2-9ATJQK][CDHS])*T[CDHS]/i.test(word)) ? 'T' : '10';
  const hasSymbols = words.some((word) => /[♠-♧❤]/.test(word));
  return card.replace('T', ten).replace(/[CDHS]/, (suit) => (hasSymbols ? SUIT_SYMBOLS[suit as Suit] : suit));
}

/** A row of JSON, or a quoted cell, may run over several lines. */
function lineOf(word: string, { text, line }: Row): number {
  const before = text.slice(0, Math.max(0, text.lastIndexOf(word)));
  return line + before.split('\n').length - 1;
}

function blame(kind: WordFault, word: string, row: Row): WordProblem {
  return { kind, word, line: lineOf(word, row) };
}

/** How often each card is there. */
function countCards(codes: readonly Code[]): (card: WrittenCard) => number {
  const counts = new Map<WrittenCard | undefined, number>();
  for (const code of codes) counts.set(WRITTEN[code], (counts.get(WRITTEN[code]) ?? 0) + 1);
  return (card) => counts.get(card) ?? 0;
}

/** The word to blame, if any is not a card of this deck. */
function wrongWord(slots: readonly SlotInRow[]): WordProblem | undefined {
  const wrong = slots.filter(({ fault }) => fault && fault !== 'repeated');
  // A joker says more than the "Red" before it.
  const worst = wrong.find(({ fault }) => fault === 'joker') ?? wrong.find(({ card }) => !card) ?? wrong[0];
  if (worst) return blame(worst.fault as WordFault, worst.word, worst.row);
  // A 0 is a Ten, unless the ranks were numbered from 0 to 12.
  const zero = slots.find(({ word }) => word === '0');
  const isFromZero = slots.some(({ word }) => word === '10') && !slots.some(({ card }) => card === 'K');
  return zero && isFromZero ? blame('numbering', '0', zero.row) : undefined;
}

/** The later of two cards is blamed, unless the earlier is on a stray short row. */
function lineOfRepeat(repeats: readonly SlotInRow[]): number | undefined {
  const twins = repeats.filter(({ card }) => card === repeats[0]?.card);
  const twin = twins.findLast(({ row }) => row.codes.length < SUITS.length) ?? twins.at(-1);
  return twin && lineOf(twin.word, twin.row);
}

/** When a deck is one card short, what was taken for its title or its label may be the first card, mistyped. */
function withMistakenTitle(problem: WrongCards, title: Row | undefined, missing: WrittenCard | undefined): DeckProblem {
  if (!title || problem.cards !== DECK_SIZE - 1 || /card|deck|deal|game/i.test(title.text)) return problem;
  const { words, codes } = scan(title.text);
  if (words.length === 0 || words.length > 3) return problem;
  const unknown = words[codes.indexOf(UNKNOWN)];
  const mistaken = blame(unknown ? faultIn(unknown) : 'no-suit', shortened(unknown ?? words[0]), title);
  const holdsMissingCard = codes.some((code) => WRITTEN[code] === missing);
  return holdsMissingCard && unknown ? mistaken : { ...problem, line: title.line, mistaken };
}

/** `gathered` has at least one row. */
export function diagnose(gathered: readonly Row[], title: Row | undefined, isBesideDeck: boolean): Findings {
  const rows = firstDeck(gathered);
  const firstRow = rows[0] as Row;
  const codes = rows.flatMap((row) => row.codes);
  const hasSuits = codes.some(hasSuit) || !codes.some(isKnown);
  const expectedTimes = hasSuits ? 1 : SUITS.length;
  const timesOf = countCards(codes);

  function faultOf({ word, card }: Slot): Slot['fault'] {
    if (!card) return faultIn(word);
    if (hasSuits && card.length === 1) return 'no-suit';
    return timesOf(card) > expectedTimes ? 'repeated' : undefined;
  }
  const slots = rows.flatMap(slotsOf).map((slot) => ({ ...slot, fault: faultOf(slot) }));
  const words = slots.map(({ word }) => word);
  const expected: readonly WrittenCard[] = hasSuits ? PACK : RANKS;
  const missing = expected.filter((card) => timesOf(card) < expectedTimes);

  const isLeftOver = isBesideDeck && codes.length <= SUITS.length;
  const wordProblem = wrongWord(slots) ?? (isLeftOver ? blame('left-over', words[0] ?? '', firstRow) : undefined);
  if (wordProblem) return { problem: wordProblem, rows, slots, missing };

  const repeats = slots.filter(({ fault }) => fault);
  const repeated = [...new Set(repeats.flatMap(({ card }) => card ?? []))].map((card): Repeat => {
    const word = repeats.find((slot) => slot.card === card)?.word ?? '';
    const isOneCard = codesIn(word).length === 1;
    return { card: isOneCard ? word : spelledLike(card, words), times: timesOf(card) };
  });
  const problem: WrongCards = {
    kind: 'wrong-cards',
    line: lineOfRepeat(repeats) ?? firstRow.line,
    cards: codes.length,
    repeated,
    missing: missing.map((card) => spelledLike(card, words)),
  };
  const loneLabel = firstRow.dropped && !rows[1]?.dropped ? { ...firstRow, text: firstRow.dropped } : undefined;
  return { problem: withMistakenTitle(problem, loneLabel ?? title, missing[0]), rows, slots, missing };
}
