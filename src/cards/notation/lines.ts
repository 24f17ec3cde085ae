// What one line holds: cards, perhaps after a label and before a comment, or else a title.
import { DECK_SIZE, hasSuit } from './codes.ts';
import { numbersColumns, seriesIn } from './columns.ts';
import type { Label } from './hand.ts';
import { faultIn, RANK_WORDS, type Scan, scan, wordsOf } from './words.ts';

export interface Line extends Scan {
  /** The number in "3." or "Pile 3:". */
  readonly label?: Label;
}

/** "Deck 2:", "deck =", "Deck #2" or "3." */
const LABEL = /^[^:=#]{1,40}(?:#\d{1,20})?[:=]|^\W{0,9}(?:de(?:ck|al)|game|hand) ?#?\d+\b|^\s{0,9}\d+[.)](?!\d)/i;
const LEADING_NUMBER = /^\W{0,9}\d+(?=[\s,;"|])/;
const FIRST_CELL = /^[^,;\t]{1,60}(?=[,;\t])/;
/** A name that reads as cards: "Jack", or "Jack S." where a class has two. */
const NAME = new RegExp(`^[\\s"]*(${RANK_WORDS.join('|')})(?: [a-z]\\.?)?[\\s",;:]*$`, 'i');
const DATE_OR_TIME = /\d{1,4}([-/.])\d{1,2}\1\d{1,4}|\d{1,2}(?::\d\d){1,2}|\b(?:19|20)\d\d\b/g;
const NEARLY_A_CARD = /^(?:\d{1,2}|[atjqk])\D?$|^\D\d{1,2}$/iu;
const LONGEST_TITLE = { characters: 1000, words: 40, word: 25 };

/** A spreadsheet's #N/A or #REF! stands where a card should be, and is no comment. */
const COMMENT = /#(?!N\/A|[A-Z/0]{3,5}[!?])/;

const withoutComment = (text: string) => text.split(COMMENT, 1)[0] as string;
const hasSuits = ({ codes }: Scan) => codes.some(hasSuit);
const isClean = (cards: Scan) => cards.faults.length === 0 && !(cards.bare && hasSuits(cards));
const isOneDeck = (cards: Scan) => isClean(cards) && cards.codes.length === DECK_SIZE;

/** The cards after a label, if they are all cards and the label is not one. */
function afterLabel(text: string, pattern: RegExp): Line | undefined {
  const label = pattern.exec(text)?.[0];
  if (label === undefined) return undefined;
  const own = scan(label);
  if (hasSuits(own) || own.faults.some(({ kind }) => kind === 'joker')) return undefined;
  const digits = /(\d+)\D*$/.exec(label)?.[1];
  const cards = scan(withoutComment(text.slice(label.length)));
  return digits ? { ...cards, label: { word: digits, number: Number(digits) } } : cards;
}

/** The deck after a first cell such as "Jack". If the deck spells its own Jacks that way, the cell is a card too many. */
function afterName(text: string): Line | undefined {
  const cell = FIRST_CELL.exec(text)?.[0] ?? '';
  const name = NAME.exec(cell)?.[1];
  if (!name) return undefined;
  const rest = withoutComment(text.slice(cell.length));
  return rest.toLowerCase().includes(name.toLowerCase()) ? undefined : scan(rest);
}

/** Whether a line of cards could as well be somebody's name. */
export function mayBeName(text: string): boolean {
  return NAME.test(withoutComment(text));
}

export function isComment(text: string): boolean {
  const start = text.search(COMMENT);
  return start >= 0 && /^[\s"',;]*$/.test(text.slice(0, start));
}

export function readLine(text: string): Line {
  const labelled = afterLabel(text, LABEL);
  // "Seed: 7" is a title, where "Card 3: 7" is a card.
  if (labelled && (hasSuits(labelled) || labelled.codes.length >= (labelled.label ? 1 : 4))) return labelled;
  const owned = afterName(text);
  if (owned && isOneDeck(owned)) return owned;
  const whole = scan(withoutComment(text));
  if (isClean(whole)) return whole;
  const numbered = afterLabel(text, LEADING_NUMBER);
  if (numbered && hasSuits(numbered) && !numbered.bare) return numbered;
  const named = afterLabel(text, FIRST_CELL);
  return named && isOneDeck(named) ? named : whole;
}

/** The fault to name in a line: a joker says more than the "Red" before it. */
export function faultOf(line: Scan): Scan['faults'][number] | undefined {
  const fault = line.faults.find(({ kind }) => kind === 'joker') ?? line.faults[0];
  return fault ?? (line.bare && hasSuits(line) ? faultIn(line.bare, 'no-suit') : undefined);
}

/** Whether a line that is not all cards is a title or a header, rather than cards with a slip among them. */
export function isTitle(text: string): boolean {
  if (text.length > LONGEST_TITLE.characters) return false;
  if (numbersColumns(text) || seriesIn(text).length > 0) return true;
  const prose = withoutComment(text).replace(DATE_OR_TIME, ' ');
  const words = wordsOf(prose);
  if (words.length === 0) return true;
  if (words.length > LONGEST_TITLE.words || words.some((word) => word.length > LONGEST_TITLE.word)) return false;
  const { codes, faults } = scan(prose);
  const others = faults.filter(({ kind, word }) => kind === 'unknown-card' && !NEARLY_A_CARD.test(word));
  const unlikeCards = others.filter(({ word }) => !/^(?:red|black|(?:club|diamond|heart|spade)s?)$/i.test(word)).length;
  const misspeltCard = words.length === 3 && words[1]?.toLowerCase() === 'of' && unlikeCards < 2 && !/^de/i.test(prose);
  const fewCards = codes.filter(hasSuit).length <= Math.min(2, unlikeCards) && words.length <= 4 * unlikeCards;
  return fewCards && !misspeltCard;
}
