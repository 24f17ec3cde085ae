import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import * as library from '../index.ts';

const { explainDeal, exactOdds, getDeal, getPuzzle, InputError, loadGame, readDecks, simulate, solve, startGame } =
  library;
const { deck } = getDeal(7);
const [ranks] = readDecks(deck.map(([rank]) => rank).join(' '));

test('exports exactly what its page lists', () => {
  const listed = readFileSync('docs/library.md', 'utf8')
    .split('\n## ')[0]
    .matchAll(/^\| `(\w+)/gm);
  expect(Object.keys(library).sort()).toEqual([...listed].map(([, name]) => name).sort());
});

test.each(['clock', 'peek', 'ferris', 'watch', 'grandfather'] as const)('plays, saves and loads %s', (id) => {
  const dealt = startGame(id, 7, { riders: [5] });
  let game = dealt;
  for (let i = 0; i < 5; i++) game = game.play(game.legalMoves[0]);
  const loaded = loadGame(game.undo().save());
  expect([dealt.played.length, loaded.played.length]).toEqual([0, 4]);
  expect(JSON.stringify(loaded.redo())).toBe(JSON.stringify(game));
});

test('a game does not change with the deck that it was given', () => {
  const mine = { name: 'mine', deck: [...deck] };
  const game = startGame('clock', mine);
  mine.deck.reverse();
  for (const { deal } of [game, loadGame(game.save())]) expect(() => deal.deck.sort()).toThrow(TypeError);
  expect(() => Object.assign(game.deal, { name: '' })).toThrow(TypeError);
  expect(game.play('turn').table.inPlay?.face).toBe(deck.at(-1));
});

test('a puzzle is its own options, and its solution wins it', () => {
  const puzzle = getPuzzle({ grade: 1, from: 5_000_000 });
  expect(puzzle).toEqual(getPuzzle({ level: 5 }));
  const { moves, solutions } = solve('kingmaker', puzzle.deal, puzzle);
  let game = moves.reduce((now, move) => now.play(move), startGame('kingmaker', puzzle.deal, puzzle));
  while (game.outcome === 'playing') game = game.play(game.legalMoves[0]);
  expect([moves.length, solutions, loadGame(game.save()).outcome]).toEqual([puzzle.kings, 1, 'won']);
});

test('options that a game does not know are ignored', () =>
  expect(startGame('ferris', 7, { seconds: 'soon', forks: [2] }).save()).toBe(startGame('ferris', 7).save()));

test('reads bytes, and passes on the notes', () => {
  const [read] = readDecks(Buffer.from(`\ufeff${deck.toReversed()}\n#`, 'utf16le'));
  expect(read).toMatchObject({ deck, ranksOnly: false, notes: [expect.stringContaining('bottom card first')] });
  expect(getDeal(read.name).deck).toEqual(deck);
  expect(explainDeal(ranks).loops).toEqual(explainDeal(7).loops);
});

test.each<[RegExp, () => unknown]>([
  [/"banana" is not a deal/, () => getDeal('banana')],
  [/needs its date/, () => explainDeal('daily')],
  [/^line 1: .*51 cards/, () => readDecks(`${deck.slice(1)}`)],
  [/no game called "poker"/, () => startGame('poker', 7)],
  [/cannot be the riders/, () => startGame('ferris', 7, { riders: [13] })],
  [/cannot be the riders/, () => startGame('clock', 7, { riders: [0] })],
  [/"123.456" is not a deal/, () => startGame('clock', 123.456)],
  [/needs suits/, () => startGame('grandfather', ranks)],
  [/needs suits/, () => solve('grandfather', ranks)],
  [/five Kings/, () => startGame('kingmaker', 1)],
  [/"13" cannot be the forks/, () => solve('kingmaker', 7, { forks: [13] })],
  [/no level "61"/, () => getPuzzle({ level: 61 })],
  [/"today" is not a calendar date/, () => getPuzzle({ day: 'today' })],
  [/no grade "8"/, () => getPuzzle({ grade: 8 })],
  [/saved game/, () => loadGame('{')],
  [/"AS>h9"/, () => loadGame(startGame('clock', 7).play('turn').save().replace('turn', 'AS>h9'))],
  [/exact/, () => exactOdds('grandfather')],
  [/games/, () => simulate({ games: 0 })],
])('refuses in words: %s', (message, use) => {
  expect(use).toThrow(InputError);
  expect(use).toThrow(message);
});

test.each([
  () => readDecks(deck),
  () => readDecks('', { order: 'sideways' }),
  () => explainDeal(null),
  () => explainDeal({ name: 'short', deck: deck.slice(1) }),
  () => startGame('clock', { name: '', deck }),
  () => loadGame(JSON.parse(startGame('clock', 7).save())),
  () => solve('clock', 7),
  () => getDeal(getDeal(7)),
  () => readDecks(`${deck}`, 'bottom-first'),
  () => startGame('clock'),
  () => startGame(7, 'clock'),
  () => startGame('ferris', 7, [2, 5]),
  () => startGame('ferris', 7, { riders: ['2'] }),
  () => startGame('clock', 7).play(0),
  () => exactOdds('ferris', [2, 5, 9]),
  () => exactOdds({ game: 'watch' }),
  () => simulate(1000),
  () => simulate({ games: 1000, shuffle: 3 }),
  () => getPuzzle(12),
  () => getPuzzle({ level: '12' }),
  () => getPuzzle({ level: 12, grade: 1 }),
  () => solve('kingmaker', 7, { forks: '2,4' }),
  () => simulate({ games: '1000' }),
  () => simulate({ games: 1000, winsOnly: 'false' }),
])('names an argument of the wrong type: %s', (use) => {
  expect(use).toThrow(TypeError);
  expect(use).toThrow(/read from|must be|A deal is|solve takes/);
});
