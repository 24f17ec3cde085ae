// Numbered files of decks, as people and programs write them. File n is the same for ever, since
// samples/release-decks.txt records what version 1.0.0 answered for each.
import { createHash } from 'node:crypto';
import { rankOf } from '../src/cards/card.ts';
import { numberedDeck } from '../src/cards/shuffle.ts';
import { pilesOf, WITH_SUITS, WITHOUT_SUITS } from './spellings.ts';

const TITLES = ['', '', '', 'Deck 2', '# shuffled', '#\n# twice\n#', 'Card', 'My cards, 2027-01-31 10:30', 'Jack'];
const MORE_TITLES = ['[Deck #1]', 'Seed: 7', 'Top card,AS', 'Class 4;Monday', 'sep=;', 'As dealt on Monday', '牌組'];
const LABELS = ['Deck 1: ', 'deck = ', 'Amy,', 'Jack S,', '7 ', '[Game 2] ', '2027-01-31;', 'Deal #4 ', '"Lee, Ann",'];
const NOTES = ['', '', 'worn', '"torn, a bit"', '2', 'like the AS', '"say ""hi"""', '3.5', 'no. 7'];
const ENDS = ['', '\n', '\n\n', '\nThe end\n', '\n# done\n', '\n\x1a', '\n,,\n'];

export function deckFile(number: number) {
  let draws = 0;
  const random = (count: number) => createHash('md5').update(`${number} ${draws++}`).digest().readUInt32BE() % count;
  const pick = <Item>(...items: Item[]) => items[random(items.length)];
  const chunks = (items, size) => items.flatMap((_, i) => (i % size ? [] : [items.slice(i, i + size)]));

  const decks = Array.from({ length: pick(1, 1, 2, 5) }, (_, i) => numberedDeck(number * 5 + i + 1));
  const ranksOnly = random(4) === 0;
  const spelling = pick(...Object.values(ranksOnly ? WITHOUT_SUITS : WITH_SUITS));
  const letterCase = pick('toString', 'toString', 'toLowerCase', 'toUpperCase');
  const spell = (card) => spelling(card)[letterCase]();
  const rank = pick(...Object.values(WITHOUT_SUITS));
  const suit = (card) => (ranksOnly ? '' : number % 2 ? card[1] : WITH_SUITS.words(card).split(' ')[2]);
  const order = pick(undefined, undefined, undefined, 'top-first', 'bottom-first', 'piles');
  const listed = decks.map(
    (deck) => ({ 'bottom-first': deck.toReversed(), piles: pilesOf(deck).flat() })[order] ?? deck,
  );
  const title = pick(...TITLES, ...MORE_TITLES);
  const titled = (text) => (title ? `${title}\n${text}` : text);
  const comma = pick(',', ',', ';', '\t', '|', ', ');
  const gap = pick(' ', ' ', '\t', ',', ', ', ';', '\u00a0', ' | ', '-', '/');
  const quote = pick('', '', '"', "'");
  const line = (cards) => cards.map((card) => quote + spell(card) + quote).join(gap);
  const each = (write) => listed.map(write).join(pick('\n', '\n\n'));
  const json = (value) => JSON.stringify(value, null, number % 3);

  /** `columns` are [heading, cell] pairs, to which others are added on either side. */
  function sheet(rowsOf, ...columns) {
    const first = random(2);
    const place = [pick('position', '', 'No.', 'id', '#', 'Place'), (_, i) => i + first];
    const others = [['notes', () => pick(...NOTES)], ['deck', (_, __, n) => n + 1], ['colour', () => 'red'], place];
    for (const other of others) if (random(3) === 0) columns[pick('unshift', 'push')](other);
    const header = `${columns.map(([heading]) => heading).join(comma)}\n`;
    const body = (deck, n) => rowsOf(deck).map((row, i) => columns.map(([, cell]) => cell(row, i, n)).join(comma));
    const again = random(3) === 0;
    return titled(each((deck, n) => (n === 0 || again ? header : '') + body(deck, n).join('\n')));
  }
  const object = pick(
    (card) => ({ code: spell(card), image: 'https://example.com/a.png', images: { svg: 'a.svg' } }),
    (card) => ({ Suit: suit(card), Rank: rank(card) }),
    (card, i) => ({ id: i, value: rank(card), suit: suit(card), faceUp: false }),
    (card) => ({ card: spell(card), points: Math.min(10, rankOf(card)) }),
  );
  const item = pick(spell, spell, object, (card) => (ranksOnly ? rankOf(card) : [rank(card), suit(card)]));
  const width = pick(1, 2, 4, 10, 13, 26, 52);
  const rows = (deck, write = line) => chunks(deck, width).map(write).join('\n');
  const [label, numbered] = [pick(...LABELS), pick('N. ', 'N) ', 'Pile N: ', 'N,', 'N\t', "N o'clock: ", 'Row: ')];
  const series = pick('Card N', 'cN', 'card_N', 'posN', 'N');

  const text = pick(
    () => each((deck) => titled(rows(deck))),
    () => titled(each((deck) => rows(deck, (row) => `${line(row)} # a comment, [with] {brackets}`))),
    () => titled(each((deck) => label + line(deck))),
    () => each((deck) => titled(rows(deck, (row, i) => numbered.replace('N', i + 1) + line(row)))),
    () => titled(line(listed.flat())),
    () => `${titled(each((deck) => rows(order ? deck : deck.toReversed())))}\n#`,
    () => sheet((deck) => deck, [pick('card', 'Card', 'code', 'Karte', '"card"'), spell]),
    () => sheet((deck) => deck, [pick('rank', 'Value', 'face', 'Card'), rank], ['suit', suit]),
    () => sheet((deck) => [deck], [pick('deck', 'cards', 'shuffle'), (deck) => `"${deck.map(spell).join(' ')}"`]),
    () =>
      sheet(
        (deck) => chunks(deck, width),
        ...Array.from({ length: width }, (_, i) => [series.replace('N', `${i + 1}`), (row) => row[i] && spell(row[i])]),
      ),
    () => each((deck) => json(deck.map(item))),
    () => json(listed.map((deck) => pick(deck.map(item), deck.map(spell).join(' '), { cards: deck.map(item) }))),
    () => each((deck, n) => json({ id: n, [pick('deck', 'Cards')]: deck.map(item), left: 52, scores: [1, 2] })),
    () => json({ name: 'Mine', decks: listed.map((deck) => deck.map(item)) }),
    () => decks.map((deck) => json({ piles: pilesOf(deck).map((pile) => pile.map(item)) })).join('\n'),
    () => each((deck) => deck.map((card, i) => JSON.stringify(object(card, i))).join('\n')),
    () => each((deck) => `${pick('', 'deck = ')}[\n${rows(deck, (row) => `  [${line(row)}],`)}\n]`),
    () => each((deck) => `[${chunks(deck, width).map((row) => `[${line(row)}]`)}]`),
  )();
  return {
    text: (pick('', '', '\ufeff', '\n') + text + pick(...ENDS)).replaceAll('\n', pick('\n', '\n', '\r\n', '\r')),
    order,
    meant: decks.map((deck) => deck.map((card) => (ranksOnly ? card[0] : card)).join('')).join(),
  };
}

/** What `readDecks` gives, in the form of `meant`. */
export function answerOf(readDecks, { text, order }) {
  const spell = ({ deck, ranksOnly }) => deck.map((card) => (ranksOnly ? card[0] : card)).join('');
  return readDecks(text, { order }).map(spell).join();
}
