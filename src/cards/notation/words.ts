// The spellings of a card.
import { KING, RANKS } from '../card.ts';
import type { WordFault } from '../deck-problem.ts';
import { type Code, codeOf, hasSuit } from './codes.ts';

export interface Fault {
  readonly kind: WordFault;
  readonly word: string;
}

/** The cards in some text, and the words that are not cards. */
export interface Scan {
  readonly codes: readonly Code[];
  readonly faults: readonly Fault[];
  /** The first word that is a rank with no suit. */
  readonly bare?: string;
}

/** A card, or half of one. A rank of 0 is the digit. */
interface Part {
  readonly rank?: number;
  readonly suit?: number;
}

export const RANK_WORDS: readonly string[] = 'ace two three four five six seven eight nine ten jack queen king'.split(
  ' ',
);
const SUIT_SPELLINGS = ['clubs club c ♣ ♧', 'diamonds diamond d ♦ ♢', 'hearts heart h ♥ ♡', 'spades spade s ♠ ♤'];

/** Longer spellings come before their own first letters. */
const PARTS: ReadonlyMap<string, Part> = new Map<string, Part>([
  ...RANK_WORDS.map((word, i) => [word, { rank: i + 1 }] as const),
  ['deuce', { rank: 2 }],
  ...SUIT_SPELLINGS.flatMap((spellings, suit) => spellings.split(' ').map((word) => [word, { suit }] as const)),
  ...RANKS.flatMap((rank, i) => (/\d/.test(rank) ? [] : [[rank.toLowerCase(), { rank: i + 1 }] as const])),
]);
const PART = new RegExp(`${[...PARTS.keys()].join('|')}|of|\\d+|[\\u{1f0a1}-\\u{1f0de}]`, 'guy');
const WORD = /[^\s\p{Cc},;:.'"`‘’“”„«»()[\]|/=*•_–—、-]+/gu;
const JOKER = /joker|^(?:jkr?|jo)$|[\u{1f0bf}\u{1f0cf}\u{1f0df}]/iu;
const KNIGHT = /knight|[\u{1f0ac}\u{1f0bc}\u{1f0cc}\u{1f0dc}]/iu;
const PLURAL = new RegExp(`^(?:${RANK_WORDS.join('|')})s$`);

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
  const runOn = word.length > 2 && !pieces.some((piece) => PARTS.get(piece)?.suit !== undefined);
  return pieces.flatMap((piece): Part | Part[] => {
    if (piece === 'of') return [];
    if (!/^\d/.test(piece)) return PARTS.get(piece) ?? unicodeCard(piece);
    return (runOn ? (piece.match(/10|\d/g) ?? []) : [piece]).map((digits) => ({ rank: Number(digits) }));
  });
}

/** A long file spells the same few words again and again. */
const known = new Map<string, readonly Part[] | undefined>();
const MOST_KNOWN = 1000;
const LONGEST_KNOWN = 8;

function recallParts(word: string): readonly Part[] | undefined {
  let parts = known.get(word);
  if (parts) return parts;
  parts = partsOf(word.toLowerCase());
  if (known.size < MOST_KNOWN && word.length <= LONGEST_KNOWN) known.set(word, parts);
  return parts;
}

function join(first: Part, second: Part | undefined): Part | undefined {
  if (!second) return undefined;
  if (first.suit === undefined && second.rank === undefined) return { rank: first.rank, suit: second.suit };
  if (first.rank === undefined && second.suit === undefined) return { rank: second.rank, suit: first.suit };
  return undefined;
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
  return codes.every(hasSuit) || !codes.some(hasSuit) ? codes : undefined;
}

/** As much of a word as a message can quote. */
export function shortened(word: string): string {
  return word.length > 30 ? `${[...word.slice(0, 60)].slice(0, 30).join('')}…` : word;
}

export function faultIn(word: string, otherwise: WordFault): Fault {
  const shown = shortened(word);
  if (JOKER.test(word)) return { kind: 'joker', word: shown };
  return { kind: KNIGHT.test(word) ? 'knight' : otherwise, word: shown };
}

/** The words of some text, without what programs add: escapes, invisible marks, and the ".0" of a number. */
export function wordsOf(text: string): readonly string[] {
  const plain = text
    .replace(/\\u([\da-f]{4})/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)))
    .normalize('NFKC')
    .replace(/[\p{Cf}\p{Variation_Selector}]|(?<=\d)\.0+(?![\d.])\b/gu, '');
  return plain.match(WORD) ?? [];
}

export function scan(text: string): Scan {
  const words = wordsOf(text).filter((word) => recallParts(word)?.length !== 0);
  const parts = words.map(recallParts);
  const lone = (i: number) => (parts[i]?.length === 1 ? parts[i][0] : undefined);
  const codes: Code[] = [];
  const faults: Fault[] = [];
  let bare: string | undefined;
  for (let i = 0; i < words.length; i++) {
    const word = words[i] as string;
    // "Ten of Hearts", "10 ♥" and a spreadsheet's "10,H" are one card in two words.
    const half = lone(i);
    const whole = half && join(half, lone(i + 1));
    const own = whole ? [whole] : parts[i];
    const cards = own && cardsOf(own);
    if (whole) i++;
    if (!cards) faults.push(faultIn(word, /^\d+$/.test(word) ? 'numbering' : 'unknown-card'));
    else if (!cards.every(hasSuit)) bare ??= word;
    for (const code of cards ?? []) codes.push(code);
  }
  return { codes, faults, bare };
}
