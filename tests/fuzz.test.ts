// Each reader, given anything at all, succeeds or refuses in our own words, and accepts what is sound.
// RUNS and SEED make this a long search.
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isWholeSuits } from '../src/cards/card.ts';
import { deckDeal, parseDeal } from '../src/cards/deal.ts';
import { decoderFor } from '../src/cards/reader/encoding.ts';
import { ORDERS } from '../src/cards/reader/order.ts';
import { previewDeck } from '../src/cards/reader/preview.ts';
import { DeckReader, decksIn } from '../src/cards/reader/reader.ts';
import { LONGEST_LINE } from '../src/cards/reader/splitter.ts';
import { mergeRecords } from '../src/engine/merge.ts';
import { parseOptions } from '../src/engine/options.ts';
import { dealInSeries } from '../src/engine/series.ts';
import { cutSheet } from '../src/features/teaching/sheet/cells.ts';
import { layoutOf, readSheet } from '../src/features/teaching/sheet/reading.ts';
import { resultOf } from '../src/features/teaching/tally.ts';
import { GAMES } from '../src/games/index.ts';
import { parseGame } from '../src/games/names.ts';
import { InputError, loadGame } from '../src/index.ts';
import { en } from '../src/locales/english.ts';
import { explain } from '../src/locales/explain.ts';
import { BackupError, makeBackup } from '../src/records/backup.ts';
import { mergeDocuments, parseDocument } from '../src/records/document-kinds.ts';
import { parseRound } from '../src/records/entry.ts';
import { parseLink } from '../src/web/platform/links.ts';
import { openBackup } from './rounds.ts';
import { anyDeck, pilesOf, WITHOUT_SUITS, writtenDecks } from './spellings.ts';

const NO_TIME_LIMIT = process.env.RUNS ? 0 : undefined;
const SCRAPS = [
  ...'#[]{}",:;=\\/?%&.-\n\r\t \0\ufeff\ufe0f\ud83c🂬🃏♠٣１',
  ...['AS', '10', '0', '14', 'of', 'Joker', 'Deck 2', 'card,', 'null', '1e999', '__proto__', '\\u2660', '\n#\n'],
];
const scrap = fc.oneof(fc.constantFrom(...SCRAPS), fc.string({ unit: 'binary', maxLength: 3 }));
const noise = fc.array(scrap, { maxLength: 60 }).map((scraps) => scraps.join(''));

/** Good text with a few pieces cut out or put in, which reaches much further into a reader than noise does. */
function damaged(good: fc.Arbitrary<string>) {
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(6), fc.oneof(scrap, fc.constant(''))), { maxLength: 3 });
  const edited = fc.tuple(good, edits).map(([text, list]) =>
    list.reduce((now, [place, cut, added]) => {
      const from = place % (now.length + 1);
      return now.slice(0, from) + added + now.slice(from + cut);
    }, text),
  );
  return fc.oneof({ arbitrary: edited, weight: 4 }, noise);
}

/** Good JSON with one value, at any depth, exchanged for any other. */
function reshaped(good: string) {
  return fc.tuple(fc.nat(), fc.jsonValue({ maxDepth: 2 })).map(([place, other]) => {
    let values = 0;
    JSON.stringify(JSON.parse(good), (_, value) => (++values ? value : value));
    let left = place % values;
    return JSON.stringify(JSON.parse(good), (_, value) => (left-- === 0 ? other : value));
  });
}

function readsOrRefuses(read: () => void) {
  try {
    read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    // The backup screen words its own refusals.
    if (!(error instanceof BackupError)) expect(explain(error, en)).toMatch(/^.{10,600}$/s);
  }
}

function fuzz<Input>(name: string, sound: fc.Arbitrary<Input>, any: fc.Arbitrary<Input>, read: (input: Input) => void) {
  test(`sound ${name} are accepted`, () => fc.assert(fc.property(sound, read)), NO_TIME_LIMIT);
  test(name, () => fc.assert(fc.property(any, (input) => readsOrRefuses(() => read(input)))), NO_TIME_LIMIT);
}

const sample = (name: string) => readFileSync(`tests/samples/${name}.json`, 'utf8');
const deckJson = anyDeck.map((deck) => JSON.stringify({ deal: '7', deck, piles: pilesOf(deck) }));
const soundDeck = fc.oneof(
  fc.oneof(writtenDecks(), writtenDecks(WITHOUT_SUITS)).map(({ text }) => text),
  anyDeck.map((deck) => `position,card,notes\n${deck.map((card, i) => `${i},${card},"a\nb"`).join('\n')}`),
  anyDeck.map((deck) => JSON.stringify(deck.map(([rank, suit]) => ({ rank, suit })))),
  deckJson,
);
const deckText = fc.oneof(
  { arbitrary: damaged(soundDeck), weight: 4 },
  deckJson.chain(reshaped),
  fc.uint8Array({ maxLength: 200 }).map((bytes) => decoderFor(bytes).decode(bytes)),
);
const dealName = fc.oneof(
  fc.constantFrom('482 113 907', '#9007199254740991', 'pysol:ms8589934591', 'pysol:32000', 'daily:2028-02-29', 'daily'),
  anyDeck.map((deck) => deckDeal(deck).name),
);

function readDecks([text, order]: [string, (typeof ORDERS)[number] | undefined]) {
  const { slots, found } = previewDeck(text, order);
  expect(slots.filter(({ card, fault }) => !card && !fault)).toEqual([]);
  const decks = [...decksIn(text, new DeckReader({ order }))];
  expect(found).toEqual(decks[0]);
  expect(decks.every(({ deck }) => deck.length === 52 && isWholeSuits(deck))).toBe(true);
}

function readDealName(name: string) {
  const deal = parseDeal(name, '2027-01-31');
  expect(isWholeSuits(deal.deck)).toBe(true);
  expect(parseDeal(deal.name)).toEqual(deal);
}

function readLink(hash: string) {
  const { screen, rest, query } = parseLink(hash);
  const { options } = GAMES[parseGame(screen)];
  for (const [name, value] of Object.entries(parseOptions(options, (name) => query.get(name))))
    expect(options[name].check(value)).toEqual(value);
  readDealName(rest);
}

function readPuzzleQuery(typed: string) {
  const query = new URLSearchParams(typed);
  const found = dealInSeries(GAMES.kingmaker.series, (name) => query.get(name), { today: '2027-02-01', from: 1 });
  if (found) expect(GAMES.kingmaker.solve(found.deal.deck, found.options).verdict).toBe('winnable');
}

const migrated = openBackup(sample('database-2/backup'));
const SOUND = { ...migrated, rounds: migrated.rounds.map(({ record }) => record) };

/** A class or a child that is accepted merges with its undamaged copy in either order, and can be read again. */
function checkMerging(document) {
  const sound = SOUND.documents.find(({ kind, id }) => kind === document.kind && id === document.id) ?? document;
  const merged = mergeDocuments(sound, document);
  expect(mergeDocuments(document, sound)).toEqual(merged);
  expect(mergeDocuments(merged, document)).toEqual(merged);
  expect(parseDocument(merged)).toEqual(merged);
}

function readBackup(text: string) {
  const { documents, rounds } = openBackup(text);
  for (const document of documents) checkMerging(document);
  // Whatever is accepted must still be sound when it has met the same round from an undamaged backup.
  for (const { record } of rounds) {
    const sound = SOUND.rounds.find(({ id }) => id === record.id) ?? record;
    expect(isWholeSuits(parseRound(mergeRecords(record, sound)).session.deal.deck)).toBe(true);
  }
}

const query = fc.constantFrom(
  'ferris?riders=1,3&seconds=90',
  'ferris?riders=2%2C5+9',
  'kingmaker?forks=2,4,6',
  'clock?',
);
const link = fc.tuple(query, dealName).map(([game, name]) => `#/${game.replace('?', `/${encodeURIComponent(name)}?`)}`);
/** Most damage to a whole link falls on its game or its deal, which are refused before its query is read. */
const badQuery = query.chain((game) => {
  const [name, options] = game.split('?');
  return damaged(fc.constant(options)).map((typed) => `#/${name}/7?${typed}`);
});
const backup = fc.constantFrom(sample('version-1/backup'), sample('database-2/backup'), ...makeBackup(SOUND));
const save = fc.constantFrom(
  sample('version-1/save'),
  JSON.stringify(JSON.parse(sample('database-2/backup')).rounds.find(({ game }) => game === 'kingmaker')),
);
const puzzleQuery = fc.constantFrom('level=12', 'day=2027-02-02', 'day=today', 'grade=2');
const unedited = (text: string) => fc.nat(4).map((indent) => JSON.stringify(JSON.parse(text), null, indent));
const told = fc.constantFrom(undefined, 'top-first', 'bottom-first');

fuzz('decks', fc.tuple(soundDeck, told), fc.tuple(deckText, fc.constantFrom(undefined, ...ORDERS)), readDecks);
fuzz('deal names', dealName, damaged(dealName), readDealName);
fuzz('links', link, fc.oneof(damaged(link), badQuery), readLink);
fuzz('puzzle links', puzzleQuery, damaged(puzzleQuery), readPuzzleQuery);
fuzz('backups', backup.chain(unedited), fc.oneof(damaged(backup), backup.chain(reshaped)), readBackup);
fuzz('saves', save.chain(unedited), fc.oneof(damaged(save), save.chain(reshaped)), (text) => {
  const game = loadGame(text);
  expect(loadGame(game.save()).table).toEqual(game.table);
});

const soundSheet = fc.constantFrom(
  'No,Name,Game 1,Game 2,Total\n4,Ann,12,3,15\n9,"Lee, Bo",5,0,5\n,Average,8.5,1.5,10',
  'Ann 5, 7, 12\nBen: 3 4 5',
  'Hours\tGames\n0\t3\n1\t\n5\t4\n12\t2',
  'Name;Spiel 1;Spiel 2\r\nJö;3,0;12,0\r\nBo;-;7',
);

test(
  'a class sheet gives an obstacle, or exactly the games that are marked as counted',
  () =>
    fc.assert(
      fc.property(damaged(soundSheet), fc.constantFrom(undefined, 'games', 'totals'), (text, kind) => {
        const sheet = cutSheet(text);
        const layout = layoutOf(sheet, kind);
        const { obstacle, scores, counted, badCells } = readSheet(sheet, layout);
        if (obstacle) return;
        const games = [...counted].reduce((sum, { value }) => sum + (layout.kind === 'totals' ? value : 1), 0);
        expect(badCells).toEqual([]);
        expect(resultOf(scores).games).toBe(games);
      }),
    ),
  NO_TIME_LIMIT,
);

// Work that grew with the square of these would take hours, and so run into the test's own time limit.
test.each([...' ,"[]{#1A\n', '1.', 'a:', '{"a":', '\\u', ' #', 'AS', '10 ', '{"rank":1}', '/%', '\u0316\u0301'])(
  'a megabyte of %j is dealt with',
  (piece) => {
    const text = `${piece.repeat(LONGEST_LINE / piece.length - 1)}x`;
    for (const read of [
      () => [...decksIn(text)],
      () => readDealName(text),
      () => readLink(text),
      () => readBackup(text),
    ])
      expect(read).toThrow(InputError);
  },
);
