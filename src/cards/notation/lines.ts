// What one line holds: cards, perhaps after a label and before a comment, or else a title.
import { type Code, DECK_SIZE, hasSuit, isClean, isKnown } from './codes.ts';
import { codesIn, faultIn, RANK_WORDS, scan, wordsOf } from './words.ts';

/** How a row is numbered. A `hint` is a word or a comment, which may only seem to be a number. */
export type Label = { readonly word: string; readonly number: number; readonly hint?: boolean };
/** The part of a line that is cards, and the label that was `dropped` from before them. */
export type Cards = { text: string; codes: readonly Code[]; label?: Label; dropped?: string };

/** "Deck 2:", "deck =", "Deck #2" or "3." */
const LABEL = /^[^:=#]{1,40}(?:#\d{1,20})?[:=]|^\W{0,9}(?:de(?:ck|al)|game|hand) ?#?\d+\b|^\s{0,9}\d+[.)](?!\d)/i;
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
export const isComment = (text: string): boolean => COMMENT.test(text) && /^[\s"',;]*$/.test(withoutComment(text));
export const mayBeName = (text: string): boolean => NAME.test(withoutComment(text));
/** Whether a title is of the kind that is expected between decks. */
export const namesDeck = (title: string): boolean => /^\W{0,9}(?:deck|deal|game|hand)\b/i.test(title);
const isOneDeck = (cards?: Cards) => cards?.codes.length === DECK_SIZE && isClean(cards.codes);

/** The hour that "Queens", "centre" or "# pile 3" may name. */
export function hintIn(text: string): Label | undefined {
  const [word, ...found] = HOUR.exec(text.slice(0, 40)) ?? [];
  if (!word) return undefined;
  const number = [1, 11, 12, 13][found.findIndex(Boolean)] ?? (codesIn(found[4] ?? '')[0] ?? 0) - DECK_SIZE + 1;
  return { word, number, hint: true };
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

export function readLine(text: string): Cards {
  const labelled = afterLabel(text, LABEL);
  // "Seed: 7" is a title, where "Card 3: 7" is a card.
  const fewest = labelled?.label && !labelled.label.hint ? 1 : 4;
  if (labelled && (labelled.codes.some(hasSuit) || labelled.codes.filter(isKnown).length >= fewest)) return labelled;
  // If the deck spells its own Jacks as "Jack", a first cell of "Jack" is a card too many.
  const cell = FIRST_CELL.exec(text)?.[0] ?? '';
  const name = NAME.exec(cell)?.[1]?.toLowerCase();
  const owned = name ? cardsIn(text.slice(cell.length)) : undefined;
  if (name && owned && isOneDeck(owned) && !owned.text.toLowerCase().includes(name)) return owned;
  const whole = cardsIn(text);
  if (isClean(whole.codes)) return whole;
  const numbered = afterLabel(text, LEADING_NUMBER);
  if (numbered?.codes.some(hasSuit) && isClean(numbered.codes.filter(isKnown))) return numbered;
  const named = afterLabel(text, FIRST_CELL);
  // Before a deck with a slip or a card too few, a name is still a name.
  const isName = /^\W*\p{L}{3}/u.test(cell) && !isKnown(whole.codes[0] ?? 0) && whole.codes.length > DECK_SIZE / 2;
  return named && (isOneDeck(named) || isName) ? named : whole;
}

/** Whether a line that is not all cards is a title or a header, rather than cards with a slip among them. */
export function isTitle(text: string): boolean {
  if (text.length > 2000) return false;
  const numbers = text.match(/\d+/g)?.map(Number) ?? [];
  if (numbers.length === DECK_SIZE && [0, 1].some((first) => numbers.every((n, i) => n === first + i))) return true;
  const { dropped, codes: after } = readLine(text);
  if (dropped && after.filter(isKnown).length > DECK_SIZE / 2) return false;
  const prose = withoutComment(text).replace(DATE_OR_TIME, ' ');
  const all = wordsOf(prose);
  if (all.length > 40 || all.some((word) => word.length > 25)) return false;
  const { codes, words } = scan(prose.replace(/\bof\b/gi, ' '));
  if (isClean(codes)) return !isClean(codesIn(withoutComment(text)));
  const unlikeCards = words
    .filter((word, i) => !isKnown(codes[i] as Code) && faultIn(word) === 'unknown-card' && !NEARLY_A_CARD.test(word))
    .filter((word) => !/^(?:red|black|(?:club|diamond|heart|spade)s?)$/i.test(word)).length;
  const misspeltCard = all.length === 3 && all[1]?.toLowerCase() === 'of' && unlikeCards < 2 && !/^de/i.test(prose);
  return codes.filter(hasSuit).length <= Math.min(2, unlikeCards) && all.length <= 4 * unlikeCards && !misspeltCard;
}
