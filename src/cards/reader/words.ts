// The spellings of a card.
import { KING, RANKS } from '../card.ts';
import type { WordFault } from '../deck-problem.ts';
import { type Code, codeOf, isClean, UNKNOWN } from './codes.ts';
import { scanPlain } from './plain.ts';

/** The cards in some text, each with the word that it was read from. */
export type Scan = { readonly codes: readonly Code[]; readonly words: readonly string[] };
/** A card, or half of one. A rank of 0 is the digit. */
type Part = { readonly rank?: number; readonly suit?: number };

export const RANK_WORDS: string = 'ace|two|three|four|five|six|seven|eight|nine|ten|jack|queen|king';
const SUIT_SPELLINGS = ['clubs club c ♣ ♧', 'diamonds diamond d ♦ ♢', 'hearts heart h ♥ ♡ ❤', 'spades spade s ♠ ♤'];

/** Longer spellings come before their own first letters. */
const PARTS: ReadonlyMap<string, Part> = new Map<string, Part>([
  ...RANK_WORDS.split('|').map((word, i) => [word, { rank: i + 1 }] as const),
  ['deuce', { rank: 2 }],
  ...SUIT_SPELLINGS.flatMap((spellings, suit) => spellings.split(' ').map((word) => [word, { suit }] as const)),
  ...RANKS.flatMap((rank, i) => (/\d/.test(rank) ? [] : [[rank.toLowerCase(), { rank: i + 1 }] as const])),
]);
const PART = new RegExp(`${[...PARTS.keys()].join('|')}|of|\\d+|[\\u{1f0a1}-\\u{1f0de}]`, 'guy');
const WORD = /[^\s\p{Cc},;:.'"`‘’“”„«»()[\]|/=*•_–—、-]+/gu;
const JOKER = /joker|^(?:jkr?|jo)$|[\u{1f0bf}\u{1f0cf}\u{1f0df}]/iu;
const KNIGHT = /knight|[\u{1f0ac}\u{1f0bc}\u{1f0cc}\u{1f0dc}]/iu;
const PLURAL = new RegExp(`^(?:${RANK_WORDS})s$`);
/** Text with more words than this that are not cards is not worth reading on. */
const MOST_UNKNOWN = 200;

/** Unicode has a row of sixteen for each suit, Spades first, with a Knight between Jack and Queen. */
function unicodeCard(character: string): Part {
  const point = character.codePointAt(0) ?? 0;
  const column = point & 15;
  if (column === 0 || column === 12 || column === 15) return { rank: Number.NaN };
  return { rank: column > 12 ? column - 1 : column, suit: 0x1f0d - (point >> 4) };
}

function partsOf(word: string): readonly Part[] | undefined {
  const pieces: string[] = word.match(PART) ?? [];
  if (pieces.join('').length < word.length || PLURAL.test(word)) return undefined;
  // Among ranks run together, as in A23456789, each digit is a card.
  const isRunTogether = word.length > 2 && !pieces.some((piece) => PARTS.get(piece)?.suit !== undefined);
  return pieces.flatMap((piece): Part | Part[] => {
    if (piece === 'of') return [];
    if (!/^\d/.test(piece)) return PARTS.get(piece) ?? unicodeCard(piece);
    return (isRunTogether ? (piece.match(/10|\d/g) ?? []) : [piece]).map((digits) => ({ rank: Number(digits) }));
  });
}

/** The parts of a word, if it is made of them, and the cards that they make by themselves. */
interface Meaning {
  readonly parts?: readonly Part[];
  readonly cards?: readonly Code[];
}

/** A long file spells the same few words again and again. */
const meanings = new Map<string, Meaning>();

function meaningOf(word: string): Meaning {
  const known = meanings.get(word);
  if (known) return known;
  const parts = partsOf(word.toLowerCase());
  const meaning = { parts, cards: parts && cardsOf(parts) };
  if (meanings.size < 1000 && word.length < 12) meanings.set(word, meaning);
  return meaning;
}

/** The card that a rank and a suit make, in either order. */
function join(first: Part, second?: Part): Part | undefined {
  if (second && first.suit === undefined && second.rank === undefined) return { rank: first.rank, suit: second.suit };
  return second && first.rank === undefined && second.suit === undefined ? join(second, first) : undefined;
}

/** The cards of one word: all with suits or all without, or it is some other word, such as "Data". */
function cardsOf(parts: readonly Part[]): readonly Code[] | undefined {
  const codes: Code[] = [];
  for (let i = 0; i < parts.length; i++) {
    const whole = join(parts[i] as Part, parts[i + 1]);
    const { rank = Number.NaN, suit } = whole ?? (parts[i] as Part);
    if (whole) i++;
    if (!(rank <= KING)) return undefined;
    codes.push(codeOf(rank, suit));
  }
  return codes.length === 1 || isClean(codes) ? codes : undefined;
}

/** Why a word is not a card. */
export function faultIn(word: string): WordFault {
  if (JOKER.test(word)) return 'joker';
  return KNIGHT.test(word) ? 'knight' : /^\d+$/.test(word) ? 'numbering' : 'unknown-card';
}

/** The words of some text, without what programs add: escapes, invisible marks, and the ".0" of a number. */
export function wordsOf(text: string): readonly string[] {
  if (!/[^ -~♠-♧]|[\\.]/.test(text)) return text.match(WORD) ?? [];
  const plain = text
    .replace(/\\u([\da-f]{4})/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)))
    // In short lengths, since normalising takes time with the square of a run of accents.
    .replace(/.{1,200}/gsu, (length) => length.normalize('NFKC'))
    .replace(/[\p{Cf}\p{Variation_Selector}]|(\d)\.0+(?![\d.])\b/gu, '$1');
  return plain.match(WORD) ?? [];
}

/** The one part that a word is, such as "Ten" or "♥". */
const onlyPart = (meaning: Meaning | undefined): Part | undefined =>
  meaning?.parts?.length === 1 ? meaning.parts[0] : undefined;

export function scan(text: string): Scan {
  const allWords = wordsOf(text);
  const read = allWords.map(meaningOf);
  const codes: Code[] = [];
  const words: string[] = [];
  let unknown = 0;

  function add(word: string, cards: readonly Code[] | undefined): void {
    if (!cards) unknown++;
    for (const code of cards ?? [UNKNOWN]) {
      codes.push(code);
      words.push(word);
    }
  }

  for (let i = 0; i < allWords.length && unknown < MOST_UNKNOWN; i++) {
    const word = allWords[i] as string;
    // "Of" is the one word with no parts.
    const isOfNext = read[i + 1]?.parts?.length === 0;
    const next = isOfNext ? i + 2 : i + 1;
    const first = onlyPart(read[i]);
    const second = onlyPart(read[next]);
    const card = first && join(first, second);
    if (card) {
      // "Ten of Hearts", "10 ♥" and a spreadsheet's "10,H" are one card.
      add(allWords.slice(i, next + 1).join(' '), cardsOf([card]));
      i = next;
    } else if (isOfNext && read[next] && ((first && !read[next].parts) || (second && !read[i]?.parts))) {
      // "Tne of Hearts" and "Ten of Haerts" are one slip.
      add(first ? (allWords[next] as string) : word, undefined);
      i = next;
    } else add(word, read[i]?.cards);
  }
  return { codes, words };
}

/** Each stage asks about the same line in turn. */
let last: { text?: string; codes: readonly Code[] } = { codes: [] };

export function codesIn(text: string): readonly Code[] {
  if (text !== last.text) last = { text, codes: scanPlain(text) ?? scan(text).codes };
  return last.codes;
}
