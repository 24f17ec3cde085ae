import { expect, test } from 'vitest';
import { coach } from '../analysis/kingmaker/coach.ts';
import { levelPuzzle } from '../analysis/kingmaker/puzzles.ts';
import { crown } from '../games/kingmaker.ts';
import { play, positionOf, startSession } from '../session/session.ts';
import { messages as de } from './de/index.ts';
import { messages as en } from './en/index.ts';
import { messages as es } from './es/index.ts';
import { messages as fr } from './fr/index.ts';
import { messages as ja } from './ja/index.ts';
import { hintScene, plainScene, puzzleAt, sayScene } from './kingmaker-scenes.ts';
import { dealLabel } from './narration.ts';

function puzzleOf({ deal, forks }, crowned = []) {
  const session = crowned.map(crown).reduce(play, startSession('kingmaker', deal, { forks }));
  return puzzleAt(positionOf(session), true);
}

test('each lesson names the hours of its own idea', () =>
  expect(
    [1, 2, 3, 4].map((level) => sayScene(plainScene({ level }, puzzleOf(levelPuzzle(level)), en.kingmaker), en)),
  ).toEqual([
    expect.stringContaining('6 waits for itself'),
    expect.stringContaining('2, 5 and 9 wait for each other'),
    expect.stringContaining('4 shows two cards'),
    expect.stringContaining('Loop: 2 to 7 to 2. Loop: 2 to 6 to 10 to 2.'),
  ]));

test.each([1, 3, 13, 29, 45, 53])('asking for hints and crowning what they say solves level %i', (level) => {
  const crowned = [];
  const dealt = levelPuzzle(level);
  let puzzle = puzzleOf(dealt);
  let next = coach(puzzle, [], 0);
  for (let asked = 0; next && asked < 80; asked++) {
    for (const text of [en, de, es, fr, ja])
      expect(sayScene(hintScene(next.hint, puzzle, text), text)).not.toMatch(/undefined|NaN/);
    const crowns = next.hint.advice === 'crown';
    if (crowns) crowned.push(...next.hint.hours);
    puzzle = puzzleOf(dealt, crowned);
    next = coach(puzzle, next.ruledOut, crowns ? 0 : next.heard);
  }
  expect([puzzle.dark, puzzle.kingsLeft]).toEqual([[], 0]);
});

test('a shared result gives the day or level and how clean it was', () => {
  const entry = { outcome: 'won', helped: false, origin: 'daily', notes: {}, score: { day: 20270131, kings: 2 } };
  const helped = { helped: true, origin: 'replay', notes: { hints: 2, ruledOut: [4] }, score: { level: 9, kings: 2 } };
  expect([entry, { ...entry, ...helped }, { ...entry, outcome: 'playing' }].map(en.kingmaker.shared)).toEqual([
    '31 January 2027 · 👑👑 Flawless',
    'Level 9 · 👑👑 Solved with 2 hints, on a replay',
    '31 January 2027 · Can you turn every hour gold?',
  ]);
});

test("Clock's deal of the day goes by its date too", () =>
  expect([en, de].map((text) => dealLabel({ name: 'daily:2027-01-31' }, text))).toEqual([
    '31 January 2027',
    '31. Januar 2027',
  ]));
