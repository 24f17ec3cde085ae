import fc from 'fast-check';
import { expect, test } from 'vitest';
import { numberedDeck } from '../../cards/shuffle.ts';
import { solutionsOf } from '../../games/gold.ts';
import { waitsOf } from '../../games/kingmaker.ts';
import { HOURS } from '../../games/table.ts';
import { hintsFor } from './hints.ts';
import { unbrokenLoops } from './loops.ts';
import { dayPuzzle, levelPuzzle, parseDay } from './puzzles.ts';
import { darkHours } from './standing.ts';

const without = (hours, gone) => hours.filter((hour) => !gone.includes(hour));
const sets = (size, hours) =>
  size === 0 ? [[]] : hours.flatMap((hour, i) => sets(size - 1, hours.slice(i + 1)).map((rest) => [hour, ...rest]));

/** Holds a hint to what its kind claims, from the loops that it shows wherever it shows its reason. */
function isTrue({ kind, loops, hours, through }, { waits, kings, crowned }, ruledOut) {
  const dark = darkHours(waits, crowned);
  const open = without(dark, ruledOut);
  const left = kings - crowned.length;
  const solutions = solutionsOf(waits).filter((solution) => without(crowned, solution).length === 0);
  const unmarked = solutions.filter((solution) => without(without(solution, crowned), open).length === 0);
  const breaking = (among) =>
    sets(left, among).filter((set) => loops.every((loop) => loop.some((h) => set.includes(h))));
  const sharing = (some) => unbrokenLoops(waits, crowned).filter((loop) => loop.some((h) => some.includes(h)));
  const [hour] = hours;
  const claims = {
    loop: () => without(loops[0], hours).every((h) => ruledOut.includes(h)),
    try: () => without(loops[0], hours).every((h) => ruledOut.includes(h)),
    'two-loops': () => left === 1 && loops.length === 2,
    'dead-end': () => solutions.length === 0 && (loops.length === 0 || breaking(HOURS).length === 0),
    misplaced: () => solutions.length === 0 && crowned.includes(hour),
    'wrong-marks': () => unmarked.length === 0 && without(loops.flat(), ruledOut).length === 0,
    'wrong-mark': () => ruledOut.includes(hour) && solutions.some((solution) => solution.includes(hour)),
    'waits-for-itself': () => waits[hour - 1].includes(hour),
    'last-on-loop': () => `${without(loops[0], ruledOut)}` === `${hour}`,
    'lone-loop': () => loops[0].includes(hour) && sharing(loops[0]).length === 1,
    crossing: () => left === 1 && `${breaking(open)}` === `${hour}`,
    answer: () => unmarked.some((solution) => solution.includes(hour)),
    'separate-loops': () => loops.length === left && without(hours, breaking(open).flat()).length === hours.length,
    'leads-only-to': () =>
      open.includes(through) && sharing(hours).every((on) => on[(on.indexOf(hour) + 1) % on.length] === through),
    'reached-only-from': () =>
      open.includes(through) && sharing(hours).every((on) => on.at(on.indexOf(hour) - 1) === through),
    'leaves-too-many': () => !breaking(open).flat().includes(hour),
  };
  const isLoop = (loop) => loop.every((h, i) => dark.includes(h) && waits[h - 1].includes(loop[(i + 1) % loop.length]));
  return loops.every(isLoop) && claims[kind]();
}

/** Does as the hints advise until there are none, and gives them all. */
function follow(waits, crowned = [], ruledOut = []) {
  const kings = solutionsOf(waits)[0].length;
  const given = [];
  for (let steps = 0; steps < 40; steps++) {
    const standing = { waits, kings, crowned };
    const hints = hintsFor(standing, ruledOut);
    if (hints.length === 0) break;
    expect(hints.filter((hint) => !isTrue(hint, standing, ruledOut))).toEqual([]);
    expect(hints.findIndex(({ advice }) => advice)).toBe(hints.length - 1);
    given.push(...hints);
    const { advice, hours } = hints.at(-1);
    if (advice === 'crown') crowned = [...crowned, ...hours];
    if (advice === 'take-back') crowned = without(crowned, hours);
    if (advice === 'rule-out') ruledOut = [...ruledOut, ...hours];
    if (advice === 'rub-out') ruledOut = without(ruledOut, hours);
  }
  expect([darkHours(waits, crowned), crowned.length]).toEqual([[], kings]);
  return given.map(({ kind }) => kind);
}

const waitsIn = ({ deal, forks }) => waitsOf(deal.deck, forks);

test('true hints alone solve every level and a year of days, by reasons and without a step back', () => {
  const levels = Array.from({ length: 60 }, (_, i) => levelPuzzle(i + 1));
  const dates = Array.from({ length: 365 }, (_, i) => new Date(Date.UTC(2027, 0, 1 + i)).toISOString().slice(0, 10));
  const kinds = [...levels, ...dates.map(parseDay).map(dayPuzzle)].flatMap((puzzle) => follow(waitsIn(puzzle)));
  expect([...new Set(kinds)].sort()).toEqual([
    'crossing',
    'last-on-loop',
    'leads-only-to',
    'leaves-too-many',
    'lone-loop',
    'loop',
    'reached-only-from',
    'separate-loops',
    'try',
    'two-loops',
    'waits-for-itself',
  ]);
});

test('each lesson is hinted by its own idea', () =>
  expect([1, 2, 3, 4].map((level) => follow(waitsIn(levelPuzzle(level))))).toEqual([
    ['waits-for-itself'],
    ['loop', 'lone-loop'],
    ['waits-for-itself', 'loop', 'lone-loop'],
    ['loop', 'two-loops', 'crossing'],
  ]));

test('true hints solve any deal that can be won, from any Kings and pencil marks', () => {
  const hours = fc.shuffledSubarray([...HOURS]);
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 1e9 }), hours, hours, hours, (deal, forks, crowned, ruledOut) => {
      const waits = waitsOf(numberedDeck(deal), forks);
      const [solution] = solutionsOf(waits);
      fc.pre(solution !== undefined);
      follow(waits, crowned.slice(0, solution.length), ruledOut);
    }),
  );
});

test('a misplaced King is shown by a loop before it is named, and so is a wrong pencil mark', () => {
  const waits = waitsIn(levelPuzzle(4));
  expect(hintsFor({ waits, kings: 1, crowned: [7] })).toMatchObject([
    { kind: 'dead-end', loops: [[2, 6, 10]] },
    { kind: 'misplaced', hours: [7] },
  ]);
  expect(hintsFor({ waits, kings: 1, crowned: [] }, [7, 2])).toMatchObject([
    { kind: 'wrong-marks', loops: [[2, 7]] },
    { kind: 'wrong-mark', hours: [2] },
  ]);
});

test('a loop that has just been pencilled down to one hour is not introduced again', () =>
  expect(follow(waitsIn(dayPuzzle(20261227))).slice(0, 3)).toEqual(['loop', 'reached-only-from', 'last-on-loop']));
