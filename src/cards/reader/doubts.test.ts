// Files that could be read in more than one way: each gives the right decks, a note, or the true cause.
import { describe, expect, test } from 'vitest';
import { pilesOf, rowsOf, WITH_SUITS, WITHOUT_SUITS } from '../../../tests/spellings.ts';
import { en } from '../../locales/english.ts';
import { explain } from '../../locales/explain.ts';
import { PACK, rankOf } from '../card.ts';
import { deckDeal } from '../deal.ts';
import { numberedDeck } from '../shuffle.ts';
import { previewDeck } from './preview.ts';
import { DeckReader, decksIn } from './reader.ts';

const [deck, other] = [numberedDeck(1), numberedDeck(2)];
const [line, tens] = [deck.join(' '), deck.map(WITH_SUITS.ten)];
const face = WITHOUT_SUITS.words;
const suit = (card) => WITH_SUITS.words(card).split(' ')[2];
const value = (card) => rankOf(card) - 1 || 13;
const sheet = (header, row, cards = deck) => `${header}\n${cards.map(row).join('\n')}\n`;
const uva = rowsOf(deck.toReversed(), 13);
const hours = 'Ace Two Three Four Five Six Seven Eight Nine Ten Jack Queen King'.split(' ');
const piled = (write) => pilesOf(deck).map((pile, i) => write(pile.join(' '), (i + 11) % 13));

function read(text, options = {}) {
  const notes = [];
  const reader = new DeckReader({ ...options, onNotice: (notice) => notes.push(en.decks.notice(notice)) });
  try {
    return { decks: [...decksIn(text, reader)].map((one) => one.deck), said: notes.join(' ') };
  } catch (error) {
    return { said: explain(error, en) };
  }
}

test.each(
  Object.entries({
    'a face beside a value': sheet('value,face,suit', (c) => [value(c), face(c), suit(c)]),
    'points beside a rank': sheet('Rank;Suit;Value', (c) => [c[0], suit(c), Math.min(10, rankOf(c))].join(';')),
    'a card and its suit': sheet('Card,Suit', (c) => [c[0], suit(c)]),
    'headings in another language': sheet('Farbe,Notiz,Wert', (c) => [c[1], 'alt', c[0]]),
    'a heading of #': sheet('#,face,suit,value', (c, i) => [i + 1, face(c), suit(c), value(c)]),
    'anything in another column': sheet('card,notes', (c, i) => [c, ['"a\n\n[b]\n{c"', 'card', 'KH', '5" #2'][i % 4]]),
    'brackets in the first column': sheet('notes,card', (c, i) => [['[1]', '{x}', '[torn'][i % 3], c]),
    'a space before a quoted cell': sheet('notes, card', (c) => `"torn, a bit", "${c}"`),
    'a name that starts with a quoted word': `name,deck\n"Bo" Smith,${line}`,
    'ragged rows': sheet('id,card,notes', (c, i) => [7, c, ...['bent', 'torn'].slice(0, i % 3)]),
    'a row that starts with #': `id,deck\n#8,${line}`,
    'a code beside a deck': `code,deck\nABC123,${line}`,
    'the same in JSON': JSON.stringify({ code: 'ABC123', deck }),
    'a face and a value in JSON': JSON.stringify(deck.map((c) => ({ value: value(c), face: face(c), suit: suit(c) }))),
    'a deck under any name': JSON.stringify({ cards: 52, data: { shuffled: deck } }),
    'the heart emoji': line.replaceAll('H', '❤️'),
  }),
)('%s is read, with nothing to say', (_, text) => expect(read(text)).toEqual({ decks: [deck], said: '' }));

test.each([
  ['two columns', sheet('before,after', (c, i) => [c, other[i]]), /from "before", not from "after"/],
  ['two numberings', sheet('value,rank,suit', (c) => [value(c), rankOf(c), c[1]]), /from "rank", not from "value"/],
  ['two fields', JSON.stringify({ deck, piles: pilesOf(other) }), /from "deck", not from "piles"/],
  ['places', sheet('Place,card', (c) => [PACK.indexOf(c) + 1, c]), /"Place" may give another order/],
  ['a deck in a comment', `# ${other.join(' ')}\n${line}`, /Line 1 has cards/],
  ['a comment after the #', `${uva}#\n# checked`, /bottom card first\.$/],
  ['a comment before the #', `${uva}# checked\n#`, /bottom card first\.$/],
  ['a comment for the #', `${rowsOf(deck, 13)}# end`, /could be a UVa file/],
  ['a comment after the #, in a file with banners', `#\n# mine\n#\n${line}\n#\n# done`, /could be a UVa file/],
  ['decks after the end', `${uva}#\n${uva}#`, /# on line 5 ends the input/, { uva: true }],
  ['named piles', piled((pile, i) => `${hours[i]}s: ${pile}`).join('\n'), /"Queens" may give/, { order: 'piles' }],
  ['piles in comments', piled((pile, i) => `${pile} # pile ${i + 1}`).join('\n'), /"12" may give/, { order: 'piles' }],
  ['piles in JSON', `{"piles":[${piled((pile, i) => `{"at":${i + 1},"cards":"${pile}"}`)}]}`, /"at" may give/],
])('%s get a note', (_, text, note, options) =>
  expect(read(text, options)).toEqual({ decks: [deck], said: expect.stringMatching(note) }),
);

describe('the true cause', () => {
  const column = (cards) => cards.join('\n');
  test.each([
    [column(['10C', ...tens]), /^line \d+: This deck has 53 cards, not 52\. 10C appears twice\.$/],
    [
      column([...tens.toSpliced(3, 0, tens[0]), ...other]),
      /^line 4: This deck has 53 cards, not 52\. 8S appears twice\.$/,
    ],
    [column([...tens.filter((card) => card !== '10H'), ...other]), /51 cards, not 52\. 10H is missing\.$/],
    [line.replace('TC', 'th'), /[Tt][Hh] appears twice, and TC is missing\.$/],
    [column([...tens, 'AS']), /^line 53: "AS" is left over/],
    [column(['Eihgt', ...tens.slice(1)]), /^line 1: "Eihgt" is not a card.* 8S is missing\.$/],
    [`8 ${tens.slice(1).join(' ')}`, /^line 1: "8" has no suit/],
    [`Amy,${tens.with(9, '7X')}`, /^line 1: "7X"/],
    [`Deal #4 ${tens.with(9, '7X')}\n${line}`, /^line 1: "7X"/],
    [sheet('face,suit,value', (c, i) => [i === 4 ? 'Kign' : face(c), suit(c), value(c)]), /^line 6: "Kign"/],
    [JSON.stringify({ deck: tens.with(9, '7X') }, null, 1), /^line 12: "7X"/],
    [`${rowsOf(deck, 13)}(51, KC)\n${rowsOf(other, 13)}`, /^line 5: /],
    [deck.filter((card) => card[1] === 'S').join(' '), /13 cards, not 52/],
    [sheet('card,notes', (c, i) => [c, i === 9 ? '"torn' : '']), /^line 11: A quotation mark/],
    [sheet('name,deck', (name) => [name, line], ['Ann', '"Al', 'Ben', '"Cy"', 'Di']), /^line 3: A quotation mark/],
    [sheet('name,deck', (name) => [name, line], ['Ann', '"Al', 'Ben', 'Cy"', 'Di']), /^line 3: A quotation mark/],
    [JSON.stringify(PACK.map((card) => ({ pos: deck.indexOf(card) + 1, card }))), /^line 1: "pos" numbers the rows/],
    [`#1 ${line}\n#2 ${tens.with(9, '7X').join(' ')}`, /^line 2: "7X"/],
    ['position,card\n', /no deck/],
    ['{}', /^line 1: .*JSON/],
    [JSON.stringify([{ card: 'AS' }, {}], null, 1), /^line 5: .*JSON/],
  ])('%#', (text, said) => expect(read(text)).toEqual({ said: expect.stringMatching(said) }));

  test('is marked on every card at once', () => {
    const { slots, missing } = previewDeck(column(tens.with(1, 'Quen of Hearts').with(7, tens[50]).with(9, '5')));
    const faults = slots.flatMap(({ fault }, place) => (fault ? `${place} ${fault}` : []));
    expect(faults).toEqual(['1 unknown-card', '7 repeated', '9 no-suit', '50 repeated']);
    expect(missing.toSorted()).toEqual([deck[1], deck[7], deck[9]].sort());
  });
});

test('a short deck is read under its name, and the next is whole again', () => {
  const spades = deck.filter((card) => card[1] === 'S');
  const text = `# Deal ${deckDeal(spades).name}\n${spades.join(' ')}\n${line}\n`;
  for (const order of [undefined, 'top-first']) expect(read(text, { order }).decks).toEqual([spades, deck]);
});
