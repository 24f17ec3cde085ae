import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { deckFile } from '../../../tests/deck-files.ts';
import { anyDeck, pilesOf, rowsOf, WITH_SUITS, WITHOUT_SUITS, writtenDecks } from '../../../tests/spellings.ts';
import { en } from '../../locales/english.ts';
import { explain } from '../../locales/explain.ts';
import { isWholeSuits, rankOf } from '../card.ts';
import { numberedDeck } from '../shuffle.ts';
import { decoderFor } from './encoding.ts';
import { scanPlain } from './plain.ts';
import { DeckReader, decksIn, type ReaderOptions } from './reader.ts';
import { scan } from './words.ts';

const deck = numberedDeck(1);
const other = numberedDeck(2);
const line = deck.join(' ');
const ranks = deck.map(rankOf);
const lines = (spell: (card: string, place: number) => string) => deck.map(spell).join('\n');
const headings = deck.map((_, i) => `Card ${i + 1}`);
const positioned = (place: number, cell: string, cards: readonly unknown[] = deck) =>
  `position,card\n${cards.map((card, i) => `${i === place ? cell : i + 1},${card}`).join('\n')}`;

function read(text: string, options: ReaderOptions = {}) {
  const notices: string[] = [];
  const found = [...decksIn(text, new DeckReader({ ...options, onNotice: ({ kind }) => notices.push(kind) }))];
  return { decks: found.map((one) => one.deck), notices };
}

function refusal(text: string, options?: ReaderOptions) {
  try {
    return `accepted ${read(text, options).decks.length}`;
  } catch (error) {
    return explain(error, en);
  }
}

describe('spellings', () => {
  test('every spelling and layout gives the same decks', () => {
    fc.assert(fc.property(writtenDecks(), ({ decks, text }) => void expect(read(text).decks).toEqual(decks)));
  });

  test('ranks alone give a whole deck with those ranks', () => {
    fc.assert(
      fc.property(writtenDecks(WITHOUT_SUITS), ({ decks, text }) => {
        const found = [...decksIn(text)];
        expect(found.map((one) => one.deck.map(rankOf))).toEqual(decks.map((cards) => cards.map(rankOf)));
        expect(found.every((one) => one.ranksOnly && isWholeSuits(one.deck))).toBe(true);
      }),
    );
  });

  test('cards need no separator', () => {
    const names = ['plain', 'ten', 'zero', 'one', 'numbers', 'suitFirst', 'symbolFirst', 'emoji', 'unicode'];
    fc.assert(
      fc.property(anyDeck, fc.constantFrom(...names), (cards, name) => {
        expect(read(cards.map(WITH_SUITS[name]).join('')).decks).toEqual([cards]);
        expect(read(cards.map(WITHOUT_SUITS.index).join('')).decks[0].map(rankOf)).toEqual(cards.map(rankOf));
      }),
    );
  });

  test('where the pieces of a text are cut changes no deck, notice or refusal', () => {
    function outcome(text: string, order: ReaderOptions['order'], size: number) {
      const heard = { decks: [], notices: [], problem: undefined };
      const reader = new DeckReader({ order, onNotice: (notice) => heard.notices.push(notice) });
      try {
        for (let from = 0; from <= text.length; from += size)
          for (const one of reader.read(text.slice(from, from + size), from + size > text.length))
            heard.decks.push(one);
      } catch (error) {
        heard.problem = error.problem;
      }
      return heard;
    }
    const slip = fc.tuple(fc.nat(), fc.constantFrom('', '"', '7X', '\n#\n', '\r', '{', ']'));
    fc.assert(
      fc.property(fc.nat(), slip, fc.integer({ min: 1, max: 200 }), (number, [place, added], size) => {
        const { text: sound, order } = deckFile(number);
        const text = [...sound].toSpliced(place % sound.length, 0, added).join('');
        expect(outcome(text, order, size)).toEqual(outcome(text, order, text.length + 1));
      }),
    );
  });

  test('skimming plain decks changes no result and no refusal', () => {
    const slips = fc.array(fc.tuple(fc.nat(620), fc.constantFrom('', ' ', '\n', '\r', '\r\n', 'AS', 'x')), {
      maxLength: 2,
    });
    const outcome = (text: string, options?: ReaderOptions) => {
      const said = refusal(text, options);
      return said.startsWith('accepted') ? read(text, options).decks : said;
    };
    fc.assert(
      fc.property(fc.constantFrom(1, 13, 52), fc.constantFrom('\n', '\r\n'), slips, (width, newline, edits) => {
        const good = rowsOf([...deck, ...other, ...deck, ...other], width).replaceAll('\n', newline);
        const text = edits.reduce((now, [place, put]) => now.slice(0, place) + put + now.slice(place + 1), good);
        // Only a reader that is told the order skims decks of several lines.
        expect(outcome(text, { order: 'top-first' })).toEqual(outcome(text));
      }),
    );
  });

  test('the quick scan finds what the full one does', () => {
    const pieces = fc.array(fc.constantFrom(...deck, ' ', ',', '\t', '"', '[', ']', 'A', 'é'), { maxLength: 12 });
    fc.assert(
      fc.property(pieces, (parts) => {
        const codes = scanPlain(parts.join(''));
        if (codes) expect(scan(parts.join('')).codes).toEqual(codes);
        else expect(parts.some((part) => part === 'A' || part === 'é')).toBe(true);
      }),
    );
  });

  test.each(
    Object.entries({
      'a Python list': `deck = ['${deck.join("', '")}']`,
      'escaped JSON': JSON.stringify(deck.map(WITH_SUITS.hollow)).replace(
        /[^ -~]/g,
        (suit) => `\\u${suit.charCodeAt(0).toString(16)}`,
      ),
      'an object of cards': JSON.stringify(
        { ok: true, cards: deck.map((code) => ({ code, image: 'a.png' })) },
        null,
        2,
      ),
      'an array of objects': JSON.stringify(deck.map(([rank, suit]) => ({ Suit: suit, Rank: rank }))),
      'a list of objects that ends in a comma': `[\n${lines((card) => `  {"card": "${card}"},`)}\n]`,
      'an object of piles': JSON.stringify({ piles: pilesOf(deck) }),
      'a label': `Deck #1: ${line}`,
      'a label of # and a number': `#1 ${line}`,
      'such a label on every card': lines((card, i) => `#${i + 1} ${card}`),
      'a comment that starts with a number': `#1 is the best\n${line}`,
      'a comment after JSON': `${JSON.stringify({ deck })} # mine`,
      'JSON with its brackets beside the cards': `["${deck.join('",\n "')}"]\n# done`,
      'a label with no colon': `Deck 1 ${line}`,
      'a first cell': `Monday,${deck.join(',')}`,
      'a numbered list': lines((card, i) => `${i + 1}. ${card}`),
      'an index column': `,card\n${lines((card, i) => `${i},${card}`)}`,
      'other columns': `position;card;note\n${lines((card, i) => `${i + 1};${card};"worn; 2 marks"`)}`,
      'positions with decimals': `position,card\n${lines((card, i) => `${i + 1}.0,${card}`)}`,
      'rank and suit columns': `Suit,Rank\n${lines(([rank, suit]) => `${suit},${rank}`)}`,
      'a row under numbered headings': `${headings}\n${deck}`,
      'numbered headings beside others': `Name,Term 2,${headings}\nJack,7,${deck}`,
      'a title that is a rank': `Jack\n${line}`,
      'such a title over a column': `King,,\n\n${rowsOf(deck, 1)}`,
      'such a title over a header': `Jack\n${positioned(0, '1')}`,
      'a title that is a card': `Jack H.\n${line}`,
      'a first cell that is a card': `Jack S,${deck}`,
      'a row under numbers': `${deck.map((_, i) => i)}\n${deck}`,
      'a title that begins like a card': `As dealt on Monday\n${line}`,
      'a title in another script': `牌組\n${line}`,
      'a title that mentions jokers': `My deck without jokers\n${line}`,
    }),
  )('%s', (_, text) => expect(read(text)).toEqual({ decks: [deck], notices: [] }));

  test('a pupil called Jack is told from a Jack among ranks alone', () => {
    const ranksIn = (text: string) => read(text).decks.map((cards) => cards.map(rankOf));
    expect(ranksIn(`Jack\n${ranks}\nJack,${ranks}\n"Jack T",${ranks}`)).toEqual([ranks, ranks, ranks]);
    const fromJack = [11, ...ranks.toSpliced(ranks.indexOf(11), 1)];
    const spelled = fromJack.map((rank) => (rank === 11 ? 'Jack' : rank));
    expect(ranksIn(`${spelled}\n${spelled.join('\n')}`)).toEqual([fromJack, fromJack]);
    expect(refusal(`${spelled},Jack`)).toMatch(/53 cards.* Jack appears 5 times/);
  });

  test('a JSON array may be longer than a line', () => {
    expect(read(JSON.stringify(Array(5000).fill(deck))).decks).toHaveLength(5000);
    expect(read(JSON.stringify({ decks: Array(8000).fill(line) })).decks).toHaveLength(8000);
  });

  test('the limit of 64 MB is on each JSON document, not on a file of them', () => {
    const padded = Array(130).fill(`[${' '.repeat(2 ** 19)}${JSON.stringify(deck).slice(1)}`);
    expect(read(padded.join('\n')).decks).toHaveLength(130);
    expect(read(`# [draft\n[Deck #1]\n${padded.join('\n')}`).decks).toHaveLength(130);
    expect(refusal(`\n[${padded.join(',\n')}]`)).toMatch(/^line 2: This JSON is too large/);
  });

  test('a byte-order mark tells UTF-16 from UTF-8', () => {
    for (const text of [line, deck.map(WITH_SUITS.hollow).join(' ')]) {
      const little = Buffer.from(`\ufeff${text}`, 'utf16le');
      for (const bytes of [Buffer.from(text), Buffer.from(`\ufeff${text}`), little, Buffer.from(little).swap16()])
        expect(decoderFor(bytes).decode(bytes)).toBe(text);
    }
  });
});

describe('order', () => {
  const uva = rowsOf([...deck.toReversed(), ...other.toReversed()], 13);

  test('is as told', () => {
    expect(read(rowsOf(deck.toReversed(), 52), { order: 'bottom-first' }).decks).toEqual([deck]);
    expect(read(rowsOf(pilesOf(deck).flat(), 4), { order: 'piles' })).toEqual({ decks: [deck], notices: [] });
    expect(read(`${line}\n#\n${line}\n#`, { order: 'top-first' })).toEqual({ decks: [deck, deck], notices: [] });
  });

  test('a closing # turns it round, and says so', () => {
    expect(read(`${uva}#`)).toEqual({ decks: [deck, other], notices: ['uva'] });
    expect(read(`${deck.toReversed()}\n#\n\n`)).toEqual({ decks: [deck], notices: ['uva'] });
    expect(read(uva)).toEqual({ decks: [deck.toReversed(), other.toReversed()], notices: [] });
  });

  test('with no order, decks wait for the end; with one, each is given out when it is whole', () => {
    for (const text of [`${line}\n`, rowsOf(deck, 13), `${JSON.stringify({ deck }, null, 2)}\n`]) {
      expect([...new DeckReader().read(text)]).toEqual([]);
      expect([...new DeckReader({ order: 'top-first' }).read(text)]).toHaveLength(1);
    }
  });

  test('a # that comes after 250,000 decks, or between decks, is refused', () => {
    const reader = new DeckReader();
    expect([...reader.read(`${line}\n`.repeat(250_000))]).toEqual([]);
    expect(reader.read(`${line}\n`).next().value?.deck).toEqual(deck);
    expect(() => [...reader.read('#\n', true)]).toThrow('stray-mark');
    expect(refusal(`${line}\n#\n${line}`)).toMatch(/^line 2: A lone #/);
  });

  test('a # among comments is a comment', () => {
    expect(read(`#\n${line}\n#\n# next\n#\n${line}\n# end\n#\n`)).toEqual({ decks: [deck, deck], notices: [] });
  });

  test('UVa input ends at the #', () => {
    expect(read(`${uva}#\n{ \0 anything`, { uva: true })).toEqual({ decks: [deck, other], notices: [] });
    expect(read('#\n', { uva: true }).decks).toEqual([]);
  });

  test('thirteen fours could be piles', () => {
    const fours = rowsOf(deck, 4);
    const nested = fours
      .trim()
      .split('\n')
      .map((row) => row.split(' '));
    for (const text of [fours, JSON.stringify(nested), JSON.stringify(nested, null, 1)])
      expect(read(text)).toEqual({ decks: [deck], notices: ['maybe-piles'] });
  });

  test('prose after or among decks is pointed out', () => {
    expect(read(`${line}\nLost it\n${line}`)).toEqual({ decks: [deck, deck], notices: ['skipped'] });
    expect(read(`${line}\nJack\n${line}`)).toEqual({ decks: [deck, deck], notices: ['skipped'] });
    expect(read(`${line}\nThe end`)).toEqual({ decks: [deck], notices: ['skipped'] });
  });
});

describe('refusals', () => {
  const swapped = (word: string, width = 52) => rowsOf((deck as string[]).with(30, word), width);
  const twice = deck.map((card) => (card === '7H' ? '7D' : card));

  test.each<[string, RegExp, string, ReaderOptions?]>([
    ['a repeat', /^line 3: 7D appears twice, and 7H is missing\.$/, `${line}\r\n\r\n${twice}`],
    ['a short deck', /^line 1: .*51 cards.* 8S is missing/, `${deck.slice(1)}\n${line}`],
    ['a short deck in rows', /^line 1: .*51 cards/, rowsOf(deck.slice(1), 13) + rowsOf(deck, 13)],
    ['a short deck before a title', /^line 1: .*51 cards/, `${rowsOf(deck.slice(1), 1)}Deck 2\n${line}`],
    ['a short deck of ranks', /51 cards.* 8 is missing/, `${ranks.slice(1)}\n${ranks}`],
    ['a long deck', /53 cards.* 8S appears twice/, `${line} 8S`],
    ['five of a rank', /12 appears 5 times, and 8 is missing/, `${ranks.with(0, 12)}`],
    ['a slip', /^line 2: "7X" is not a card/, `${line}\n${swapped('7X')}`],
    ['a slip in a column', /^line 31: "Quen"/, swapped('Quen of Hearts', 1)],
    ['a slip in the first card', /^line 1: "Spdes"/, `Eight of Spdes\n${rowsOf(deck.slice(1), 1)}`],
    ['a slip among cards run together', /^line 2: "8SQH.*…"/, `${line}\n${swapped('7X').replaceAll(' ', '')}${line}`],
    ['prose under a header', /^line 2: "Lost"/, `deal,deck\n7,Lost it\n8,${line}`],
    ["a spreadsheet's error", /^line 1: "#REF!"/, `#REF!,${deck.slice(1)}\n${deck}`],
    ['a joker', /^line 1: "Joker" is a joker/, `Red Joker\n${line}`],
    ['a joker before a whole deck', /"Joker" is a joker/, `Joker,${deck}`],
    ['a joker character', /joker/, swapped('🃏')],
    ['a Knight', /Knight/, swapped('🂬')],
    ['ranks from 0', /"0" suggests a numbering such as 0–12/, `${ranks.map((rank) => rank - 1)}`],
    ['ranks to 14', /"14" suggests a numbering/, `${ranks.map((rank) => rank + 1)}`],
    ['cards to 52', /numbering/, `${deck.map((_, i) => i + 1)}`],
    ['a lost suit', /^line 1: "7" has no suit/, swapped('7')],
    ['a lost suit in a column', /^line 31: "10" has no suit/, swapped('10', 1)],
    [
      'piles from 12',
      /^line 2: "1"/,
      pilesOf(deck)
        .map((pile, i) => `${i || 12}: ${pile}\n`)
        .join(''),
      { order: 'piles' },
    ],
    ['a word for the first position', /^line 2: "position" numbers the rows, but "top"/, positioned(0, 'top')],
    ['a wrong first position', /^line 2: "position" numbers the rows, but "7"/, positioned(0, '7')],
    ['no first position', /^line 2: "position" numbers the rows, but ""/, positioned(0, '')],
    ['a word for a later position', /^line 7: "position" numbers the rows, but "x"/, positioned(5, 'x', ranks)],
    ['a wrong second position', /^line 3: "position" numbers the rows, but "7"/, positioned(1, '7')],
    ['columns sorted as text', /^line 1: "Card 10" is neither/, `Name,${headings.toSorted()}\nAmy,${deck}`],
    ['columns reversed', /^line 1: "c52" is neither/, `${deck.map((_, i) => `c${52 - i}`)}\n${deck}`],
    [
      'two of four columns exchanged',
      /^line 1: "Card 2" is neither/,
      `Card 2,Card 1,Card 3,Card 4\n${rowsOf(deck, 4).replaceAll(' ', ',')}`,
    ],
    ['a slip among Clubs written first', /^line 1: "7X" is not a card/, 'C5,C2,C9,7X'],
    ['a first card that lost its suit', /51 cards.* 8S is missing/, `Eight\n${rowsOf(deck.slice(1), 1)}`],
    ['rows that are not piles', /^line 1: A pile must have four/, rowsOf(deck, 13), { order: 'piles' }],
    ['ranks where suits matter', /^line 2: This game needs suits/, `${line}\n${ranks}`, { needsSuits: true }],
    ['another language', /^line 1: "Valet"/, 'Valet de pique\n'.repeat(52) + line],
    ['prose', /^line 1: "Hello"/, 'Hello world'],
    ['nothing', /no deck/, '\n# empty\n'],
    ['a binary file', /not a text file/, 'PK\x03\x04\0\0'],
    ['cut JSON', /^line 2: This JSON is broken/, `${line}\n{"deck": ["AS"`],
    ['other JSON', /has no "deck"/, '{"name": "x"}'],
    ['a long line', /^line 1: .*1 MB/, 'A'.repeat(2e6)],
    ['UTF-16 with no mark', /byte-order mark/, Buffer.from(line, 'utf16le').toString()],
    ['deep JSON', /^line 1: .*nested too deep/, `${'['.repeat(70)}${JSON.stringify(deck)}${']'.repeat(70)}`],
    ['very deep JSON', /^line 1: .*nested too deep/, `${'{"a":'.repeat(1e5)}1${'}'.repeat(1e5)}`],
    ['cut JSON of several lines', /^line 1: This JSON is broken/, JSON.stringify({ deck }, null, 1).slice(0, 200)],
    ['millions of JSON objects', /JSON is too large/, `[${'{},'.repeat(3.1e6)}{}]`],
    ['a long JSON list', /JSON is too large/, `{"cards":[${'1,'.repeat(2e6)}1]}`],
    ['long JSON', /64 MB/, `{"deck": "${' '.repeat(2 ** 26)}"}`],
  ])('%s', (_, message, text, options) => expect(refusal(text, options)).toMatch(message));

  test('losing, adding or changing one card is never accepted', () => {
    const edit = fc.tuple(fc.nat(103), fc.constantFrom(0, 1), fc.constantFrom([], ['AS'], ['Joker'], ['7X']));
    fc.assert(
      fc.property(anyDeck, edit, fc.constantFrom(1, 4, 13, 52), (cards, [place, removed, added], width) => {
        const edited = [...cards, ...other].toSpliced(place, removed, ...added);
        fc.pre(edited.join() !== [...cards, ...other].join());
        expect(refusal(rowsOf(edited, width))).toMatch(/^line \d+: /);
      }),
    );
  });

  test('the decks before a bad one are still given', () => {
    const decks = decksIn(`${line}\n${swapped('7X')}`);
    expect(decks.next().value?.deck).toEqual(deck);
    expect(() => decks.next()).toThrow('unknown-card');
  });

  test('but not from a UVa file, whose order was not yet known', () => {
    expect(() => decksIn(`${rowsOf(deck, 13)}${swapped('7X', 13)}#\n`).next()).toThrow('unknown-card');
  });
});
