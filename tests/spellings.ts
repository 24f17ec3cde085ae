// Arbitrary decks, and the ways that people and programs write them down.
import fc from 'fast-check';
import { type Card, type Deck, PACK, rankOf, SUITS, suitOf } from '../src/cards/card.ts';

const RANK_WORDS = 'Ace Two Three Four Five Six Seven Eight Nine Ten Jack Queen King'.split(' ');
const SUIT_WORDS = ['Clubs', 'Diamonds', 'Hearts', 'Spades'];
const suit = (card: Card) => SUITS.indexOf(suitOf(card));
const index = (card: Card) => card[0].replace('T', '10');

export const WITH_SUITS: Record<string, (card: Card) => string> = {
  plain: (card) => card,
  ten: (card) => index(card) + card[1],
  zero: (card) => card.replace('T', '0'),
  one: (card) => card.replace('A', '1'),
  numbers: (card) => rankOf(card) + card[1],
  suitFirst: (card) => card[1] + card[0],
  symbolFirst: (card) => '♣♦♥♠'[suit(card)] + index(card),
  hollow: (card) => index(card) + '♧♢♡♤'[suit(card)],
  emoji: (card) => `${index(card)}${'♣♦♥♠'[suit(card)]}\ufe0f`,
  apart: (card) => `${index(card)} ${'♣♦♥♠'[suit(card)]}`,
  words: (card) => `${RANK_WORDS[rankOf(card) - 1]} of ${SUIT_WORDS[suit(card)]}`,
  halfWords: (card) => `${index(card)} of ${SUIT_WORDS[suit(card)]}`,
  fileNames: (card) => `${RANK_WORDS[rankOf(card) - 1]}_of_${SUIT_WORDS[suit(card)]}`,
  unicode: (card) => String.fromCodePoint(0x1f0d0 - 16 * suit(card) + rankOf(card) + Number(rankOf(card) > 11)),
};

export const WITHOUT_SUITS: Record<string, (card: Card) => string> = {
  letters: (card) => card[0],
  index,
  numbers: (card) => String(rankOf(card)),
  decimals: (card) => `${rankOf(card)}.0`,
  words: (card) => RANK_WORDS[rankOf(card) - 1],
};

export const anyDeck = fc.shuffledSubarray([...PACK], { minLength: 52 });

const chunks = <Item>(items: Item[], size: number) =>
  items.flatMap((_, i) => (i % size ? [] : [items.slice(i, i + size)]));

function layouts(spellings: Record<string, (card: Card) => string>) {
  return fc.record({
    spelling: fc.constantFrom(...Object.keys(spellings)),
    letterCase: fc.constantFrom('toString', 'toLowerCase', 'toUpperCase'),
    quote: fc.constantFrom('', '"', "'"),
    gap: fc.constantFrom(' ', '\t', ',', ', ', ';', '  ', '\u00a0', ' | '),
    width: fc.constantFrom(1, 2, 4, 10, 13, 26, 52),
    newline: fc.constantFrom('\n', '\r\n', '\r', '\n\n', ' # a comment, [with] {brackets}\n', ',,\n'),
    title: fc.constantFrom('', 'Deck 2\n', '# shuffled\n#\n# twice\n', 'Card\n', 'A deck of cards, 2027-01-31 10:30\n'),
    start: fc.constantFrom('', '\ufeff', '\n\n'),
    end: fc.constantFrom('', '\n', '\r\n\r\n'),
  });
}

/** Some decks, and a text that lists them top card first. */
export function writtenDecks(spellings = WITH_SUITS) {
  return fc.tuple(fc.array(anyDeck, { minLength: 1, maxLength: 3 }), layouts(spellings)).map(([decks, layout]) => {
    const { spelling, letterCase, quote, gap, width, newline, title, start, end } = layout;
    const spell = (card: Card) => quote + spellings[spelling](card)[letterCase]() + quote;
    const write = (deck: Deck) => chunks(deck.map(spell), width).map((row) => row.join(gap));
    return { decks, text: start + decks.map((deck) => title + write(deck).join(newline)).join(newline) + end };
  });
}

export const pilesOf = (deck: Deck) =>
  Array.from({ length: 13 }, (_, pile) => deck.filter((_, k) => k % 13 === pile).reverse());

export const rowsOf = (cards: readonly string[], width: number) =>
  chunks([...cards], width)
    .map((row) => `${row.join(' ')}\n`)
    .join('');
