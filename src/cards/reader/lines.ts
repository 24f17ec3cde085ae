// What one line holds: cards, perhaps after a label and before a comment, or else a title.
import { RANKS } from '../card.ts';
import { type Code, DECK_SIZE, hasSuit, isClean, isKnown } from './codes.ts';
import { codesIn, faultIn, RANK_WORDS, scan, wordsOf } from './words.ts';

/** How a row is numbered. */
export interface Label {
  readonly word: string;
  readonly number: number;
  /** It comes from a word or a comment, which may only seem to be a number. */
  readonly isHint?: boolean;
  /** It comes from the column or field of this name. */
  readonly heading?: string;
}

/** The part of a line that is cards. */
export interface Cards {
  readonly text: string;
  readonly codes: readonly Code[];
  readonly label?: Label;
  /** The text before the cards that was taken as a label or a name. */
  readonly dropped?: string;
}

/** "Deck 2:", "deck =", "Deck #2" or "3." */
const LABEL = /^[^:=#]{1,40}(?:#\d{1,20})?[:=]|^\W{0,9}(?:de(?:ck|al)|game|hand) ?#?\d+\b|^\s{0,9}\d+[.)](?!\d)/i;
const HASH_LABEL = /^\s{0,9}#\d{1,20}(?=[\s:.,;)])/;
const LEADING_NUMBER = /^\W{0,9}\d+(?=[\s,;"|])/;
const FIRST_CELL = /^[^,;\t]{1,60}(?=[,;\t])/;
/** A name that reads as cards: "Jack", or "Jack S." where a class has two. */
const NAME = new RegExp(`^[\\s"]*(${RANK_WORDS})(?: [a-z]\\.?)?[\\s",;:]*$`, 'i');
const HOUR = new RegExp(`\\b(?:(one)|(eleven)|(twelve)|(cent(?:re|er)|middle)|(${RANK_WORDS}|[atjqk]|\\d+))s?\\b`, 'i');
const DATE_OR_TIME = /\d{1,4}([-/.])\d{1,2}\1\d{1,4}|\d{1,2}(?::\d\d){1,2}|\b(?:19|20)\d\d\b/g;
/** A spreadsheet's #N/A or #REF! stands where a card should be, and is no comment. */
const COMMENT = /#(?!N\/A|[A-Z/0]{3,5}[!?])/;
export const NEARLY_A_CARD: RegExp = /^(?:\d{1,2}|[atjqk])\D?$|^\D\d{1,2}$/iu;

export const withoutComment = (text: string): string => text.split(COMMENT, 1)[0] as string;
export const mayBeName = (text: string): boolean => NAME.test(withoutComment(text));
/** Whether a title is of the kind that is expected between decks. */
export const namesDeck = (title: string): boolean => /^\W{0,9}(?:deck|deal|game|hand)\b/i.test(title);
const isOneDeck = (cards?: Cards) => cards?.codes.length === DECK_SIZE && isClean(cards.codes);

export function isComment(text: string): boolean {
  return COMMENT.test(text) && /^[\s"',;]*$/.test(withoutComment(text)) && !afterHashLabel(text);
}

/** The hour that "Queens", "centre" or "# pile 3" may name. */
export function hintIn(text: string): Label | undefined {
  const [word, one, eleven, twelve, centre, rank = ''] = HOUR.exec(text.slice(0, 40)) ?? [];
  if (!word) return undefined;
  const hint = (number: number): Label => ({ word, number, isHint: true });
  if (one) return hint(1);
  if (eleven) return hint(11);
  if (twelve) return hint(12);
  if (centre) return hint(13);
  return hint((codesIn(rank)[0] ?? 0) - DECK_SIZE + 1);
}

function cardsIn(line: string): Cards {
  const text = withoutComment(line);
  return { text, codes: codesIn(text), label: text === line ? undefined : hintIn(line.slice(text.length)) };
}

/** The cards after a label, unless the label is itself a card. */
function afterLabel(text: string, pattern: RegExp): Cards | undefined {
  const dropped = pattern.exec(text)?.[0];
  if (!dropped || codesIn(dropped).some(hasSuit) || faultIn(dropped) === 'joker') return undefined;
  const word = /(\d+)\D*$/.exec(dropped)?.[1];
  const label = word ? { word, number: Number(word) } : hintIn(dropped);
  return { ...cardsIn(text.slice(dropped.length)), label, dropped };
}

/** "#2" is a label where cards follow it, and otherwise begins a comment, as in "#2 had the AS on top". */
function afterHashLabel(text: string): Cards | undefined {
  const cards = afterLabel(text, HASH_LABEL);
  if (!cards) return undefined;
  const withSuits = cards.codes.filter(hasSuit).length;
  const isOnlyCards = withSuits > 0 && withSuits === cards.codes.length;
  return isOnlyCards || withSuits >= RANKS.length || cards.codes.filter(isKnown).length >= DECK_SIZE
    ? cards
    : undefined;
}

/** "Seed: 7" is a title, where "Card 3: 7" is a card. */
function afterUsualLabel(text: string): Cards | undefined {
  const cards = afterLabel(text, LABEL);
  if (!cards) return undefined;
  const isNumbered = cards.label !== undefined && !cards.label.isHint;
  return cards.codes.some(hasSuit) || cards.codes.filter(isKnown).length >= (isNumbered ? 1 : 4) ? cards : undefined;
}

/** A first cell of "Jack" is a name, unless the deck spells its own Jacks so: then it is a card too many. */
function afterNameLikeCard(text: string, firstCell: string): Cards | undefined {
  const name = NAME.exec(firstCell)?.[1]?.toLowerCase();
  if (!name) return undefined;
  const cards = cardsIn(text.slice(firstCell.length));
  return isOneDeck(cards) && !cards.text.toLowerCase().includes(name) ? cards : undefined;
}

export function readLine(text: string): Cards {
  const firstCell = FIRST_CELL.exec(text)?.[0] ?? '';
  const labelled = afterHashLabel(text) ?? afterUsualLabel(text) ?? afterNameLikeCard(text, firstCell);
  if (labelled) return labelled;
  const whole = cardsIn(text);
  if (isClean(whole.codes)) return whole;
  const numbered = afterLabel(text, LEADING_NUMBER);
  if (numbered?.codes.some(hasSuit) && isClean(numbered.codes.filter(isKnown))) return numbered;
  const named = afterLabel(text, FIRST_CELL);
  // Before a deck with a slip or a card too few, a name is still a name.
  const isName = /^\W*\p{L}{3}/u.test(firstCell) && !isKnown(whole.codes[0] ?? 0) && whole.codes.length > DECK_SIZE / 2;
  return named && (isOneDeck(named) || isName) ? named : whole;
}

/** Whether the numbers in a line are 0 to 51, or 1 to 52. */
function numbersTheColumns(text: string): boolean {
  const numbers = text.match(/\d+/g)?.map(Number) ?? [];
  const countsFrom = (first: number) => numbers.every((number, i) => number === first + i);
  return numbers.length === DECK_SIZE && (countsFrom(0) || countsFrom(1));
}

/** Whether a word that is not a card is also no attempt at one. */
function isOrdinaryWord(word: string): boolean {
  const isColourOrSuit = /^(?:red|black|(?:club|diamond|heart|spade)s?)$/i.test(word);
  return faultIn(word) === 'unknown-card' && !NEARLY_A_CARD.test(word) && !isColourOrSuit;
}

const LONGEST_TITLE = { characters: 2000, words: 40, lettersInWord: 25 };

/** Whether a line that is not all cards is a title or a header, rather than cards with a slip among them. */
export function isTitle(text: string): boolean {
  if (text.length > LONGEST_TITLE.characters) return false;
  if (numbersTheColumns(text)) return true;
  const cards = readLine(text);
  if (cards.dropped && cards.codes.filter(isKnown).length > DECK_SIZE / 2) return false;

  const prose = withoutComment(text).replace(DATE_OR_TIME, ' ');
  const allWords = wordsOf(prose);
  if (allWords.length > LONGEST_TITLE.words || allWords.some((word) => word.length > LONGEST_TITLE.lettersInWord))
    return false;
  const { codes, words } = scan(prose.replace(/\bof\b/gi, ' '));
  // Nothing but cards is left, so it is a title only if a date or a time was taken out.
  if (isClean(codes)) return !isClean(codesIn(withoutComment(text)));

  const ordinary = words.filter((word, i) => !isKnown(codes[i] as Code) && isOrdinaryWord(word)).length;
  const isMisspeltCard =
    allWords.length === 3 && allWords[1]?.toLowerCase() === 'of' && ordinary < 2 && !/^de/i.test(prose);
  const hasFewCards = codes.filter(hasSuit).length <= Math.min(2, ordinary);
  return hasFewCards && ordinary >= allWords.length / 4 && !isMisspeltCard;
}
